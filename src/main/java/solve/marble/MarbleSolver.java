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
    int spare = new Rim(plate).countLaunchPoints();
    for (int word = 0; word < plate.words() && spare >= 0; word++) {
      spare -= Integer.bitCount(plate.goals(word));
    }
    return spare < 0;
  }
}
