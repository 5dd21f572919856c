package solve.practice;

import java.util.List;

/**
 * How a solution failed on a problem.
 *
 * @param output the start of what it printed
 * @param reasons a line each
 */
public record Failure(Problem problem, Kind kind, String output, List<String> reasons) {
  /** Shrinking keeps the kind, so that it does not wander from one mistake to another. */
  public enum Kind {
    WRONG_ANSWER,
    CRASH,
    TIME_OUT
  }
}
