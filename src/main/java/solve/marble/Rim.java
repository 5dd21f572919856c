package solve.marble;

import solve.grid.Grid;
import solve.grid.Position;

/**
 * Numbers the edge cells that are not corners, in reading order, so that answers need no sorting.
 *
 * <pre>
 *   . 0 1 .
 *   2 . . 3
 *   . 4 5 .
 * </pre>
 */
final class Rim {
  private final Grid plate;
  private final int across;
  private final int sides;

  Rim(Grid plate) {
    boolean thin = plate.rows() < 2 || plate.cols() < 2;
    this.plate = plate;
    this.across = thin ? 0 : plate.cols() - 2;
    this.sides = thin ? 0 : 2 * (plate.rows() - 2);
  }

  int size() {
    return 2 * across + sides;
  }

  int slot(int row, int col) {
    if (row == 0) {
      return col - 1;
    }
    if (row == plate.rows() - 1) {
      return across + sides + col - 1;
    }
    return across + 2 * (row - 1) + (col == 0 ? 0 : 1);
  }

  Position cell(int slot) {
    int side = slot - across;
    if (side < 0) {
      return new Position(0, slot + 1);
    }
    if (side >= sides) {
      return new Position(plate.rows() - 1, side - sides + 1);
    }
    return new Position(side / 2 + 1, side % 2 * (plate.cols() - 1));
  }

  int countLaunchPoints() {
    int count = 0;
    for (int slot = 0; slot < size(); slot++) {
      count += plate.get(cell(slot)) == MarbleRules.EMPTY ? 1 : 0;
    }
    return count;
  }
}
