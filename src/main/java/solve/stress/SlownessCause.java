package solve.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.stress.process.Failure;
import solve.stress.process.Solution;
import solve.stress.process.Solution.Trial;

/**
 * What makes a puzzle take a solution long.
 *
 * @param followsNum whether the same board is quick with the least num
 */
record SlownessCause(List<String> lines, boolean followsNum) {
  /** A num below this cannot be what makes a solution slow. */
  private static final long LARGE_NUM = 1000;

  /** A run counts as quick if it is this many times faster. */
  private static final int CONTRAST = 5;

  /** Examines a puzzle on which the solution took at least {@code time}. */
  static SlownessCause of(Judge judge, Solution solution, Puzzle puzzle, Duration time) {
    List<String> lines = new ArrayList<>(List.of(judge.describe(puzzle)));
    if (puzzle.num() < LARGE_NUM) {
      return new SlownessCause(lines, false);
    }
    Duration quick = time.dividedBy(CONTRAST);
    Trial trial = solution.within(quick).attempt(List.of(new Puzzle(puzzle.grid(), 1)));
    for (Duration taken : trial.answerTimes()) {
      lines.add("with num 1 it ends in " + taken.toMillis() + " ms, so its time follows num");
    }
    if (trial.failure().filter(Failure::isTimeOut).isPresent()) {
      lines.add("even with num 1 it takes over " + quick.toMillis() + " ms");
    }
    return new SlownessCause(lines, !trial.answerTimes().isEmpty());
  }
}
