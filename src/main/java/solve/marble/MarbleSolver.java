package solve.marble;

import solve.grid.Grid;

/** The ways to solve a plate. All give the same answer, in time linear in the cells. */
public enum MarbleSolver {
  AUTO,
  REVERSE,
  FORWARD;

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
    int holes = 0;
    int word = plate.nextGoals(0);
    for (; word < plate.words() && holes <= rim.size(); word = plate.nextGoals(word + 1)) {
      holes += Integer.bitCount(plate.goals(word));
    }
    // The rim bounds the launch points, and nearly always settles it without counting them.
    return holes > rim.size() || holes > rim.countLaunchPoints();
  }
}
