package solve.practice;

import java.util.List;
import solve.grid.Puzzle;

/**
 * How a solution failed on a puzzle.
 *
 * @param output the start of what it printed
 * @param reasons a line each
 */
public record Failure(Puzzle puzzle, Kind kind, String output, List<String> reasons) {
  /** Shrinking keeps the kind, so that it does not wander from one mistake to another. */
  public enum Kind {
    WRONG_ANSWER,
    CRASH,
    TIME_OUT
  }
}
