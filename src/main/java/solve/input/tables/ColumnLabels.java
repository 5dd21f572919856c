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
  /** The labels that a line seems to hold, or null. A Markdown table may have an empty heading. */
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

  /**
   * Whether these labels belong to the table with this first row, and are not other text above it.
   */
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
      // A lone number is num or a size, unless it is indented over the cells or is a maze's 0.
      boolean label = line.start(0) > row.start(0) || (countsFromZero() && !options.takesNum());
      return fits(table) && label;
    }
    boolean mayBeSize = line.isOnlyNumbers() && count() <= 3 && !countsFromZero();
    return fits(table) || !mayBeSize;
  }

  private boolean isExpectedLabel(int column) {
    return line.get(corner + column).equalsIgnoreCase(expected(column));
  }

  /**
   * The label that a column should have. Labels count from 0, from 1, or from A to Z and then AA.
   */
  private String expected(int column) {
    if (!line.get(corner).equalsIgnoreCase("A")) {
      return Integer.toString(countsFromZero() ? column : column + 1);
    }
    return (column < 26 ? "" : expected(column / 26 - 1)) + (char) ('A' + column % 26);
  }

  /**
   * Whether there is a label for each column, or a single label over rows that are one field each.
   */
  private boolean fits(Table table) {
    return count() == table.width() || count() == table.fieldsPerRow();
  }

  /** The error that says why these labels do not fit the table, or null. */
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
