package solve.marble;

import java.util.LongSummaryStatistics;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.support.Wording;

/** The ways to solve a plate. All give the same answer, in time linear in the cells. */
public enum MarbleSolver {
  AUTO,
  REVERSE,
  FORWARD;

  @Override
  public String toString() {
    return Wording.label(this);
  }

  /** A plate without a num gives every launch that scores at all. */
  public MarbleAnswer solve(Puzzle puzzle) {
    return solve(puzzle.grid(), puzzle.hasNum() ? puzzle.num() : Long.MAX_VALUE);
  }

  public MarbleAnswer solve(Grid plate, long num) {
    return choose(plate) == FORWARD
        ? ForwardSimulation.solve(plate, num)
        : ReverseSearch.solve(plate, num);
  }

  /** A large plate full of holes has far fewer marbles to launch than rays to trace back. */
  MarbleSolver choose(Grid plate) {
    if (this != AUTO) {
      return this;
    }
    return plate.cells() > MarbleRules.JUDGE_LIMIT && hasMoreHolesThanLaunchPoints(plate)
        ? FORWARD
        : REVERSE;
  }

  private static boolean hasMoreHolesThanLaunchPoints(Grid plate) {
    Rim rim = new Rim(plate);
    int holes = plate.countGoals(rim.size() + 1);
    // There are no more launch points than rim cells, so they seldom need to be counted.
    return holes > rim.size() || holes > rim.countLaunchPoints();
  }

  /** The lengths of the paths that end in a hole, whatever num is. */
  public static LongSummaryStatistics pathLengths(Grid plate) {
    LongSummaryStatistics steps = new LongSummaryStatistics();
    for (Launch launch : AUTO.solve(plate, Long.MAX_VALUE)) {
      steps.accept(launch.steps());
    }
    return steps;
  }
}
