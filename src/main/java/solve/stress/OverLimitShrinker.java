package solve.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.stress.Findings.Counterexample;
import solve.stress.Findings.Counterexample.Diagnosis;
import solve.stress.process.Failure;
import solve.stress.process.Solution;
import solve.stress.process.Solution.Trial;

/**
 * Shrinks a failure in which time or memory ran out. Shrinking runs under lower limits, to be
 * quick. Only the final puzzle is run under the full limits, which tells an endless loop from a
 * slow solution.
 */
record OverLimitShrinker(
    StressGame game,
    Solution solution,
    Duration limit,
    Timings timings,
    Consumer<String> progress) {

  /** With two runs at the default time limit, a time-out takes about half a minute to report. */
  private static final Duration SHRINKING_TIME = Duration.ofSeconds(6);

  /** The short limit is this many times what such boards have taken, within these bounds. */
  private static final int MARGIN = 4;

  private static final Duration SHORTEST = Duration.ofMillis(250);
  private static final Duration LONGEST = Duration.ofSeconds(1);
  private static final Duration UNMEASURED = Duration.ofMillis(500);

  /** Boards up to this size take a solution no longer than it needs to start. */
  private static final int START_UP_CELLS = 25;

  /** On so few cells even a search of every route is soon over. */
  private static final int TINY_CELLS = 9;

  /** The solution with the short limit for a puzzle. */
  Solution withShortTimeout(Puzzle puzzle) {
    return solution.within(shortLimit(puzzle.size()));
  }

  private Duration shortLimit(Size size) {
    Duration wanted =
        timings
            .slowest(0, Math.max(START_UP_CELLS, size.cells()))
            .map(slowest -> slowest.time().multipliedBy(MARGIN))
            .orElse(UNMEASURED);
    return Collections.min(List.of(Collections.max(List.of(wanted, SHORTEST)), LONGEST, limit));
  }

  /**
   * Makes the counter-example for a failure under the full limits. {@code printed} is the output on
   * that puzzle alone.
   */
  Counterexample explain(Failure overLimit, List<String> printed, boolean shrink) {
    Failure first = overLimit.withOutput("", printed);
    Optional<Counterexample> small = shrink ? shrunk(first) : Optional.empty();
    return small.orElseGet(() -> diagnose(first, first.puzzle().size(), false));
  }

  /** A smaller puzzle on which the full limit runs out too. */
  private Optional<Counterexample> shrunk(Failure first) {
    // A solution that fills the memory in time also fills an eighth of it in a fifth of that time.
    Solution quick =
        first.isTimeOut()
            ? withShortTimeout(first.puzzle())
            : solution.within(limit.dividedBy(5)).withLessMemory();
    Duration budget = SHRINKING_TIME.multipliedBy(first.isTimeOut() ? 1 : 3);
    Shrinker shrinker =
        new Shrinker(game.generator(), smaller -> failureOf(quick, smaller), first, budget);
    Puzzle small = shrinker.shrinkFromTiniest().puzzle();
    boolean spent = shrinker.isSpent();
    // A large board that is left half shrunk shows no more than the first, and is not worth a wait.
    if (small.equals(first.puzzle()) || (spent && !isTiny(small))) {
      return Optional.empty();
    }
    Size found = first.puzzle().size();
    return failureOf(solution, small)
        .filter(again -> again.repeats(first))
        .map(late -> diagnose(late, found, spent));
  }

  /** Also records the time of a board that passes, for the table of how the time grows. */
  private Optional<Failure> failureOf(Solution limited, Puzzle puzzle) {
    progress.accept("over a limit; trying " + puzzle.size());
    Trial trial = limited.attempt(List.of(puzzle));
    trial.answerTimes().forEach(time -> timings.add(puzzle.size(), time));
    return trial.failure();
  }

  /** Adds to a time-out what may have caused it. */
  private Counterexample diagnose(Failure failure, Size found, boolean spent) {
    List<String> lines = new ArrayList<>();
    Diagnosis diagnosis = Diagnosis.NONE;
    if (failure.isTimeOut()) {
      SlownessCause cause = SlownessCause.of(game.judge(), solution, failure.puzzle(), limit);
      boolean endless = isFarTooLong(failure.puzzle()) && !cause.followsNum();
      if (endless && timings.largest().isEmpty()) {
        lines.add(
            "it finished no puzzle at all; does it never end, or need longer than this to start?");
      } else if (endless) {
        lines.add("on a board this small, it probably never ends");
        diagnosis = Diagnosis.NEVER_ENDS;
      }
      lines.addAll(cause.lines());
    }
    return new Counterexample(failure.followedBy(lines), found, List.of(), spent, diagnosis);
  }

  /** Whether the full limit is far more than a solution that ends could need on this puzzle. */
  private boolean isFarTooLong(Puzzle puzzle) {
    return isTiny(puzzle) && limit.compareTo(shortLimit(puzzle.size()).multipliedBy(2)) >= 0;
  }

  private static boolean isTiny(Puzzle puzzle) {
    return puzzle.size().cells() <= TINY_CELLS;
  }
}
