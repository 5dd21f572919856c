package solve.practice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import solve.grid.Puzzle;
import solve.practice.Outcome.Counterexample;
import solve.practice.Solution.Trial;

/** Tries a solution on puzzle after puzzle, up to its first failure. */
public final class Stress {
  /** So many cells go to one process, which keeps large boards from being made too early. */
  private static final int CELLS_PER_PROCESS = 1_500_000;

  private final Solution solution;
  private final Consumer<String> progress;
  private final Timings timings = new Timings();
  private final Reducer reducer;
  private final MemoryCheck memory;
  private final JudgeLimits limits;

  /** How many puzzles have been tried, up to and with one that failed. */
  private int runs;

  /** {@code limit} is the time that the solution has for each puzzle. */
  public Stress(Exercise exercise, Solution solution, Duration limit, Consumer<String> progress) {
    this.solution = solution;
    this.progress = progress;
    TimeOuts timeOuts = new TimeOuts(exercise, solution, limit, timings, progress);
    reducer = new Reducer(exercise, timeOuts, progress);
    memory = new MemoryCheck(solution, limit);
    limits = new JudgeLimits(exercise, solution);
  }

  /** Without {@code dice} for it, a failure is not shrunk. */
  public Outcome run(Iterator<Puzzle> puzzles, Optional<Dice> dice) {
    Optional<Counterexample> found = Optional.empty();
    while (puzzles.hasNext() && found.isEmpty()) {
      found = tryAll(nextBatch(puzzles), dice);
    }
    List<Note> notes = new ArrayList<>();
    if (found.isEmpty()) {
      progress.accept("passed; trying it within a judge's limits");
      limits.slowNote().ifPresent(notes::add);
      limits.stackNote().ifPresent(notes::add);
      memory.note().ifPresent(notes::add);
    }
    notes.addAll(solution.notes());
    return new Outcome(runs, timings, notes, found);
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

  private Optional<Counterexample> tryAll(List<Puzzle> batch, Optional<Dice> dice) {
    progress.accept(
        batch.size() == 1
            ? "run " + (runs + 1) + ": " + batch.get(0).size()
            : "runs " + (runs + 1) + " to " + (runs + batch.size()));
    Trial trial = solution.attempt(batch);
    // A bad access goes first: it may be why the plain build went wrong, and it has a line.
    Optional<Fault> fault =
        memory.firstFault(batch, trial).or(() -> Fault.of(solution, batch, trial));
    int passed = fault.map(first -> batch.indexOf(first.puzzle())).orElse(batch.size());
    for (int i = 0; i < passed; i++) {
      timings.add(batch.get(i).size(), trial.passed().get(i));
      limits.add(batch.get(i), trial.passed().get(i));
    }
    runs += passed + (fault.isPresent() ? 1 : 0);
    return fault.map(first -> reducer.reduce(first, dice));
  }
}
