package solve.input.grids;

import java.util.List;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.Row;
import solve.input.scan.Quoted;
import solve.input.scan.Token;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.text.Likeness;
import solve.input.tree.Node;

/**
 * A bracket of strings, or of brackets that each hold one row.
 *
 * @param rows a token for each; if the list is {@code flat}, one for all of its cells
 * @param junk the fault of the first thing in it that is not a row, or null
 */
record Listing(Node bracket, List<Token> rows, Shape shape, Fault junk) {
  enum Shape {
    /** Strings, a row each. */
    STRINGS,
    /** Strings of one cell: a row within another list, and otherwise a column. */
    FLAT,
    /** Brackets, a row each. */
    NESTED
  }

  private static final int MOST_SYMBOLS = 200;

  boolean isFlat() {
    return shape == Shape.FLAT;
  }

  /** Whether, within another bracket, it would be one row of that. */
  boolean isOneRow() {
    return rows.size() == 1 && shape != Shape.NESTED;
  }

  boolean startsWithCells() {
    return rows.get(0).quoted().isClean();
  }

  /** Whether its strings do, taken together, or one of them is unmistakable. */
  boolean looksLikeRows(Dialect dialect) {
    return hasUnmistakableRow(dialect) || Likeness.of(symbols(), dialect).looksLikeRow();
  }

  boolean hasUnmistakableRow(Dialect dialect) {
    for (Token row : rows) {
      if (Likeness.of(row.text(), dialect).isUnmistakable()) {
        return true;
      }
    }
    return false;
  }

  /** The start of its strings, with commas between them. */
  String symbols() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < rows.size() && text.length() < MOST_SYMBOLS; i++) {
      text.append(i == 0 ? "" : ",").append(rows.get(i).text());
    }
    return text.toString();
  }

  /** Why it is not a grid, or null if it is one. */
  Fault fault(Dialect dialect) {
    int width = rows.get(0).quoted().length();
    Fault fault = null;
    for (int i = 0; i < rows.size() && fault == null; i++) {
      Token row = rows.get(i);
      Quoted string = row.quoted();
      if (string.length() == 0) {
        fault = row.place().fault("found an empty string; fill it or remove it");
      } else if (!string.isClean()) {
        fault = Faults.strayCell(row.place().plus(string.strayOffset()), string.stray(), dialect);
      } else if (string.length() != width) {
        fault = Faults.ragged(row.place(), string.length(), width, "");
      }
    }
    // An open bracket takes in whatever follows it, which is then not the cause.
    return bracket.isUnclosed() ? Faults.neverClosed(bracket.place()) : Fault.first(junk, fault);
  }

  /** The grid of a list that has no fault. */
  Grid grid(Alphabet alphabet) {
    Row first = rows.get(0).quoted().row();
    if (isFlat()) {
      Grid column = new Grid(alphabet, first.length(), 1);
      for (int row = 0; row < first.length(); row++) {
        column.set(row, 0, first.get(row));
      }
      return column;
    }
    if (!Grid.fits(rows.size(), first.length())) {
      throw Faults.pastLimit(bracket.place(), "this list");
    }
    Grid grid = new Grid(alphabet, rows.size(), first.length());
    for (int row = 0; row < rows.size(); row++) {
      grid.set(row, rows.get(row).quoted().row());
    }
    return grid;
  }
}
