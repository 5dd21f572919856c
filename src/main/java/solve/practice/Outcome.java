package solve.practice;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.grid.Size;

/**
 * What a stress run came to.
 *
 * @param runs how many puzzles were tried, up to and with the one that failed
 * @param largest the largest puzzle that passed
 * @param slowest the one that passed and took longest
 */
public record Outcome(
    int runs,
    Optional<Size> largest,
    Optional<Timing> slowest,
    Optional<Counterexample> counterexample) {
  public record Timing(Size size, Duration time) {}

  /**
   * A failure, shrunk.
   *
   * @param found the size at which it was first seen
   * @param after the puzzles that the same process must have had before for it to fail
   * @param shrinkRuns how many runs shrinking took
   * @param spent whether shrinking stopped at its budget
   */
  public record Counterexample(
      Failure failure, Size found, List<Puzzle> after, int shrinkRuns, boolean spent) {}
}
