package solve.input.tables;

import solve.input.model.ReadOptions;
import solve.input.source.ParseError;
import solve.support.Wording;

/**
 * A line of column labels.
 *
 * @param corner 1 if a name for the row labels stands before them, else 0
 */
record ColumnLabels(TableLine line, int corner) {
  /** The heading that a line starts like, or null. Markdown needs one, so it may be empty. */
  static ColumnLabels of(TableLine line) {
    boolean barred = line.hasBar();
    ColumnLabels bare = new ColumnLabels(line, 0);
    if (bare.startsSequence() || (barred && line.count() == 0)) {
      return bare;
    }
    // "Level 1" is a title.
    ColumnLabels named = new ColumnLabels(line, 1);
    boolean name = line.label() < 0 && !line.get(0).equals(".") && (barred || named.count() > 1);
    return name && named.startsSequence() ? named : null;
  }

  private boolean startsSequence() {
    return count() > 0 && isExpectedLabel(0) && (count() == 1 || isExpectedLabel(1));
  }

  private int count() {
    return line.count() - corner;
  }

  private boolean countsFromZero() {
    return line.get(corner).equals("0");
  }

  /** Whether it belongs to the table that has this first row, and is not other text above it. */
  boolean belongsTo(TableLine row, Table table, boolean ruled, ReadOptions options) {
    if (line.hasBar()) {
      return true;
    }
    if (corner > 0) {
      return table.hasLabels();
    }
    if (!ruled && !table.hasLabels() && !row.hasBar()) {
      return countsFromZero() && count() > 1;
    }
    if (count() == 1) {
      // A lone number is num or a size, unless it stands over the cells or is a maze's 0.
      boolean label = line.start(0) > row.start(0) || (countsFromZero() && !options.takesNum());
      return fits(table) && label;
    }
    boolean mayBeSize = line.isOnlyNumbers() && count() <= 3 && !countsFromZero();
    return fits(table) || !mayBeSize;
  }

  private boolean isExpectedLabel(int column) {
    return line.get(corner + column).equalsIgnoreCase(expected(column));
  }

  /** A column's label, counting from 0, from 1, or as spreadsheets do: A to Z, then AA. */
  private String expected(int column) {
    if (!line.get(corner).equalsIgnoreCase("A")) {
      return Integer.toString(countsFromZero() ? column : column + 1);
    }
    return (column < 26 ? "" : expected(column / 26 - 1)) + (char) ('A' + column % 26);
  }

  /** Whether it has a label for each column, or one for a column of whole rows. */
  private boolean fits(Table table) {
    return count() == table.width() || count() == table.fieldsPerRow();
  }

  /** Why these are not the labels of a table's columns, or null. */
  ParseError error(Table table, boolean ruled) {
    for (int column = 0; column < count(); column++) {
      if (!isExpectedLabel(column)) {
        return line.wrongLabel(corner + column, expected(column));
      }
    }
    if (count() == 0) {
      return ruled ? null : line.emptyField();
    }
    if (fits(table)) {
      return null;
    }
    return line.place(corner)
        .error(
            "found "
                + Wording.count(count(), "column label")
                + " above a row of "
                + Wording.count(table.width(), "cell")
                + "; give each column one label, or remove this line");
  }
}
