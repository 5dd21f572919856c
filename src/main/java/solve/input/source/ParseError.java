package solve.input.source;

/** A reason to refuse the input, with its place. */
public final class ParseError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** How far an error counts on a problem page, where only the examples are read. */
  public enum Kind {
    /** It counts only within an example, so the rest of the text is searched for one. */
    ORDINARY,
    /** A size past the limit. Only after code, where it may be a constant, is it ordinary. */
    HUGE_SIZE,
    /** Reading stops, wherever it stands. */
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

  /** The one that stands first in the text; either may be null. */
  public static ParseError first(ParseError one, ParseError other) {
    return one == null || (other != null && other.place.isBefore(one.place)) ? other : one;
  }
}
