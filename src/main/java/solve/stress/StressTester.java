package solve.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.stress.Findings.Counterexample;
import solve.stress.process.Note;
import solve.stress.process.Solution;
import solve.stress.process.Solution.Trial;

/** Tries a solution on puzzle after puzzle, up to its first failure or else to the end. */
final class StressTester {
  /**
   * One process gets at most this many cells, so that large boards are made only when their turn
   * comes.
   */
  private static final int CELLS_PER_PROCESS = 1_500_000;

  private final Solution solution;
  private final boolean keepGoing;
  private final Consumer<String> progress;
  private final Timings timings = new Timings();
  private final FailureReducer reducer;
  private final SanitizerCheck sanitizers;
  private final JudgeLimitCheck judgeLimitCheck;
  private final List<FailedRun> failures = new ArrayList<>();

  /** How many puzzles the plain build has had. */
  private int runs;

  /** {@code limit} is the time that the solution has for each puzzle. */
  StressTester(
      StressGame game,
      Solution solution,
      Duration limit,
      boolean keepGoing,
      Consumer<String> progress) {
    this.solution = solution;
    this.keepGoing = keepGoing;
    this.progress = progress;
    OverLimitShrinker overLimit = new OverLimitShrinker(game, solution, limit, timings, progress);
    reducer = new FailureReducer(game, overLimit, progress);
    sanitizers = new SanitizerCheck(solution, limit, keepGoing);
    judgeLimitCheck = new JudgeLimitCheck(game.judge(), solution);
  }

  /**
   * Runs the plain build on the puzzles. If it passes, the sanitizers, the time and the stack are
   * checked too.
   *
   * @param curated which puzzles, counted from 0, were chosen and not drawn at random
   * @param random the source of chance for shrinking; if it is empty, a failure is not shrunk
   */
  Findings run(Iterator<Puzzle> puzzles, IntPredicate curated, Optional<SeededRandom> random) {
    List<Puzzle> left = List.of();
    while ((puzzles.hasNext() || !left.isEmpty()) && goesOn()) {
      left = tryInOneProcess(left.isEmpty() ? nextBatch(puzzles) : left, curated);
    }
    if (goesOn()) {
      progress.accept("trying it as a judge would");
      failures.addAll(sanitizers.failures());
    }
    Optional<FailedRun> first = failures.stream().min(Comparator.comparing(FailedRun::run));
    Optional<Counterexample> found =
        first.map(sanitizers::findUndefinedBehaviour).map(failed -> reducer.reduce(failed, random));
    List<Note> notes = new ArrayList<>();
    if (found.isEmpty()) {
      judgeLimitCheck.slowNote().ifPresent(notes::add);
      judgeLimitCheck.stackNote().ifPresent(notes::add);
    }
    if (found.isEmpty() || keepGoing) {
      sanitizers.note().ifPresent(notes::add);
    }
    solution.notes().stream()
        .filter(note -> found.isPresent() || !note.onlyOnFailure())
        .forEach(notes::add);
    Optional<Findings.Score> score =
        Optional.of(new Findings.Score(runs - failures.size(), runs)).filter(all -> keepGoing);
    return new Findings(first.map(FailedRun::run).orElse(runs), score, timings, notes, found);
  }

  private boolean goesOn() {
    return keepGoing || failures.isEmpty();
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

  /** Returns the puzzles that the process did not come to. */
  private List<Puzzle> tryInOneProcess(List<Puzzle> batch, IntPredicate curated) {
    progress.accept(
        batch.size() == 1
            ? "run " + (runs + 1) + ": " + batch.get(0).size()
            : "runs " + (runs + 1) + " to " + (runs + batch.size()));
    Trial trial = (keepGoing ? solution.pastWrongAnswers() : solution).attempt(batch);
    int answered = trial.answerTimes().size();
    for (int i = 0; i < answered; i++) {
      Puzzle puzzle = batch.get(i);
      Duration time = trial.answerTimes().get(i);
      runs++;
      if (trial.wrongAnswers().containsKey(i)) {
        failures.add(
            new FailedRun(runs, solution, batch.subList(0, i), trial.wrongAnswers().get(i)));
      } else {
        timings.add(puzzle.size(), time);
        judgeLimitCheck.add(puzzle, time);
        sanitizers.add(runs, puzzle, time, curated.test(runs - 1));
      }
    }
    if (trial.failure().isPresent()) {
      failures.add(FailedRun.of(++runs, solution, batch, trial));
      answered++;
    }
    return batch.subList(answered, batch.size());
  }
}
