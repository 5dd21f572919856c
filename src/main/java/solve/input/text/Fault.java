package solve.input.text;

/** A reason to refuse the input. Stages pass faults on as values, and the first is thrown. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Place place;

  Fault(Place place, String message) {
    super(message, null, false, false);
    this.place = place;
  }

  public Place place() {
    return place;
  }

  /** The one that stands first in the text; either may be null. */
  public static Fault first(Fault one, Fault other) {
    return one == null || (other != null && other.place.isBefore(one.place)) ? other : one;
  }
}
