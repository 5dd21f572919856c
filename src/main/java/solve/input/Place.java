package solve.input;

import solve.grid.SolveException;

/** A place in an input file, counted in characters from 1. */
record Place(String source, long line, long column) {
  Place plus(int characters) {
    return new Place(source, line, column + characters);
  }

  SolveException error(String message) {
    return new SolveException(source + ":" + line + ":" + column + ": " + message);
  }
}
