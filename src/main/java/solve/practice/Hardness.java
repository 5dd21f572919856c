package solve.practice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import solve.grid.Puzzle;
import solve.practice.Solution.Trial;

/**
 * What makes a puzzle take a solution long.
 *
 * @param followsNum whether the same board is quick with the least num
 */
record Hardness(List<String> lines, boolean followsNum) {
  /** A smaller num costs no time worth telling, even if every walk runs it out. */
  private static final long LARGE_NUM = 1000;

  /** Quick is this many times faster. */
  private static final int CONTRAST = 5;

  /** For a puzzle that took the solution at least this {@code time}. */
  static Hardness of(Exercise exercise, Solution solution, Puzzle puzzle, Duration time) {
    List<String> lines = new ArrayList<>(List.of(exercise.describe(puzzle)));
    if (puzzle.num() < LARGE_NUM) {
      return new Hardness(lines, false);
    }
    Duration quick = time.dividedBy(CONTRAST);
    Trial trial = solution.within(quick).attempt(List.of(new Puzzle(puzzle.grid(), 1)));
    for (Duration taken : trial.passed()) {
      lines.add("with num 1 it ends in " + taken.toMillis() + " ms, so its time follows num");
    }
    if (trial.failure().filter(Failure::isTimeOut).isPresent()) {
      lines.add("even with num 1 it takes over " + quick.toMillis() + " ms");
    }
    return new Hardness(lines, !trial.passed().isEmpty());
  }
}
