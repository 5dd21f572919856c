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
 * @param build the one that showed it
 * @param earlier the puzzles that the same process had before
 */
record FailedRun(int run, Solution build, List<Puzzle> earlier, Failure failure) {
  /** For a trial of these puzzles that ended in a failure. */
  static FailedRun of(int run, Solution build, List<Puzzle> puzzles, Trial trial) {
    List<Puzzle> passed = puzzles.subList(0, trial.answerTimes().size());
    return new FailedRun(run, build, passed, trial.failure().orElseThrow());
  }
}
