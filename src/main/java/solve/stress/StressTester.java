package solve.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.stress.Findings.Counterexample;
import solve.stress.process.Failure;
import solve.stress.process.Note;
import solve.stress.process.Solution;
import solve.stress.process.Solution.Trial;

/** Tries a solution on puzzle after puzzle, up to its first failure. */
final class StressTester {
  /** So many cells go to one process, which keeps large boards from being made too early. */
  private static final int CELLS_PER_PROCESS = 1_500_000;

  private final Solution solution;
  private final Consumer<String> progress;
  private final Timings timings = new Timings();
  private final CounterexampleFinder reducer;
  private final SanitizerCheck sanitizers;
  private final JudgeLimitCheck limits;

  /** How many puzzles the plain build has got right. */
  private int passed;

  /** {@code limit} is the time that the solution has for each puzzle. */
  StressTester(StressGame game, Solution solution, Duration limit, Consumer<String> progress) {
    this.solution = solution;
    this.progress = progress;
    OverLimitShrinker overLimit = new OverLimitShrinker(game, solution, limit, timings, progress);
    reducer = new CounterexampleFinder(game, overLimit, progress);
    sanitizers = new SanitizerCheck(solution, limit);
    limits = new JudgeLimitCheck(game.judge(), solution);
  }

  /**
   * Tries the plain build first, and if that passes, what else a judge would.
   *
   * @param curated which puzzles, counted from 0, were chosen and not drawn at random
   * @param random without it, a failure is not shrunk
   */
  Findings run(Iterator<Puzzle> puzzles, IntPredicate curated, Optional<SeededRandom> random) {
    Optional<FailedRun> failed = Optional.empty();
    List<Puzzle> left = List.of();
    while ((puzzles.hasNext() || !left.isEmpty()) && failed.isEmpty()) {
      List<Puzzle> batch = left.isEmpty() ? nextBatch(puzzles) : left;
      int before = passed;
      failed = tryAll(batch, curated);
      left = batch.subList(passed - before, batch.size());
    }
    if (failed.isEmpty()) {
      progress.accept("passed; trying it as a judge would");
      failed = sanitizers.firstFailure();
    } else if (failed.get().failure().kind() == Failure.Kind.WRONG_ANSWER) {
      failed = Optional.of(sanitizers.findUndefinedBehaviour(failed.get()).orElse(failed.get()));
    }
    Optional<Counterexample> found = failed.map(first -> reducer.reduce(first, random));
    List<Note> notes = new ArrayList<>();
    if (found.isEmpty()) {
      limits.slowNote().ifPresent(notes::add);
      limits.stackNote().ifPresent(notes::add);
      sanitizers.note().ifPresent(notes::add);
    }
    solution.notes().stream()
        .filter(note -> found.isPresent() || !note.onlyOnFailure())
        .forEach(notes::add);
    return new Findings(failed.map(FailedRun::run).orElse(passed), timings, notes, found);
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

  private Optional<FailedRun> tryAll(List<Puzzle> batch, IntPredicate curated) {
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
      sanitizers.add(passed + 1, puzzle, time, curated.test(passed));
      passed++;
    }
    return trial.failure().map(failure -> FailedRun.of(passed + 1, solution, batch, trial));
  }
}
