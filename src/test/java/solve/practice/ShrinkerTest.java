package solve.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.grid.Puzzle;
import solve.grid.Size;

class ShrinkerTest {
  private static Failure failure(Puzzle puzzle, Failure.Kind kind) {
    return new Failure(puzzle, kind, List.of("any"), "", List.of(), List.of());
  }

  @ParameterizedTest
  @CsvSource({
    "STEP_TOO_MANY, but num is",
    "STEP_TOO_FEW, missing",
    "LAUNCHES_FROM_TURNER, 'not an empty cell.'",
    "LAUNCHES_FROM_CORNER, it is a corner"
  })
  void aRandomFailureShrinksToTwelveCellsAndKeepsItsCause(MarbleMistake mistake, String reason) {
    InProcess solution = InProcess.of(mistake);
    for (int seed = 0; seed < 60; seed++) {
      Dice dice = new Dice(seed);
      Size size = seed == 0 ? new Size(120, 90) : new Size(8, 7);
      Outcome outcome =
          new Stress(solution.exercise(), solution, stage -> {})
              .run(
                  Stream.generate(() -> solution.exercise().generate("random", size, dice))
                      .iterator(),
                  Optional.of(dice));
      Failure shrunk = outcome.counterexample().orElseThrow().failure();
      assertThat(shrunk.puzzle().grid().cells()).as("seed %d", seed).isLessThanOrEqualTo(12);
      assertThat(String.join("\n", shrunk.reasons())).as("seed %d", seed).contains(reason);
    }
  }

  @Test
  void keepsTheKindOfFailure() {
    Exercise exercise = MazeExercise.INSTANCE;
    Function<Puzzle, Optional<Failure>> solution =
        puzzle ->
            Optional.of(
                failure(
                    puzzle,
                    puzzle.grid().rows() >= 7 ? Failure.Kind.CRASH : Failure.Kind.WRONG_ANSWER));
    Failure found =
        solution.apply(exercise.generate("random", new Size(50, 40), new Dice(1))).orElseThrow();
    assertThat(new Shrinker(exercise, solution, found).shrink(new Dice(1)).puzzle().size())
        .isEqualTo(new Size(7, 1));
  }

  @Test
  void stopsAtItsBudget() {
    Puzzle puzzle = MazeExercise.INSTANCE.generate("random", new Size(60, 60), new Dice(1));
    Shrinker shrinker =
        new Shrinker(
            MazeExercise.INSTANCE, other -> Optional.empty(), failure(puzzle, Failure.Kind.CRASH));
    assertThat(shrinker.shrink(new Dice(1)).puzzle()).isSameAs(puzzle);
    assertThat(shrinker.runs()).isEqualTo(Shrinker.MOST_RUNS);
  }
}
