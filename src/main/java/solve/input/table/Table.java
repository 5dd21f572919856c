package solve.input.table;

import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.grid.Row;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;

/** The rows of a table with their dress taken off, or the first reason why it is not a grid. */
public final class Table {
  /** So many rows are taken after a fault, and their symbols kept, to tell what the block is. */
  private static final int SAMPLE = 64;

  private final Dialect dialect;
  private final Row row;

  /** The symbols of the latest row. */
  private byte[] cells = new byte[Row.SLACK];

  /** Holds every row, for as long as there is no fault. */
  private GridBuilder builder;

  private Fault fault;
  private int rows;
  private final StringBuilder symbols = new StringBuilder();

  // Set by the first row. Without labels, the first label is -1.
  private long firstLine;
  private int firstLabel;
  private int fieldsPerRow;
  private int width;

  // Whether some row is all cells and has these among them.
  private boolean floor;
  private boolean smallLetters;

  Table(Dialect dialect) {
    this.dialect = dialect;
    row = new Row(dialect.alphabet());
  }

  /** Takes a row, with its label if it has one. */
  void add(Fields line) {
    int from = line.label() >= 0 && line.count() > 1 ? 1 : 0;
    if (rows == 0) {
      firstLine = line.place(0).line();
      firstLabel = from == 0 ? -1 : line.label();
      fieldsPerRow = line.count() - from;
      width = fieldsPerRow == 1 ? line.get(from).length() : fieldsPerRow;
    }
    Fault ofCells = pack(line, from);
    refuse(labelFault(line, from));
    refuse(width == 0 ? Faults.emptyField(line.place(0)) : null);
    refuse(line.emptyField() == null ? ofCells : line.emptyField());
    if (fault == null) {
      keep(line);
    }
    for (int field = from; field < line.count() && width <= SAMPLE && rows < SAMPLE; field++) {
      symbols.append(line.get(field));
    }
    rows++;
  }

  private Fault labelFault(Fields line, int from) {
    if (!hasLabels()) {
      return from == 0 ? null : stray(line, 0, line.start(0));
    }
    return line.label() == dueLabel() ? null : line.outOfStep(0, Integer.toString(dueLabel()));
  }

  /** That of the next row, in a table that has labels. */
  int dueLabel() {
    return Math.min(firstLabel, 1) + rows;
  }

  /** Moves a line's cells into {@code row}, or tells why it cannot. */
  private Fault pack(Fields line, int from) {
    String text = line.text();
    if (cells.length < text.length() + Row.SLACK) {
      cells = new byte[2 * text.length() + Row.SLACK];
    }
    boolean together = fieldsPerRow == 1 && line.count() == from + 1;
    int length = 0;
    int dots = 0;
    int small = 0;
    Fault ellipsis = null;
    for (int field = from; field < line.count(); field++) {
      if (!together && line.isEllipsis(field)) {
        ellipsis = Fault.first(ellipsis, line.ellipsis(field));
        continue;
      }
      for (int at = line.start(field); at < line.end(field); at++) {
        char c = text.charAt(at);
        if (!dialect.alphabet().has(c) || (at > line.start(field) && !together)) {
          return stray(line, field, at);
        }
        cells[length++] = (byte) c;
        dots += c == '.' ? 1 : 0;
        small += c >= 'a' ? 1 : 0;
      }
    }
    floor |= dots > 0;
    smallLetters |= small > 0;
    row.clear();
    row.append(cells, 0, length);
    if (ellipsis != null || length == width) {
      return ellipsis == null ? barFault(line, from) : ellipsis;
    }
    return line.isEllipsis(from)
        ? line.ellipsis(from)
        : Faults.ragged(line.place(from), length, width, "");
  }

  /** With bars between only some cells, two grids may stand side by side. */
  private static Fault barFault(Fields line, int from) {
    boolean barred = line.hasBarBefore(Math.min(from + 1, line.count()));
    for (int field = from + 2; field < line.count(); field++) {
      if (line.hasBarBefore(field) != barred) {
        return line.place(field).fault("found bars between only some cells; put one between all");
      }
    }
    return null;
  }

  private Fault stray(Fields line, int field, int at) {
    int c = line.text().codePointAt(at);
    return dialect.alphabet().has(c)
        ? line.place(field)
            .fault("found " + Faults.quoted(line.get(field)) + " where one cell is due; correct it")
        : Faults.strayCell(line.placeAt(at), c, dialect);
  }

  private void keep(Fields line) {
    if (!Grid.fits(rows + 1L, width)) {
      throw Faults.pastLimit(line.place(0), "this row");
    }
    builder = rows == 0 ? new GridBuilder(dialect.alphabet(), width) : builder;
    builder.add(row);
  }

  /** Takes a fault, or null. The first in the text stands. */
  void refuse(Fault found) {
    fault = Fault.first(fault, found);
  }

  int rows() {
    return rows;
  }

  int width() {
    return width;
  }

  int fieldsPerRow() {
    return fieldsPerRow;
  }

  boolean hasLabels() {
    return firstLabel >= 0;
  }

  /** Whether further rows could still change what it comes to. */
  boolean takesMore() {
    return fault == null || rows < SAMPLE;
  }

  /** A row with floor is no list of words, so that the table is one, however damaged. */
  boolean hasFloor() {
    return floor;
  }

  /** Without floor, only a sound table in capitals is one: {@code [l, r]} is code. */
  boolean isMeantAsGrid() {
    return floor || (fault == null && !smallLetters);
  }

  /** The line of its first row. */
  public long firstLine() {
    return firstLine;
  }

  /** Why it is not a grid, or null. */
  public Fault fault() {
    return fault;
  }

  /** The grid of a table that has no fault. */
  public Grid grid() {
    return builder.build();
  }

  /** What stands in the places of its cells, if it is small. */
  public String symbols() {
    return symbols.toString();
  }
}
