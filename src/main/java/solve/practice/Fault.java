package solve.practice;

import java.util.List;
import solve.grid.Puzzle;
import solve.practice.Solution.Trial;

/**
 * A failure as it was first seen.
 *
 * @param run the place of its puzzle among those tried, counted from 1
 * @param build the one that showed it
 * @param earlier the puzzles that the same process had before
 */
record Fault(int run, Solution build, List<Puzzle> earlier, Failure failure) {
  /** For a trial of these puzzles that ended in a failure. */
  static Fault of(int run, Solution build, List<Puzzle> puzzles, Trial trial) {
    List<Puzzle> passed = puzzles.subList(0, trial.passed().size());
    return new Fault(run, build, passed, trial.failure().orElseThrow());
  }
}
