package solve.practice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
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

  /** How many puzzles the plain build has got right. */
  private int passed;

  /** {@code limit} is the time that the solution has for each puzzle. */
  public Stress(Exercise exercise, Solution solution, Duration limit, Consumer<String> progress) {
    this.solution = solution;
    this.progress = progress;
    TimeOuts timeOuts = new TimeOuts(exercise, solution, limit, timings, progress);
    reducer = new Reducer(exercise, timeOuts, progress);
    memory = new MemoryCheck(solution, limit);
    limits = new JudgeLimits(exercise, solution);
  }

  /**
   * Tries the plain build first, and if that passes, what else a judge would.
   *
   * @param curated which puzzles, counted from 0, were chosen and not drawn at random
   * @param dice without them, a failure is not shrunk
   */
  public Outcome run(Iterator<Puzzle> puzzles, IntPredicate curated, Optional<Dice> dice) {
    Optional<Fault> fault = Optional.empty();
    while (puzzles.hasNext() && fault.isEmpty()) {
      fault = tryAll(nextBatch(puzzles), curated);
    }
    if (fault.isEmpty()) {
      progress.accept("passed; trying it as a judge would");
      fault = memory.firstFault();
    } else if (fault.get().failure().kind() == Failure.Kind.WRONG_ANSWER) {
      fault = Optional.of(memory.behind(fault.get()).orElse(fault.get()));
    }
    Optional<Counterexample> found = fault.map(first -> reducer.reduce(first, dice));
    List<Note> notes = new ArrayList<>();
    if (found.isEmpty()) {
      limits.slowNote().ifPresent(notes::add);
      limits.stackNote().ifPresent(notes::add);
      memory.note().ifPresent(notes::add);
    }
    notes.addAll(solution.notes());
    return new Outcome(fault.map(Fault::run).orElse(passed), timings, notes, found);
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

  private Optional<Fault> tryAll(List<Puzzle> batch, IntPredicate curated) {
    progress.accept(
        batch.size() == 1
            ? "run " + (passed + 1) + ": " + batch.get(0).size()
            : "runs " + (passed + 1) + " to " + (passed + batch.size()));
    Trial trial = solution.attempt(batch);
    for (int i = 0; i < trial.passed().size(); i++) {
      Puzzle puzzle = batch.get(i);
      Duration time = trial.passed().get(i);
      timings.add(puzzle.size(), time);
      limits.add(puzzle, time);
      memory.add(passed + 1, puzzle, time, curated.test(passed));
      passed++;
    }
    return trial.failure().map(failure -> Fault.of(passed + 1, solution, batch, trial));
  }
}
