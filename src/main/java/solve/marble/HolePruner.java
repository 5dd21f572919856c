package solve.marble;

import solve.grid.Direction;
import solve.grid.GoalCursor;
import solve.grid.Grid;

/**
 * Lets the search skip the inner holes of a plate that is full of holes, with the same answer. This
 * matters at the judge's size and under {@code --algorithm reverse}, as {@link MarbleSolver#AUTO}
 * simulates a larger such plate forward.
 *
 * <pre>
 *   . . . . . . .     The fence is a rectangle of cells, DEPTH in from the edge. A ray from
 *   . # # # # # .     a hole inside must cross it to get off the plate. So rays are sent
 *   . # O . O # .     outwards from all along it. If each ends in a hole or comes back to
 *   . # # # # # .     it, the fence holds: no marble gets to a hole inside.
 *   . . . . . . .
 * </pre>
 */
final class HolePruner {
  private static final int DEPTH = 32;

  private HolePruner() {}

  /** The holes outside the fence if it holds, and otherwise all. */
  static GoalCursor holesToSearch(Grid plate) {
    return isWorthTrying(plate) && holds(plate)
        ? new GoalCursor(plate, DEPTH)
        : new GoalCursor(plate);
  }

  /** Testing the fence costs a ray for each of its cells, which pays only with many holes. */
  private static boolean isWorthTrying(Grid plate) {
    int perimeter = 2 * (plate.rows() + plate.cols());
    return Math.min(plate.rows(), plate.cols()) > 3 * DEPTH
        && plate.countGoals(perimeter) >= perimeter;
  }

  private static boolean holds(Grid plate) {
    int bottom = plate.rows() - 1 - DEPTH;
    int right = plate.cols() - 1 - DEPTH;
    Frontier frontier = new Frontier(plate, Frontier.MOST_RAYS);
    for (int col = DEPTH; col <= right; col++) {
      frontier.send(DEPTH, col, Direction.UP.code());
      frontier.send(bottom, col, Direction.DOWN.code());
      if (frontier.isFull() && anyLeaves(frontier)) {
        return false;
      }
    }
    for (int row = DEPTH; row <= bottom; row++) {
      frontier.send(row, DEPTH, Direction.LEFT.code());
      frontier.send(row, right, Direction.RIGHT.code());
      if (frontier.isFull() && anyLeaves(frontier)) {
        return false;
      }
    }
    return !anyLeaves(frontier);
  }

  /**
   * Whether a ray gets off the plate before it is back at the fence. If none does, the frontier
   * ends up empty.
   */
  private static boolean anyLeaves(Frontier frontier) {
    while (!frontier.isEmpty()) {
      if (frontier.advance() > 0) {
        return true;
      }
      frontier.dropFrom(DEPTH);
    }
    return false;
  }
}
