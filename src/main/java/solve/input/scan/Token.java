package solve.input.scan;

import solve.input.scan.Rows.Layout;
import solve.input.scan.Rows.Spelling;
import solve.input.table.Table;
import solve.input.text.Fault;
import solve.input.text.Place;

/**
 * A piece of the text, whatever language that is in.
 *
 * @param text a word or a mark; the start of a string; at a line's end, the line as it was typed
 * @param quoted the cells of a {@code STRING} or of {@code CELLS}, else null
 * @param rows the cells of {@code ROWS}, else null
 * @param damage the fault of {@code DAMAGE}, else null
 */
public record Token(
    Kind kind,
    String text,
    long line,
    long column,
    Gap gap,
    Quoted quoted,
    Rows rows,
    Fault damage) {
  public enum Kind {
    /** Letters, digits and dots. */
    WORD,
    /** Punctuation, a quote without a partner included. */
    MARK,
    STRING,
    /** Two or more strings of one cell each, with commas between them. */
    CELLS,
    /** Lines of nothing but cells, one under the other and alike in width; or a table. */
    ROWS,
    /** A table that is no grid. Its text is what stands in the places of its cells. */
    DAMAGE,
    OPEN,
    CLOSE,
    LINE_END,
    EMPTY_LINE,
    END
  }

  /** What parts a token from the one before. */
  public enum Gap {
    NONE,
    SPACE,
    LINE
  }

  public Token(Kind kind, String text, long line, long column, Gap gap) {
    this(kind, text, line, column, gap, null, null, null);
  }

  public Token(Kind kind, String text, long line, long column, Gap gap, Quoted quoted) {
    this(kind, text, line, column, gap, quoted, null, null);
  }

  Token(String text, long line, long column, Rows rows) {
    this(Kind.ROWS, text, line, column, Gap.LINE, null, rows, null);
  }

  /** The rows or the damage of a table that takes these lines. */
  static Token of(Table table, long line, long endLine) {
    if (table.fault() != null) {
      return new Token(Kind.DAMAGE, table.symbols(), line, 1, Gap.LINE, null, null, table.fault());
    }
    Rows rows =
        new Rows(table.grid(), table.firstLine(), endLine, Layout.TABLE, Spelling.CAPITALS, false);
    return new Token("", line, 1, rows);
  }

  public Place place() {
    return new Place(line, column);
  }
}
