package solve.grid;

import java.util.Objects;
import java.util.stream.Stream;

/** A walk over the holes or exits of a grid, in the order that is quickest in memory. */
public final class GoalCursor {
  private final Grid grid;
  private final int margin;
  private int word = -1;

  /** The goals of the word in hand that are still to come, and that word's first column. */
  private int cells;

  private int firstCol;
  private int row;
  private int col;

  /** Visits all goals. */
  public GoalCursor(Grid grid) {
    this(grid, Grid.MAX_SIDE);
  }

  /** Visits those within {@code margin} cells of an edge, and perhaps a few more. */
  public GoalCursor(Grid grid, int margin) {
    this.grid = grid;
    this.margin = margin;
  }

  /** Moves to the next goal, and tells whether there is one. */
  public boolean next() {
    while (cells == 0) {
      word = grid.nextGoals(Math.min(word + 1, grid.words()));
      if (word == grid.words()) {
        return false;
      }
      row = word % grid.stride();
      firstCol = word / grid.stride() * Integer.SIZE;
      boolean innerStrip = firstCol >= margin && firstCol + Integer.SIZE <= grid.cols() - margin;
      if (innerStrip && row >= margin && row < grid.rows() - margin) {
        word += grid.rows() - margin - row - 1;
      } else {
        cells = grid.goals(word);
      }
    }
    col = firstCol + Integer.numberOfTrailingZeros(cells);
    cells &= cells - 1;
    return true;
  }

  public int row() {
    return row;
  }

  public int col() {
    return col;
  }

  /** The goals that are still to come. */
  public Stream<Position> stream() {
    return Stream.generate(() -> next() ? new Position(row, col) : null)
        .takeWhile(Objects::nonNull);
  }
}
