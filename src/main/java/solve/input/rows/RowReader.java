package solve.input.rows;

import java.io.IOException;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Form;
import solve.input.model.ReadOptions;
import solve.input.rows.RowScanner.Spelling;
import solve.input.source.Chars;
import solve.input.source.Place;
import solve.input.source.QuotePrefix;
import solve.input.source.Source;
import solve.input.source.Source.Mark;
import solve.input.tables.Table;
import solve.input.tables.TableReader;

/** Reads a grid of rows or a table, and checks the line above it. */
public final class RowReader {
  /** The number of rows of a grid that has no size above it. */
  public static final long NO_SIZE = -1;

  private final Source source;
  private final ReadOptions options;
  private final RowScanner scanner;
  private final TableReader tables;

  /** The first line of only separators that the latest {@link #skipEmptyLine} passed, or null. */
  private Place emptyFields;

  public RowReader(Source source, ReadOptions options) {
    this.source = source;
    this.options = options;
    scanner = new RowScanner(source, options.alphabet());
    tables = new TableReader(source, options);
  }

  /** Moves past a line that is empty or has only separators, as a spreadsheet's empty row has. */
  public boolean skipEmptyLine() throws IOException {
    if (Chars.isInWord(source.peek()) || source.peek() == '{') {
      return false;
    }
    Mark start = source.mark();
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
   * Moves past the rows that start at this line; or gives null, and does not move.
   *
   * @param size the number of rows that is due, or {@link #NO_SIZE}
   * @param above the nearest line of words above, or null
   */
  public PendingPuzzle readRows(long size, SuspectRow above) throws IOException {
    Mark start = source.mark();
    if (!scanner.read() || (size == NO_SIZE && isTitle())) {
      source.reset(start);
      return null;
    }
    RowBlock block = new RowBlock(scanner, options.alphabet());
    do {
      block.add(scanner, size != NO_SIZE);
      source.next();
      if (size != NO_SIZE || block.builder.rows() > 1) {
        source.forget();
      }
      if (block.isBare() && (size != NO_SIZE || block.isInCapitals())) {
        source.readBareRows(scanner.row, block.builder, size);
      }
    } while (readNextRow(block, size));
    if (size == NO_SIZE && block.isWord()) {
      source.reset(start);
      return null;
    }
    PendingPuzzle rows = new PendingPuzzle(block.builder.build(), block.place, 0, Form.ROWS);
    rows.quoted = block.quoted;
    if (size == NO_SIZE) {
      checkAbove(
          above != null && above.isTitleOfCells() && block.isInCapitals() ? null : above, rows);
      block.checkWithoutSize();
    }
    return rows;
  }

  /** The same for a table. */
  public PendingPuzzle readTable(long size, SuspectRow above) throws IOException {
    Table table = tables.read();
    if (table == null) {
      return null;
    }
    if (table.error() != null) {
      throw table.error();
    }
    PendingPuzzle rows = new PendingPuzzle(table.grid(), table.place, 0, Form.ROWS);
    checkAbove(size == NO_SIZE ? above : null, rows);
    return rows;
  }

  private static void checkAbove(SuspectRow above, PendingPuzzle rows) {
    if (above != null) {
      above.checkBeside(rows.grid.cols(), false);
    }
  }

  /** Whether the scanned line is "Door", or is "door" above a row in capitals of another width. */
  private boolean isTitle() throws IOException {
    if (scanner.spelling != Spelling.WORD) {
      return scanner.spelling == Spelling.TITLE;
    }
    Mark end = source.mark();
    source.next();
    while (skipEmptyLine()) {
      // The word is compared with the next line that has text.
    }
    RowScanner next = new RowScanner(source, options.alphabet());
    boolean title =
        next.read()
            && next.spelling == Spelling.CAPITALS
            && next.row.length() != scanner.row.length();
    source.reset(end);
    return title;
  }

  /** Scans the next row of a grid; or else stays at the start of the line below its last. */
  private boolean readNextRow(RowBlock block, long size) throws IOException {
    if (Chars.isDigit(source.peek())) {
      return false; // A digit starts the next header, so stop here.
    }
    Mark below = source.mark();
    boolean due = block.builder.rows() < size;
    emptyFields = null;
    while ((due || (size == NO_SIZE && !options.batch())) && skipEmptyLine()) {
      // Empty lines may stand between rows.
    }
    boolean gap = source.line() > below.line();
    boolean row = scanner.read();
    if (row
        && block.dash
        && !scanner.dash
        && scanner.spelling == Spelling.DOTS
        && scanner.row.length() == 3) {
      return false; // "..." ends a YAML file.
    }
    if (!row || (!due && isWordAfter(block))) {
      source.reset(below);
      return false;
    }
    if (gap && size == NO_SIZE && emptyFields != null && !block.isWord()) {
      throw ParseErrors.emptyField(emptyFields);
    }
    if (gap) {
      block.noteGap(new Place(below.line(), 1));
    }
    return true;
  }

  private boolean isWordAfter(RowBlock block) {
    boolean otherWidth = scanner.row.length() != block.builder.cols();
    return scanner.spelling == Spelling.TITLE
        || (scanner.spelling == Spelling.WORD && otherWidth && block.isInCapitals());
  }
}
