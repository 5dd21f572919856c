package solve.input;

import solve.grid.Puzzle;
import solve.grid.SolveException;

/**
 * A puzzle with the place where it was read.
 *
 * @param line where the grid starts in its source
 * @param numLine where its num was read, or 0 if it was not
 * @param amongText whether it was picked out of code or prose
 */
public record FoundPuzzle(
    Puzzle puzzle, String source, long line, long numLine, boolean amongText) {
  /** "FILE:LINE: " */
  public String label() {
    return source + ":" + line + ": ";
  }

  /** An error about the puzzle as a whole. */
  public SolveException error(String message) {
    return new SolveException(source + ":" + line + ":1: " + message);
  }

  /** What was read, as in "mine.py:12: 3x4 plate, num 4 from line 14". */
  public String summary() {
    String num = numLine == 0 ? "" : ", num " + puzzle.num() + " from line " + numLine;
    return label() + puzzle.size() + " " + puzzle.grid().alphabet().board() + num;
  }
}
