package solve.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Boards;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.practice.Failure.Kind;

/** Runs the mistakes in this process, which is quick enough to try many seeds. */
class ShrinkerTest {
  private static Solution solution(Exercise exercise, Mistake mistake) {
    return puzzle -> {
      assertThat(exercise.takesNum() ? puzzle.num() : (long) puzzle.grid().countGoals())
          .isBetween(1L, exercise.takesNum() ? 1_000_000L : 1L);
      char[][] grid =
          Boards.rows(puzzle.grid()).stream().map(String::toCharArray).toArray(char[][]::new);
      String output = exercise.takesNum() ? mistake.marble(grid, puzzle.num()) : mistake.maze(grid);
      try {
        List<String> reasons = exercise.judge(puzzle, new StringReader(output));
        return Optional.of(new Failure(puzzle, Kind.WRONG_ANSWER, output, reasons))
            .filter(failure -> !reasons.isEmpty());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"NONE", "RECURSES", "TRIES_EVERY_PATH"})
  void everySeedFindsAWrongAnswerOfTwelveCellsOrFewer(Mistake mistake) {
    Exercise exercise =
        mistake == Mistake.SEARCHES_FORWARDS ? new MazeExercise() : new MarbleExercise();
    Solution solution = solution(exercise, mistake);
    for (int seed = 0; seed < 300; seed++) {
      Dice dice = new Dice(seed);
      Schedule schedule = new Schedule(exercise, 150, new Size(1000, 1000), dice);
      Failure found =
          IntStream.range(0, 150)
              .mapToObj(run -> solution.attempt(schedule.puzzle(run)))
              .flatMap(Optional::stream)
              .findFirst()
              .orElseThrow();
      Failure shrunk = new Shrinker(exercise, solution, found).shrink(dice);
      assertThat(shrunk.puzzle().grid().cells()).as("seed %d", seed).isLessThanOrEqualTo(12);
      assertThat(solution.attempt(shrunk.puzzle())).isPresent();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"STEP_TOO_FEW", "LAUNCHES_FROM_TURNER", "LAUNCHES_FROM_CORNER"})
  void aLargeFailureShrinksToo(Mistake mistake) {
    Exercise exercise = new MarbleExercise();
    Solution solution = solution(exercise, mistake);
    Dice dice = new Dice(1);
    Failure found =
        IntStream.range(0, 99)
            .mapToObj(run -> solution.attempt(exercise.generate("random", new Size(120, 90), dice)))
            .flatMap(Optional::stream)
            .findFirst()
            .orElseThrow();
    assertThat(new Shrinker(exercise, solution, found).shrink(dice).puzzle().grid().cells())
        .isLessThanOrEqualTo(12);
  }

  @Test
  void keepsTheKindOfFailure() {
    Exercise exercise = new MazeExercise();
    Solution solution =
        puzzle ->
            Optional.of(
                new Failure(
                    puzzle,
                    puzzle.grid().rows() >= 7 ? Kind.CRASH : Kind.WRONG_ANSWER,
                    "",
                    List.of()));
    Failure found =
        solution.attempt(exercise.generate("random", new Size(50, 40), new Dice(1))).orElseThrow();
    assertThat(new Shrinker(exercise, solution, found).shrink(new Dice(1)).puzzle().size())
        .isEqualTo(new Size(7, 1));
  }

  @Test
  void stopsAtItsBudget() {
    Exercise exercise = new MazeExercise();
    Puzzle puzzle = exercise.generate("random", new Size(60, 60), new Dice(1));
    Shrinker shrinker =
        new Shrinker(
            exercise, other -> Optional.empty(), new Failure(puzzle, Kind.CRASH, "", List.of()));
    assertThat(shrinker.shrink(new Dice(1)).puzzle()).isSameAs(puzzle);
    assertThat(shrinker.runs()).isEqualTo(Shrinker.MOST_RUNS);
  }

  @Test
  void aScheduleGoesFromTinyAndThinBoardsToTheLargest() {
    Schedule schedule = new Schedule(new MazeExercise(), 150, new Size(300, 200), new Dice(1));
    List<Size> sizes =
        IntStream.range(0, 150).mapToObj(run -> schedule.puzzle(run).size()).toList();
    assertThat(sizes.subList(0, 90))
        .allMatch(size -> size.rows() <= 8 && size.cols() <= 8)
        .anyMatch(size -> size.rows() == 1)
        .anyMatch(size -> size.cols() == 1);
    assertThat(sizes).allMatch(size -> size.rows() <= 300 && size.cols() <= 200);
    assertThat(sizes.subList(146, 150)).containsOnly(new Size(300, 200));
  }
}
