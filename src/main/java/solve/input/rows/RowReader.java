package solve.input.rows;

import java.io.IOException;
import solve.grid.Grid;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Form;
import solve.input.model.ReadOptions;
import solve.input.rows.RowScanner.Spelling;
import solve.input.source.Chars;
import solve.input.source.Checkpoint;
import solve.input.source.Place;
import solve.input.source.QuotePrefix;
import solve.input.source.Source;
import solve.input.tables.Table;
import solve.input.tables.TableReader;

/** Reads a grid of rows, or else a table. */
public final class RowReader {
  /** The number of rows of a grid that has no size above it. */
  public static final long NO_SIZE = -1;

  private final Source source;
  private final ReadOptions options;
  private final RowScanner scanner;
  private final TableReader tables;

  /** The first line of only separators that {@link #skipEmptyLine} passed under a row, or null. */
  private Place emptyFields;

  public RowReader(Source source, ReadOptions options) {
    this.source = source;
    this.options = options;
    scanner = new RowScanner(source, options);
    tables = new TableReader(source, options);
  }

  /** Skips a line that is empty or has only separators, as a spreadsheet's empty row has. */
  public boolean skipEmptyLine() throws IOException {
    if (Chars.isInWord(source.peek()) || source.peek() == '{') {
      return false;
    }
    Checkpoint start = source.checkpoint();
    boolean fields = false;
    QuotePrefix.skip(source);
    while (Chars.isSeparator(source.peek())) {
      fields |= Chars.isComma(source.next());
    }
    if (source.peek() != '\n'
        && (source.peek() != Source.END || source.offset() == start.offset())) {
      source.reset(start);
      return false;
    }
    if (fields && emptyFields == null) {
      emptyFields = new Place(start.line(), 1);
    }
    source.next();
    return true;
  }

  /**
   * Reads the rows or the table that start at this line, and perhaps empty lines under them. If
   * neither starts here, returns null and consumes nothing.
   *
   * @param declaredRows the number of rows that has been declared, or {@link #NO_SIZE}
   * @param declaredCols the number of columns that has been declared, or 0
   */
  public ScannedGrid read(long declaredRows, long declaredCols) throws IOException {
    Checkpoint start = source.checkpoint();
    if (!scanner.read() || isMixedCaseTitle(declaredRows != NO_SIZE, declaredCols)) {
      source.reset(start);
      return readTable();
    }
    if (!Grid.fits(declaredRows, scanner.row.length())) {
      throw ParseErrors.pastLimit(scanner.place(), "a grid of " + declaredRows + " such rows");
    }
    RowBlock block = new RowBlock(scanner, options.alphabet(), declaredRows != NO_SIZE);
    long below;
    do {
      block.add(scanner);
      source.next();
      source.discardConsumed();
      if (block.allowsFastPath()) {
        source.readBareRows(scanner.row, block.builder, declaredRows);
      }
      below = source.line();
    } while (readNextRow(block, declaredRows));
    return block.build(below - 1);
  }

  private ScannedGrid readTable() throws IOException {
    Table table = tables.read();
    if (table == null) {
      return null;
    }
    if (table.error() != null) {
      throw table.error();
    }
    PendingPuzzle rows =
        new PendingPuzzle(table.grid(), table.place(), source.line() - 1, Form.ROWS);
    return new ScannedGrid(
        rows, table.fieldsPerRow() > 1, table.hasSmallLetters(), false, table.isClosed(), false);
  }

  /**
   * A word in mixed case, such as "Door", is a title, unless the size expects a row of its width.
   */
  private boolean isMixedCaseTitle(boolean rowIsExpected, long width) {
    return scanner.spelling == Spelling.MIXED_WORD
        && !(rowIsExpected && (width == 0 || width == scanner.row.length()));
  }

  /** Scans the grid's next row. If the line is not a row, returns false and stays at its start. */
  private boolean readNextRow(RowBlock block, long declaredRows) throws IOException {
    if (Chars.isDigit(source.peek())) {
      return false; // A digit starts the next header, so stop here.
    }
    long below = source.line();
    boolean rowIsExpected = block.builder.rows() < declaredRows;
    emptyFields = null;
    while ((rowIsExpected || (declaredRows == NO_SIZE && !options.batch())) && skipEmptyLine()) {
      source.discardConsumed();
    }
    Checkpoint next = source.checkpoint();
    if (!scanner.read() || isMixedCaseTitle(rowIsExpected, block.builder.cols())) {
      source.reset(next);
      return false;
    }
    if (declaredRows == NO_SIZE && emptyFields != null) {
      throw ParseErrors.emptyField(emptyFields);
    }
    if (next.line() > below) {
      block.noteGap(new Place(below, 1));
    }
    return true;
  }
}
