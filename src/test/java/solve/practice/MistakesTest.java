package solve.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Boards;
import solve.grid.Puzzle;
import solve.grid.Size;

class MistakesTest {
  private static final Map<Exercise, List<Puzzle>> SETS =
      Stream.of(MarbleExercise.INSTANCE, MazeExercise.INSTANCE)
          .collect(
              Collectors.toMap(
                  exercise -> exercise, exercise -> all(exercise.tests(exercise.judgeSize()))));

  private static List<Puzzle> all(TestSet set) {
    return IntStream.range(0, set.size()).mapToObj(set::get).toList();
  }

  static Stream<Enum<?>> solutions() {
    return Stream.concat(Stream.of(MarbleMistake.values()), Stream.of(MazeMistake.values()));
  }

  @ParameterizedTest
  @MethodSource("solutions")
  void theCuratedSetFailsEveryMistakeAndNoRightSolution(Enum<?> mistake) {
    InProcess solution = InProcess.of(mistake);
    List<Puzzle> set = SETS.get(solution.exercise());
    assertThat(set).hasSizeBetween(40, 60);
    assertThat(set.stream().anyMatch(puzzle -> solution.failureOn(puzzle).isPresent()))
        .isEqualTo(!mistake.name().equals("NONE"));
  }

  @ParameterizedTest
  @ValueSource(ints = {60, 150, 3000})
  void everyRunHoldsTheCuratedSetWithinItsSize(int runs) {
    Size largest = new Size(30, 20);
    for (Exercise exercise : SETS.keySet()) {
      List<Puzzle> run = new ArrayList<>();
      new Schedule(exercise, runs, largest, new Dice(runs)).forEachRemaining(run::add);
      assertThat(run)
          .hasSize(runs)
          .allMatch(puzzle -> puzzle.size().rows() <= 30 && puzzle.size().cols() <= 20);
      assertThat(run.stream().map(MistakesTest::text))
          .containsAll(all(exercise.tests(largest)).stream().map(MistakesTest::text).toList());
    }
  }

  @Test
  void aShortRunStillEndsInTheLargestBoard() {
    List<Puzzle> run = new ArrayList<>();
    new Schedule(MazeExercise.INSTANCE, 3, new Size(30, 20), new Dice(1))
        .forEachRemaining(run::add);
    assertThat(run).hasSize(3).last().extracting(Puzzle::size).isEqualTo(new Size(30, 20));
  }

  private static String text(Puzzle puzzle) {
    return puzzle.num() + " " + Boards.rows(puzzle.grid());
  }
}
