package solve.input.source;

/** A reason to refuse the input, with its place. */
public final class ParseError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Whether an error can be ignored outside the examples of a problem page. */
  public enum Kind {
    /**
     * The error counts only within an example, so the rest of the text is searched for examples.
     */
    ORDINARY,
    /**
     * A size past the limit. It is fatal, except after code, where it may be some other constant.
     */
    HUGE_SIZE,
    /** Reading stops at once, wherever the error is. */
    FATAL
  }

  private final transient Place place;
  private final Kind kind;

  public ParseError(Place place, String message, Kind kind) {
    super(message, null, false, false);
    this.place = place;
    this.kind = kind;
  }

  public Place place() {
    return place;
  }

  public Kind kind() {
    return kind;
  }

  public static ParseError lineTooLong(long line) {
    return new Place(line, 1)
        .fatalError(
            "this line is past the limit of 16 MB; shorten it, or write a table as plain rows");
  }

  /** Of two errors, the one that comes first in the text. Either may be null. */
  public static ParseError first(ParseError one, ParseError other) {
    return one == null || (other != null && other.place.isBefore(one.place)) ? other : one;
  }
}
