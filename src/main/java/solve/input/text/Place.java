package solve.input.text;

/** A place in an input file, counted in characters from 1. */
public record Place(long line, long column) implements Comparable<Place> {
  public Place plus(int characters) {
    return new Place(line, column + characters);
  }

  public boolean isBefore(Place other) {
    return compareTo(other) < 0;
  }

  @Override
  public int compareTo(Place other) {
    return line == other.line ? Long.compare(column, other.column) : Long.compare(line, other.line);
  }

  public Fault fault(String message) {
    return new Fault(this, message);
  }
}
