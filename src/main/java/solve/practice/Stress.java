package solve.practice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.grid.Wording;
import solve.practice.Outcome.Counterexample;
import solve.practice.Outcome.Timing;
import solve.practice.Solution.Trial;

/** Tries a solution on puzzle after puzzle, and turns its first failure into a counter-example. */
public final class Stress {
  /** So many cells go to one process, which keeps large boards from being made too early. */
  private static final int CELLS_PER_PROCESS = 1_500_000;

  private static final int MOST_SUSPECTS = 12;

  private final Exercise exercise;
  private final Solution solution;
  private final Consumer<String> progress;
  private int runs;
  private Size largest;
  private Timing slowest;

  public Stress(Exercise exercise, Solution solution, Consumer<String> progress) {
    this.exercise = exercise;
    this.solution = solution;
    this.progress = progress;
  }

  /** Without {@code dice} for it, a failure is not shrunk. */
  public Outcome run(Iterator<Puzzle> puzzles, Optional<Dice> dice) {
    Optional<Counterexample> found = Optional.empty();
    while (puzzles.hasNext() && found.isEmpty()) {
      List<Puzzle> batch = nextBatch(puzzles);
      progress.accept("run " + (runs + 1) + ": " + batch.get(0).size());
      Trial trial = solution.attempt(batch);
      for (int i = 0; i < trial.passed().size(); i++) {
        note(batch.get(i).size(), trial.passed().get(i));
      }
      runs += trial.passed().size() + (trial.failure().isPresent() ? 1 : 0);
      found =
          trial
              .failure()
              .map(failure -> reduce(failure, batch.subList(0, trial.passed().size()), dice));
    }
    return new Outcome(runs, Optional.ofNullable(largest), Optional.ofNullable(slowest), found);
  }

  private List<Puzzle> nextBatch(Iterator<Puzzle> puzzles) {
    List<Puzzle> batch = new ArrayList<>();
    long cells = 0;
    while (puzzles.hasNext()
        && batch.size() < solution.puzzlesPerProcess()
        && cells < CELLS_PER_PROCESS) {
      batch.add(puzzles.next());
      cells += batch.get(batch.size() - 1).size().cells();
    }
    return batch;
  }

  private void note(Size size, Duration time) {
    largest = largest == null || size.cells() > largest.cells() ? size : largest;
    slowest =
        slowest == null || time.compareTo(slowest.time()) > 0 ? new Timing(size, time) : slowest;
  }

  /** Runs a failure again in a new process: if it passes there, {@code earlier} is to blame. */
  private Counterexample reduce(Failure first, List<Puzzle> earlier, Optional<Dice> dice) {
    Puzzle puzzle = first.puzzle();
    List<Puzzle> after = List.of();
    Optional<Failure> again =
        solution.puzzlesPerProcess() == 1 ? Optional.of(first) : failureOf(after, puzzle);
    if (again.isEmpty() && !earlier.isEmpty()) {
      after = culprits(earlier, puzzle);
      again = failureOf(after, puzzle);
    }
    if (again.isEmpty()) {
      String remark =
          "it did not fail when run again, so it depends on chance, timing or memory that was never set";
      return new Counterexample(first.ledBy(remark), puzzle.size(), List.of(), 0, false);
    }
    List<Puzzle> before = after;
    Shrinker shrinker =
        new Shrinker(exercise, smaller -> failureOnlyAfter(before, smaller), again.get());
    Failure failure = dice.map(shrinker::shrink).orElse(again.get());
    failure =
        before.isEmpty()
            ? solution.examine(failure)
            : failure.ledBy(
                "state is left over between calls: this is right in a new process, and fails after "
                    + Wording.count(before.size(), "earlier puzzle")
                    + "; reset global and static variables at the start of each call");
    return new Counterexample(failure, puzzle.size(), before, shrinker.runs(), shrinker.isSpent());
  }

  /** As few of the earlier puzzles as still make this one fail: one if possible. */
  private List<Puzzle> culprits(List<Puzzle> earlier, Puzzle puzzle) {
    List<Puzzle> all = earlier;
    for (int span = all.size() / 2;
        span > 0 && all.size() > 1;
        span = Math.min(span / 2, all.size() / 2)) {
      for (int from = 0; from < all.size() && all.size() > 1 && from / span < MOST_SUSPECTS; ) {
        List<Puzzle> fewer = new ArrayList<>(all);
        fewer.subList(from, Math.min(all.size(), from + span)).clear();
        boolean fails = !fewer.isEmpty() && failureOf(fewer, puzzle).isPresent();
        all = fails ? fewer : all;
        from += fails ? 0 : span;
      }
    }
    return all;
  }

  private Optional<Failure> failureOnlyAfter(List<Puzzle> before, Puzzle puzzle) {
    return failureOf(before, puzzle)
        .filter(failure -> before.isEmpty() || failureOf(List.of(), puzzle).isEmpty());
  }

  private Optional<Failure> failureOf(List<Puzzle> before, Puzzle puzzle) {
    progress.accept("failed; trying " + puzzle.size());
    Trial trial = solution.attempt(Stream.concat(before.stream(), Stream.of(puzzle)).toList());
    return trial.failure().filter(failure -> trial.passed().size() == before.size());
  }
}
