package solve.input;

import solve.grid.Puzzle;
import solve.support.SolveException;

/**
 * A puzzle with the place where it was read.
 *
 * @param line where the grid starts in its source
 */
public record FoundPuzzle(Puzzle puzzle, String source, long line) {
  /** "FILE:LINE: " */
  public String label() {
    return source + ":" + line + ": ";
  }

  /** An error about the puzzle as a whole. */
  public SolveException error(String message) {
    return new SolveException(source + ":" + line + ":1: " + message);
  }
}
