package solve.input.lists;

import java.io.IOException;
import java.util.Locale;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.grid.Row;
import solve.input.model.Numeral;
import solve.input.model.ParseErrors;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.model.RowLikeness;
import solve.input.model.Value;
import solve.input.source.Chars;
import solve.input.source.Checkpoint;
import solve.input.source.ParseError;
import solve.input.source.Place;
import solve.input.source.Source;

/**
 * Reads one quoted string at a time, and packs its cells. Of a long string, only the start is kept.
 */
public final class StringScanner {
  private static final int LONGEST_TEXT = 4096;
  private static final int NO_STRAY = -1;

  /** The cells of a string that {@link #isCells}. */
  final Row row;

  String text;

  private final Source source;
  private final ReadOptions options;
  private final StringBuilder rest = new StringBuilder();
  private long line;
  private long column;
  private int quote;

  /** The first character that is not a cell, or NO_STRAY. */
  private int stray;

  private long strayColumn;

  StringScanner(Source source, ReadOptions options) {
    this.source = source;
    this.options = options;
    row = new Row(options.alphabet());
  }

  /**
   * Reads the string that opens here, and returns whether it closes on the same line.
   *
   * @param needsText if false, {@link #text} is left empty for a string of cells, which is faster
   */
  public boolean read(boolean needsText) throws IOException {
    line = source.line();
    column = source.column();
    quote = Chars.fold(source.next());
    long from = source.offset();
    row.clear();
    source.readCells(row);
    stray = NO_STRAY;
    if (Chars.isInWord(source.peek())) {
      // A fast path: most strings that are not cells are keys of one word.
      stray = source.peek();
      strayColumn = source.column();
      source.skipWord();
    }
    boolean closed = Chars.fold(source.peek()) == quote;
    text = closed && !needsText && stray == NO_STRAY ? "" : source.textFrom(from);
    if (!closed) {
      readRest();
    }
    if (row.length() > Grid.MAX_SIDE) {
      throw ParseErrors.pastLimit(place(), "this row");
    }
    return source.consumeIf(quote);
  }

  private void readRest() throws IOException {
    rest.setLength(0);
    rest.append(text);
    while (!source.atLineEnd()
        && Chars.fold(source.peek()) != quote
        && row.length() <= Grid.MAX_SIDE) {
      long at = source.column();
      int c = source.peek() == '\\' ? unescape() : source.next();
      if (stray == NO_STRAY && options.alphabet().has(c)) {
        row.append(options.alphabet().code(c));
      } else if (stray == NO_STRAY) {
        stray = c;
        strayColumn = at;
      }
      if (rest.length() < LONGEST_TEXT) {
        rest.appendCodePoint(c);
      } else {
        source.trim();
      }
    }
    text = rest.toString();
  }

  /** Reads one of JSON's escapes. Any other backslash stands for itself, and so is no cell. */
  private int unescape() throws IOException {
    source.next();
    int simple = "\"'\\/bfnrt".indexOf(source.peek());
    String hex = source.peek() == 'u' ? source.lookAhead(5) : "";
    if (simple < 0 && !hex.matches("u\\p{XDigit}{4}")) {
      return '\\';
    }
    source.skip(simple < 0 ? hex.length() : 1);
    return simple < 0 ? Integer.parseInt(hex, 1, 5, 16) : "\"'\\/\b\f\n\r\t".charAt(simple);
  }

  /**
   * A fast path for a list, called after a single cell. Adds the further cells that are written the
   * same way, and returns whether there were any. It may stop at any cell.
   */
  boolean readMoreCells(Row cells) throws IOException {
    Checkpoint end = source.checkpoint();
    if (end.line() == line && end.column() == column + 3 && source.consumeIf(',')) {
      source.skipSpaces();
      int code = source.consumeIf(quote) ? options.alphabet().code(source.next()) : Alphabet.NONE;
      if (code != Alphabet.NONE && source.peek() == quote) {
        cells.append(code);
        source.readCellsSpacedLike(new Checkpoint(end.offset() - 1, line, column + 2), cells);
        if (cells.length() > Grid.MAX_SIDE) {
          throw ParseErrors.pastLimit(place(), "this list");
        }
        return source.consumeIf(quote);
      }
    }
    source.reset(end);
    return false;
  }

  /** Like {@link #readMoreCells}, for further rows. */
  boolean readMoreRows(GridBuilder rows) {
    int before = rows.rows();
    source.readQuotedRows(row, rows, quote, Math.min(Grid.MAX_SIDE, Grid.MAX_CELLS / rows.cols()));
    return rows.rows() > before;
  }

  /**
   * Returns a value as the number for a role, or null if it is not one. The number may be in
   * quotes.
   */
  public Numeral numberOf(Value value, Role role) {
    if (value == Value.Plain.STRING && role.isNumber()) {
      Numeral quoted = Numeral.of(text, place());
      return quoted.isValid() || role == Role.NUM ? quoted : null;
    }
    return role.isNumber() && value instanceof Numeral number ? number : null;
  }

  Place place() {
    return new Place(line, column);
  }

  public boolean isCells() {
    return stray == NO_STRAY && row.length() > 0;
  }

  /** Whether the string is mostly cells. A string in lower case must also have a dot. */
  boolean looksLikeRow() {
    boolean capitals = text.equals(text.toUpperCase(Locale.ROOT));
    return (capitals || text.indexOf('.') >= 0)
        && (isCells() || RowLikeness.isMostlyCells(text, options));
  }

  /** The error that says why the string is not a row. */
  ParseError error() {
    if (stray == NO_STRAY) {
      return place().error("found an empty string in a list of rows; fill it with cells");
    }
    return stray == '\n'
        ? joinedRows()
        : ParseErrors.strayCell(new Place(line, strayColumn), stray, options);
  }

  private ParseError joinedRows() {
    return place()
        .error("found rows joined by \\n in one string; write a list with a string per row");
  }

  /** Refuses a string outside any grid if the string, or a line within it, is clearly a row. */
  public void checkNotRow() {
    if (text.indexOf('.') < 0) {
      return;
    }
    for (String part : text.split("\n", -1)) {
      if (RowLikeness.isClearlyRow(part, options.alphabet())) {
        throw part.length() < text.length() ? joinedRows() : looseRow(place());
      }
    }
  }

  public static ParseError looseRow(Place place) {
    return place.error(
        "found a row that is in no list; check the quotes and brackets, and write each row"
            + " alone on a line, or each in quotes within one pair of brackets");
  }
}
