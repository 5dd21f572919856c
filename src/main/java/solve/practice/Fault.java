package solve.practice;

import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.practice.Solution.Trial;

/**
 * A failure as it was first seen.
 *
 * @param build the one that showed it
 * @param earlier the puzzles that the same process had before
 */
record Fault(Solution build, List<Puzzle> earlier, Failure failure) {
  static Optional<Fault> of(Solution build, List<Puzzle> puzzles, Trial trial) {
    List<Puzzle> passed = puzzles.subList(0, trial.passed().size());
    return trial.failure().map(failure -> new Fault(build, passed, failure));
  }

  Puzzle puzzle() {
    return failure.puzzle();
  }
}
