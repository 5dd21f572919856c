package solve.input.grids;

import java.util.List;
import solve.input.scan.Rows.Layout;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.text.Place;
import solve.input.tree.Line;
import solve.input.tree.Passage;

/** Whether rows without a size are told apart from the grids before and after them. */
final class Neighbours {
  private Neighbours() {}

  /** The fault of the grid at {@code index}, or null. */
  static Fault fault(List<Candidate> all, int index, Passage passage, Dialect dialect) {
    Candidate grid = all.get(index);
    Candidate next = index + 1 < all.size() ? all.get(index + 1) : null;
    if (!grid.isUnsizedRows()) {
      return null;
    }
    if (!dialect.batch() && (index > 0 || passage.context().hasPuzzle())) {
      return grid.place()
          .fault(
              "found rows with no size header after another puzzle;"
                  + " put ROWS COLS on a line above them, or pass --batch");
    }
    if (index > 0 && isFirstRow(all.get(index - 1), grid)) {
      return Wholeness.mayBeRow(all.get(index - 1).first());
    }
    return next == null ? null : afterUnsizedRows(grid, next, passage, dialect);
  }

  /** As {@code Board: ['R', 'O']} is, right above more such lines. */
  private static boolean isFirstRow(Candidate list, Candidate rows) {
    return list.isThinList()
        && list.last().endLine() + 1 == rows.first().line()
        && rows.first().token().rows().layout() == Layout.TABLE;
  }

  private static Fault afterUnsizedRows(
      Candidate rows, Candidate next, Passage passage, Dialect dialect) {
    long end = rows.last().endLine();
    List<Line> between = passage.linesBetween(end, next.first().line());
    boolean parted = between.size() < next.first().line() - end - 1 || next.header().hasNumbers();
    if (dialect.batch()
        && (parted || (!between.isEmpty() && new RowLine(between.get(0), dialect).isFence()))) {
      return null;
    }
    if (!next.isRows() || between.isEmpty()) {
      return next.place()
          .fault(
              "this follows line "
                  + rows.first().line()
                  + ", which reads as a grid of its own;"
                  + " remove that, or put an empty line after it and pass --batch");
    }
    Line line = between.get(0);
    return new Place(line.number(), 1)
        .fault(
            "found "
                + Faults.quoted(line.text().strip())
                + " between rows; remove it if they are one grid,"
                + " or pass --batch, with an empty line between grids");
  }
}
