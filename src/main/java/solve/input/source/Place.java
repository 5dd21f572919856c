package solve.input.source;

/** A place in an input file, counted in characters from 1. */
public record Place(long line, long column) {
  public Place plus(int characters) {
    return new Place(line, column + characters);
  }

  boolean isBefore(Place other) {
    return line == other.line ? column < other.column : line < other.line;
  }

  public ParseError error(String message) {
    return new ParseError(this, message, ParseError.Kind.ORDINARY);
  }

  public ParseError fatalError(String message) {
    return new ParseError(this, message, ParseError.Kind.FATAL);
  }

  @Override
  public String toString() {
    return line + ":" + column;
  }
}
