package solve.stress;

import java.util.List;
import solve.grid.Puzzle;
import solve.stress.process.Failure;
import solve.stress.process.Solution;
import solve.stress.process.Solution.Trial;

/**
 * A failure as it was first seen.
 *
 * @param run the place of its puzzle among those tried, counted from 1
 * @param build the build that failed: the plain one, or the one with sanitizers
 * @param earlier the puzzles that the same process had before
 */
record FailedRun(int run, Solution build, List<Puzzle> earlier, Failure failure) {
  /** The failure with which a trial of these puzzles ended. */
  static FailedRun of(int run, Solution build, List<Puzzle> puzzles, Trial trial) {
    List<Puzzle> passed = puzzles.subList(0, trial.answerTimes().size());
    return new FailedRun(run, build, passed, trial.failure().orElseThrow());
  }
}
