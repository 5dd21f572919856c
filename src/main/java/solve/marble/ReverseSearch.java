package solve.marble;

import solve.grid.GoalCursor;
import solve.grid.Grid;

/**
 * Breadth-first search backwards from the holes.
 *
 * <p>A step can be undone, so the paths into the holes never merge or branch. The search therefore
 * needs no distances and no visited table, only a frontier of rays, four from each hole. A ray ends
 * in a hole, or runs off the plate; if it does so from a launch point, that launch scores.
 *
 * <pre>
 *   . . E .      The ray that leaves O to the left runs off from the empty cell at 2,1:
 *   . E-O W      one step to E, which it takes counter-clockwise, and one step down.
 *   . | W .
 * </pre>
 *
 * Rays are independent, so the holes are taken as many at a time as the frontier has room for. Time
 * is linear in the cells.
 */
final class ReverseSearch {
  private final Grid plate;
  private final Frontier frontier;
  private final MarbleAnswer answer;

  private ReverseSearch(Grid plate) {
    this.plate = plate;
    // In a stream of small plates, clearing more room than their holes need is much of the work.
    int mostHoles = Frontier.MOST_RAYS / 4;
    frontier = new Frontier(plate, 4 * Math.min(mostHoles, plate.countGoals(mostHoles)));
    answer = new MarbleAnswer(plate);
  }

  static MarbleAnswer solve(Grid plate, long num) {
    ReverseSearch search = new ReverseSearch(plate);
    GoalCursor holes = HolePruner.holesToSearch(plate);
    while (search.fill(holes)) {
      search.follow(num);
    }
    return search.answer;
  }

  /** Starts the frontier anew with four rays from each of the next holes, if there are any. */
  private boolean fill(GoalCursor holes) {
    frontier.clear();
    while (!frontier.isFull() && holes.next()) {
      for (int heading = 0; heading < 4; heading++) {
        frontier.send(holes.row(), holes.col(), heading);
      }
    }
    return !frontier.isEmpty();
  }

  private void follow(long num) {
    // The cell that each ray has just left is this many steps from its hole.
    for (long steps = 0; !frontier.isEmpty() && steps <= num; steps++) {
      for (int lost = frontier.advance() - 1; lost >= 0; lost--) {
        score(lost, steps);
      }
    }
  }

  /** A lost ray scores if its last cell is a launch point. */
  private void score(int lost, long steps) {
    int row = frontier.lostRow(lost);
    int col = frontier.lostCol(lost);
    if (MarbleRules.isLaunchPoint(plate, row, col)) {
      answer.add(row, col, steps, frontier.lostOrigin(lost));
    }
  }
}
