package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Puzzles;
import solve.generate.Generator;
import solve.generate.MarbleGenerator;
import solve.generate.MazeGenerator;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.grid.Size;

class ScheduleTest {
  private static final Generator MAZE = MazeGenerator.INSTANCE;
  private static final Size LARGEST = new Size(30, 20);

  private static List<Puzzle> run(Generator generator, int runs, Size largest) {
    List<Puzzle> run = new ArrayList<>();
    new Schedule(generator, runs, largest, new SeededRandom(runs)).forEachRemaining(run::add);
    return run;
  }

  private static List<String> texts(List<Puzzle> puzzles) {
    return puzzles.stream().map(Puzzles::text).toList();
  }

  /** The boards of a run that are not the curated ones, which stand around them. */
  private static List<Puzzle> randomMazes(int count, Size largest) {
    List<Puzzle> curated = Puzzles.all(MAZE.tests(largest, 0));
    int small = (int) curated.stream().filter(maze -> maze.size().cells() <= 200).count();
    List<Puzzle> run = run(MAZE, curated.size() + count, largest);
    assertThat(texts(run.subList(0, small))).isEqualTo(texts(curated.subList(0, small)));
    assertThat(texts(run.subList(small + count, run.size())))
        .isEqualTo(texts(curated.subList(small, curated.size())));
    return run.subList(small, small + count);
  }

  private static int longerSide(Puzzle puzzle) {
    return Math.max(puzzle.grid().rows(), puzzle.grid().cols());
  }

  @ParameterizedTest
  @ValueSource(ints = {60, 150, 600})
  void everyRunHoldsTheCuratedSetWithinItsSize(int runs) {
    for (Generator generator : List.of(MarbleGenerator.INSTANCE, MAZE)) {
      List<Puzzle> run = run(generator, runs, LARGEST);
      assertThat(run)
          .hasSize(runs)
          .allMatch(puzzle -> puzzle.size().rows() <= 30 && puzzle.size().cols() <= 20);
      assertThat(texts(run)).containsAll(texts(Puzzles.all(generator.tests(LARGEST, 0))));
    }
  }

  @Test
  void aShortRunIsAnEvenSpreadThatEndsInTheLargestBoard() {
    List<String> curated = texts(Puzzles.all(MAZE.tests(LARGEST, 0)));
    assertThat(texts(run(MAZE, 2, LARGEST)))
        .containsExactly(curated.get(curated.size() / 2 - 1), curated.get(curated.size() - 1));
  }

  @Test
  void aRunOfSmallBoardsStillEndsInTheLargest() {
    Size largest = new Size(12, 12);
    assertThat(run(MAZE, 100, largest)).last().returns(largest, Puzzle::size);
  }

  @Test
  void randomBoardsGrowFromTinyToAThirdOfTheLargestSide() {
    List<Integer> sides =
        randomMazes(200, new Size(120, 90)).stream().map(ScheduleTest::longerSide).toList();
    assertThat(sides.subList(0, 20)).allMatch(side -> side <= 3);
    assertThat(sides.subList(0, 150)).allMatch(side -> side <= 9).contains(9);
    assertThat(sides.subList(150, 175)).allMatch(side -> side < 20).anyMatch(side -> side > 9);
    assertThat(sides.subList(175, 200)).allMatch(side -> side <= 40).anyMatch(side -> side > 30);
  }

  @Test
  void randomBoardsComeInEveryShapeAndKind() {
    List<Puzzle> mazes = randomMazes(400, LARGEST).subList(200, 400);
    assertThat(mazes).filteredOn(maze -> maze.grid().rows() <= 2).hasSizeBetween(5, 30);
    assertThat(mazes).filteredOn(maze -> maze.grid().cols() <= 2).hasSizeBetween(5, 30);
    // Every other one is of the default kind, and the four kinds share the rest.
    assertThat(texts(mazes)).filteredOn(text -> text.matches("[. O]+")).hasSizeBetween(25, 30);
    assertThat(texts(mazes)).filteredOn(text -> !text.contains(".")).hasSizeBetween(25, 30);
  }
}
