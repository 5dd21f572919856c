package solve.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import solve.grid.Puzzle;
import solve.stress.process.Failure;
import solve.stress.process.Note;
import solve.stress.process.Solution;
import solve.stress.process.Solution.Trial;
import solve.support.Wording;

/**
 * Runs puzzles that passed once more, in the build with the sanitizers. It runs all the curated
 * puzzles, and then as many of the small random ones as fit in a short time.
 */
final class SanitizerCheck {
  private record Passed(int run, Puzzle puzzle) {}

  /** The sanitized build may be this many times slower than the plain one. */
  private static final int SLOWDOWN = 10;

  /** Give up after 10 inconclusive runs, in which it lacked time or room. */
  private static final int MOST_STOPS = 10;

  private static final int MOST_OTHERS = 1000;
  private static final Duration TIME_FOR_OTHERS = Duration.ofMillis(100);

  private final Solution solution;
  private final Duration quickEnough;
  private final boolean keepGoing;
  private final List<Passed> curated = new ArrayList<>();
  private final List<Passed> others = new ArrayList<>();

  /** The sanitized build's shortest time on any puzzle. */
  private Duration quickest = TIME_FOR_OTHERS;

  /** How often the build has stopped with no verdict. */
  private int stops;

  /**
   * How many puzzles the sanitized build did not finish, or was not given because they were too
   * slow.
   */
  private int unchecked;

  SanitizerCheck(Solution solution, Duration limit, boolean keepGoing) {
    this.solution = solution;
    this.keepGoing = keepGoing;
    quickEnough = limit.dividedBy(SLOWDOWN);
  }

  void add(int run, Puzzle passed, Duration time, boolean isCurated) {
    if (time.compareTo(quickEnough) > 0) {
      unchecked++;
    } else if (isCurated) {
      curated.add(new Passed(run, passed));
    } else if (others.size() < MOST_OTHERS) {
      others.add(new Passed(run, passed));
    }
  }

  /**
   * Replaces a wrong answer by the undefined behaviour that caused it, if any, since that has a
   * line number.
   */
  FailedRun findUndefinedBehaviour(FailedRun failed) {
    if (failed.failure().kind() != Failure.Kind.WRONG_ANSWER) {
      return failed;
    }
    return failuresOn(List.of(new Passed(failed.run(), failed.failure().puzzle()))).stream()
        .filter(found -> found.failure().kind() == Failure.Kind.CRASH)
        .findFirst()
        .orElse(failed);
  }

  /** The first failure in the sanitized build, or all failures under --keep-going. */
  List<FailedRun> failures() {
    List<FailedRun> found = failuresOn(curated);
    return found.isEmpty() ? failuresOn(affordable()) : found;
  }

  /**
   * The random puzzles that fit in the time. Even a tiny board is slow if the object has 100 MB, or
   * needs a new process.
   */
  private List<Passed> affordable() {
    long count = TIME_FOR_OTHERS.toNanos() / Math.max(1, quickest.toNanos());
    return others.stream().limit(count).toList();
  }

  private List<FailedRun> failuresOn(List<Passed> all) {
    List<FailedRun> found = new ArrayList<>();
    Solution build = solution.sanitized().orElse(null);
    int next = 0;
    while (build != null
        && next < all.size()
        && stops < MOST_STOPS
        && (keepGoing || found.isEmpty())) {
      List<Puzzle> batch =
          all.stream().skip(next).limit(build.puzzlesPerProcess()).map(Passed::puzzle).toList();
      Trial trial = build.attempt(batch);
      quickest =
          trial.answerTimes().stream().reduce(quickest, BinaryOperator.minBy(Duration::compareTo));
      next += trial.answerTimes().size();
      if (trial.failure().isPresent()) {
        found.add(FailedRun.of(all.get(next++).run(), build, batch, trial));
      } else if (trial.answerTimes().size() < batch.size()) {
        stops++;
        unchecked++;
        next++;
      }
    }
    unchecked += all.size() - next;
    return found;
  }

  Optional<Note> note() {
    if (unchecked == 0 || solution.sanitized().isEmpty()) {
      return Optional.empty();
    }
    String text = " could not be run in the slower build that has the sanitizers";
    return Optional.of(new Note(Note.Kind.UNCHECKED, Wording.count(unchecked, "puzzle") + text));
  }
}
