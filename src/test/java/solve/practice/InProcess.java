package solve.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import solve.Boards;
import solve.grid.Puzzle;

/** A solution that is a Java function of the rows and num, which is quick enough for many seeds. */
record InProcess(Exercise exercise, BiFunction<String[], Integer, Object> function)
    implements Solution {
  static InProcess of(Enum<?> mistake) {
    return mistake instanceof MarbleMistake marble
        ? new InProcess(MarbleExercise.INSTANCE, (rows, num) -> marble.solve(num, rows))
        : new InProcess(MazeExercise.INSTANCE, (rows, num) -> ((MazeMistake) mistake).solve(rows));
  }

  @Override
  public int puzzlesPerProcess() {
    return 1;
  }

  @Override
  public Solution within(Duration limit) {
    return this;
  }

  @Override
  public Trial attempt(List<Puzzle> puzzles) {
    Optional<Failure> failure = failureOn(puzzles.get(0));
    return new Trial(failure.isEmpty() ? List.of(Duration.ZERO) : List.of(), failure);
  }

  /** Also checks that the puzzle is one that the judge could give. */
  Optional<Failure> failureOn(Puzzle puzzle) {
    assertThat(puzzle.hasNum() ? puzzle.num() : (long) puzzle.grid().countGoals())
        .isBetween(1L, puzzle.hasNum() ? 1_000_000L : 1L);
    String answer =
        function
            .apply(Boards.rows(puzzle.grid()).toArray(new String[0]), (int) puzzle.num())
            .toString();
    try {
      List<Reason> reasons = exercise.judge(puzzle, new StringReader(answer));
      return reasons.isEmpty()
          ? Optional.empty()
          : Optional.of(Failure.wrong(puzzle, answer, reasons, List.of()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
