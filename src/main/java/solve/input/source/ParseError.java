package solve.input.source;

/** A reason to refuse the input, with its place. */
public final class ParseError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Place place;
  private final boolean fatal;

  ParseError(Place place, String message, boolean fatal) {
    super(message, null, false, false);
    this.place = place;
    this.fatal = fatal;
  }

  public Place place() {
    return place;
  }

  /** Whether reading must stop here, even in a part of the text that would be passed over. */
  public boolean isFatal() {
    return fatal;
  }

  /** The one that stands first in the text; either may be null. */
  public static ParseError first(ParseError one, ParseError other) {
    return one == null || (other != null && other.place.isBefore(one.place)) ? other : one;
  }
}
