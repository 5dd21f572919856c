package solve.input.tables;

import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.grid.Row;
import solve.input.model.ParseErrors;
import solve.input.model.ReadOptions;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** The rows of a table without their borders and labels, or the first error in the table. */
public final class Table {
  /** This many rows are still read after an error, to tell a damaged table from other text. */
  private static final int ROWS_SAMPLED_AFTER_ERROR = 64;

  private final ReadOptions options;
  private final Row row;

  /** The symbols of the latest row. */
  private byte[] cells = new byte[Row.SLACK];

  /** Holds every row, for as long as there is no error. */
  private GridBuilder builder;

  private ParseError error;
  private int rows;

  // Set by the first row. Without labels, the first label is -1.
  private Place place;
  private int firstLabel;
  private int fieldsPerRow;
  private int width;

  // Whether some row of valid cells has a dot, and whether some such row has lower case.
  private boolean hasFloor;
  private boolean smallLetters;

  private boolean closed;

  Table(ReadOptions options) {
    this.options = options;
    row = new Row(options.alphabet());
  }

  /** Adds a row, with its label if it has one. */
  void add(TableLine line) {
    int from = line.label() >= 0 && line.count() > 1 ? 1 : 0;
    if (rows == 0) {
      place = line.placeAt(0);
      firstLabel = from == 0 ? -1 : line.label();
      fieldsPerRow = line.count() - from;
      width = fieldsPerRow == 1 ? line.get(from).length() : fieldsPerRow;
    }
    ParseError ofCells = pack(line, from);
    deferError(labelError(line, from));
    deferError(width == 0 ? ParseErrors.emptyField(line.place(0)) : null);
    deferError(line.emptyField() == null ? ofCells : line.emptyField());
    if (error == null) {
      keep(line);
    }
    rows++;
  }

  private ParseError labelError(TableLine line, int from) {
    if (!hasLabels()) {
      return from == 0 ? null : stray(line, 0, line.start(0));
    }
    return line.label() == expectedLabel()
        ? null
        : line.wrongLabel(0, Integer.toString(expectedLabel()));
  }

  /** The label that the next row should have, in a table with row labels. */
  int expectedLabel() {
    return Math.min(firstLabel, 1) + rows;
  }

  /** Packs a line's cells into {@code row}. Returns the line's error, or null. */
  private ParseError pack(TableLine line, int from) {
    String text = line.text();
    if (cells.length < text.length() + Row.SLACK) {
      cells = new byte[2 * text.length() + Row.SLACK];
    }
    boolean together = fieldsPerRow == 1 && line.count() == from + 1;
    int length = 0;
    int dots = 0;
    int small = 0;
    ParseError ellipsis = null;
    for (int field = from; field < line.count(); field++) {
      if (!together && line.isEllipsis(field)) {
        ellipsis = ParseError.first(ellipsis, line.ellipsis(field));
        continue;
      }
      for (int at = line.start(field); at < line.end(field); at++) {
        char c = text.charAt(at);
        if (!options.alphabet().has(c) || (at > line.start(field) && !together)) {
          return stray(line, field, at);
        }
        cells[length++] = (byte) c;
        dots += c == '.' ? 1 : 0;
        small += c >= 'a' ? 1 : 0;
      }
    }
    hasFloor |= dots > 0;
    smallLetters |= small > 0;
    row.clear();
    row.append(cells, 0, length);
    if (ellipsis != null || length == width) {
      return ellipsis == null ? barError(line, from) : ellipsis;
    }
    return line.isEllipsis(from)
        ? line.ellipsis(from)
        : ParseErrors.ragged(line.place(from), length, width, "");
  }

  /** Refuses bars between only some cells, which may mean two grids side by side. */
  private static ParseError barError(TableLine line, int from) {
    boolean barred = line.hasBarBefore(Math.min(from + 1, line.count()));
    for (int field = from + 2; field < line.count(); field++) {
      if (line.hasBarBefore(field) != barred) {
        return line.place(field).error("found bars between only some cells; put one between all");
      }
    }
    return null;
  }

  private ParseError stray(TableLine line, int field, int at) {
    int c = line.text().codePointAt(at);
    return options.alphabet().has(c)
        ? line.place(field)
            .error(
                "found "
                    + ParseErrors.quoted(line.get(field))
                    + " where one cell is due; correct it")
        : ParseErrors.strayCell(line.placeAt(at), c, options);
  }

  private void keep(TableLine line) {
    if (!Grid.fits(rows + 1L, width)) {
      throw ParseErrors.pastLimit(line.place(0), "this row");
    }
    if (rows == 0) {
      builder = new GridBuilder(options.alphabet(), width);
    }
    builder.add(row);
  }

  /** Stores an error, which may be null. The earliest error in the text is kept. */
  void deferError(ParseError found) {
    error = ParseError.first(error, found);
  }

  /** Notes that a closing bracket or the bottom of a frame follows the last row. */
  void close() {
    closed = true;
  }

  public boolean isClosed() {
    return closed;
  }

  public Place place() {
    return place;
  }

  public boolean hasSmallLetters() {
    return smallLetters;
  }

  int rows() {
    return rows;
  }

  int width() {
    return width;
  }

  public int fieldsPerRow() {
    return fieldsPerRow;
  }

  boolean hasLabels() {
    return firstLabel >= 0;
  }

  /** Whether further rows could still change the result. */
  boolean needsMoreRows() {
    return error == null || rows < ROWS_SAMPLED_AFTER_ERROR;
  }

  /** Whether some row has a dot as a cell. The text is then a table, even if it has errors. */
  boolean hasFloor() {
    return hasFloor;
  }

  /**
   * Whether the text is a table. With no dot, it must be valid and in capitals: {@code [l, r]} is
   * code.
   */
  boolean isMeantAsGrid() {
    return hasFloor || (error == null && !smallLetters);
  }

  /** The table's first error, or null. */
  public ParseError error() {
    return error;
  }

  /** The grid of a table that has no error. */
  public Grid grid() {
    return builder.build();
  }
}
