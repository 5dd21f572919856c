package solve.input.scan;

import solve.input.text.Place;

/**
 * A piece of the text, whatever language that is in.
 *
 * @param text a word or a mark; the start of a string; at a line's end, the line as it was typed
 * @param quoted the cells of a {@code STRING} or of {@code CELLS}, else null
 * @param rows the cells of {@code ROWS}, else null
 */
public record Token(
    Kind kind, String text, long line, long column, Gap gap, Quoted quoted, Rows rows) {
  public enum Kind {
    /** Letters, digits and dots. */
    WORD,
    /** Punctuation, a quote without a partner included. */
    MARK,
    STRING,
    /** Two or more strings of one cell each, with commas between them. */
    CELLS,
    /** Lines of nothing but cells, one under the other and alike in width. */
    ROWS,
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
    this(kind, text, line, column, gap, null, null);
  }

  public Place place() {
    return new Place(line, column);
  }
}
