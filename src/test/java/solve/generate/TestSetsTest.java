package solve.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Boards;
import solve.Oracle;
import solve.Puzzles;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.judge.MarbleJudge;
import solve.marble.MarbleAnswer;
import solve.marble.MarbleSolver;
import solve.maze.MazeSolver;

/** What the curated sets hold. {@link MistakesTest} shows what that is good for. */
class TestSetsTest {
  private static final Generator MARBLE = MarbleGenerator.INSTANCE;
  private static final Generator MAZE = MazeGenerator.INSTANCE;

  private static List<Puzzle> set(Generator generator, int rows, int cols) {
    return Puzzles.all(generator.tests(new Size(rows, cols), 0));
  }

  private static List<String> sizes(Generator generator) {
    TestSet set = generator.tests(generator.judgeSize(), 0);
    return IntStream.range(0, set.size()).mapToObj(test -> set.sizeOf(test).toString()).toList();
  }

  private static long longestPath(Puzzle plate) {
    return MarbleJudge.INSTANCE.depth(new Puzzle(plate.grid(), Long.MAX_VALUE));
  }

  @Test
  void theSetsRunFromTheStatementsExamplesToTheJudgesSize() {
    assertThat(sizes(MARBLE))
        .hasSizeBetween(40, 60)
        .contains("1x1000", "1000x1", "130x300", "129x257", "500x500", "510x510")
        .endsWith("1000x1000");
    assertThat(sizes(MAZE)).hasSizeBetween(40, 60).contains("1x100", "100x1").endsWith("100x100");
    assertThat(set(MARBLE, 5, 5))
        .map(Puzzles::text)
        .startsWith(
            "..E. .EOW ..W. num 4",
            "..... ..E.. .WO.. ..... num 5",
            "..... ....O ....O ..... num 3");
    assertThat(set(MAZE, 5, 5))
        .map(Puzzles::text)
        .startsWith("..... .RRD. .U.DR .ULL. ....O", ".R.O U.L. .D.. ..RD", ".UO L.R D..");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 7", "8, 8", "9, 9", "21, 10"})
  void everyPuzzleFitsAndIsOneThatTheJudgeCouldGive(int rows, int cols) {
    for (Generator generator : List.of(MARBLE, MAZE)) {
      List<Puzzle> set = set(generator, rows, cols);
      assertThat(set).allMatch(each -> each.grid().rows() <= rows && each.grid().cols() <= cols);
      assertThat(set.subList(set.size() - 15, set.size()))
          .isSortedAccordingTo(Comparator.comparing(each -> each.size().cells()))
          .last()
          .returns(new Size(rows, cols), Puzzle::size);
    }
    assertThat(set(MARBLE, rows, cols))
        .allMatch(each -> each.num() >= 1 && each.num() <= 1_000_000);
    assertThat(set(MAZE, rows, cols)).allMatch(each -> each.grid().countGoals() == 1);
  }

  @ParameterizedTest
  @CsvSource({
    "3, 3, 0",
    "3, 3, 1",
    "4, 4, 0",
    "4, 4, 1",
    "12, 12, 0",
    "12, 12, 1",
    "25, 25, 0",
    "25, 25, 1",
    "9, 21, 0",
    "21, 9, 0"
  })
  void aPathIsLongerThanTheCellsWithNumAtItsLengthOrOneLess(int rows, int cols, int shortBy) {
    assertThat(set(MARBLE, 25, 25))
        .filteredOn(plate -> plate.size().equals(new Size(rows, cols)))
        .anyMatch(
            plate -> plate.num() > rows * cols && longestPath(plate) - shortBy == plate.num());
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "LAUNCHES_.*|STEP_TOO_.*|STOPS_AT_.*")
  void aMistakeInTheRulesShowsOnAPlateOfFifteenCells(MarbleMistake mistake) {
    assertThat(set(MARBLE, 5, 5))
        .filteredOn(plate -> plate.size().cells() <= 15)
        .anyMatch(plate -> !mistake.reasonsOn(plate).isEmpty());
  }

  @Test
  void thereArePlatesWithNoHoleAndWithNoLaunchPoint() {
    List<Puzzle> plates = set(MARBLE, 5, 5);
    assertThat(plates).anyMatch(plate -> plate.grid().countGoals() == 0);
    assertThat(plates)
        .filteredOn(plate -> MarbleSolver.FORWARD.solve(plate.grid(), 1).launchPoints() == 0)
        .map(plate -> plate.size().toString())
        .contains("1x1", "1x5", "5x1", "3x3");
  }

  @Test
  void onSomePlatesEveryLaunchPointScoresInOneStep() {
    assertThat(set(MARBLE, 14, 15))
        .filteredOn(
            plate -> {
              MarbleAnswer answer = MarbleSolver.FORWARD.solve(plate.grid(), 1);
              return answer.size() == 2 * (plate.grid().rows() + plate.grid().cols()) - 8;
            })
        .map(plate -> plate.size().toString())
        .contains("13x11", "12x12", "14x15");
  }

  @Test
  void platesOfRingsHaveTheLargestNum() {
    assertThat(set(MARBLE, 4, 7))
        .map(Puzzles::text)
        .contains("WOW W.W num 1000000", "WOWWOWW W.WW.WW WOWWOWW W.WW.WW num 1000000");
    assertThat(set(MARBLE, 36, 36))
        .filteredOn(plate -> Puzzles.text(plate).matches("(WOW)+ (W\\.W)+ .* num 1000000"))
        .map(plate -> plate.size().toString())
        .containsExactly("30x30", "36x36");
  }

  @ParameterizedTest
  @CsvSource({"3, 5, DRDRD RURUD OLLLL", "4, 4, DRDD RURD DDLD OLUL", "1, 3, RRO"})
  void aRideZigzagsOverTheLargestMaze(int rows, int cols, String zigzag) {
    assertThat(set(MAZE, rows, cols)).map(Puzzles::text).contains(zigzag);
  }

  @Test
  void theLargestMazesTrapAllAndNothing() {
    assertThat(set(MAZE, 6, 7))
        .filteredOn(maze -> maze.grid().cells() == 42)
        .map(maze -> MazeSolver.solve(maze.grid()).trapped().size())
        .contains(0, 41);
  }

  @Test
  void aRideCoversAMazeOfMoreThan256Cells() {
    assertThat(set(MAZE, 20, 20))
        .filteredOn(maze -> maze.size().equals(new Size(17, 19)))
        .map(maze -> Oracle.distances(Boards.rows(maze.grid())))
        .anyMatch(
            steps ->
                List.of(steps).stream().flatMapToInt(IntStream::of).anyMatch(each -> each == 322));
  }
}
