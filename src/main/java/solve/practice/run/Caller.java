package solve.practice.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.practice.Solution.Trial;

/** A way to put puzzles to a process and to judge what comes back. */
public interface Caller {
  int puzzlesPerProcess();

  /** Starts the {@code command} of a {@code build} once, and stops it at its first failure. */
  Trial attempt(Build build, ProcessBuilder command, List<Puzzle> puzzles, Duration timeout);

  /** The code that makes the call for a puzzle, if it is one of a function. */
  default Optional<String> call(Puzzle puzzle) {
    return Optional.empty();
  }
}
