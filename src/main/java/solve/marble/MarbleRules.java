package solve.marble;

import solve.grid.Alphabet;
import solve.grid.Direction;
import solve.grid.Grid;
import solve.grid.Position;

/** The cells of a plate, and what they do to a marble. */
public final class MarbleRules {
  public static final Alphabet ALPHABET = new Alphabet("marble", "plate", ".OWE");
  public static final int EMPTY = Alphabet.BLANK;
  public static final int HOLE = Alphabet.GOAL;
  public static final int COUNTER_CLOCKWISE = 2;
  public static final int CLOCKWISE = 3;

  /** The largest {@code num}, and the most cells, that the judge uses. */
  public static final int JUDGE_LIMIT = 1_000_000;

  private MarbleRules() {}

  /** The heading of a marble after it has entered a cell. */
  static Direction turn(Direction heading, int cell) {
    return switch (cell) {
      case COUNTER_CLOCKWISE -> heading.counterClockwise();
      case CLOCKWISE -> heading.clockwise();
      default -> heading;
    };
  }

  /** Whether a cell of the plate is empty and lies on exactly one edge. */
  public static boolean isLaunchPoint(Grid plate, int row, int col) {
    return edges(plate, row, col) == 1 && plate.get(row, col) == EMPTY;
  }

  /** How many of the plate's four edges a cell lies on. */
  static int edges(Grid plate, int row, int col) {
    return (row == 0 ? 1 : 0)
        + (row == plate.rows() - 1 ? 1 : 0)
        + (col == 0 ? 1 : 0)
        + (col == plate.cols() - 1 ? 1 : 0);
  }

  /** The heading of a marble on a launch point. */
  static Direction inward(Grid plate, Position launch) {
    if (launch.row() == 0) {
      return Direction.DOWN;
    }
    if (launch.row() == plate.rows() - 1) {
      return Direction.UP;
    }
    return launch.col() == 0 ? Direction.RIGHT : Direction.LEFT;
  }
}
