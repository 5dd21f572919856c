package solve.input.text;

/** A place in an input file, counted in characters from 1. */
public record Place(long line, long column) {
  public Place plus(int characters) {
    return new Place(line, column + characters);
  }

  public boolean isBefore(Place other) {
    return line < other.line || (line == other.line && column < other.column);
  }

  public Fault fault(String message) {
    return new Fault(this, message);
  }
}
