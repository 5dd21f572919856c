package solve.stress.process;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.output.Format;
import solve.stress.process.Executable.Capability;
import solve.support.Host;

/**
 * A solution that runs as a process.
 *
 * @param format how a whole program gets its puzzle
 * @param call writes the code that calls the function on a puzzle; empty for a whole program
 */
public record ProcessSolution(
    Workspace workspace,
    Judge judge,
    Format format,
    Executable executable,
    Optional<Function<Puzzle, String>> call,
    Limits limits,
    Mode mode)
    implements Solution {
  public enum Mode {
    PLAIN,
    /** A function is called for the next puzzle even after a wrong answer. */
    PAST_WRONG_ANSWERS,
    DEFAULT_STACK,
    /**
     * Only a sanitizer's report or a wrong answer counts, since a sanitizer needs extra time, stack
     * and memory.
     */
    SANITIZED
  }

  private static final int CALLS_PER_PROCESS = 1000;
  private static final int JUDGES_PUZZLES = 60;
  private static final int ROOM_TO_START = 128;

  @Override
  public Trial attempt(List<Puzzle> puzzles) {
    Trial trial = run(puzzles);
    Optional<Failure> failure =
        trial.failure().flatMap(found -> counted(found, trial.answerTimes().size()));
    return new Trial(trial.answerTimes(), failure, trial.wrongAnswers());
  }

  private Trial run(List<Puzzle> puzzles) {
    if (call.isPresent()) {
      try (FunctionRun run = new FunctionRun(this, puzzles)) {
        return run.run();
      }
    }
    try (ProgramRun run = new ProgramRun(this, puzzles.get(0))) {
      return run.run();
    }
  }

  /** The failure as it is reported, or nothing if it does not count against the solution. */
  private Optional<Failure> counted(Failure failure, int answered) {
    // A small leak would not matter over a judge's few tests, so the run goes on in a new process.
    if (answered >= JUDGES_PUZZLES && failure.kind() == Failure.Kind.OUT_OF_MEMORY) {
      return Optional.empty();
    }
    if (mode != Mode.SANITIZED) {
      return Optional.of(failure);
    }
    if (failure.kind() == Failure.Kind.WRONG_ANSWER) {
      String remark =
          "this is from the build with the sanitizers; is something read before it is set?";
      return Optional.of(failure.ledBy(remark));
    }
    return Optional.of(failure).filter(CrashClassifier::isSanitizerFinding);
  }

  ProcessBuilder command(List<Puzzle> puzzles) {
    int stack = mode == Mode.DEFAULT_STACK ? StackLimit.DEFAULT : StackLimit.megabytesFor(puzzles);
    return executable.command().apply(stack);
  }

  @Override
  public ProcessSolution within(Duration limit) {
    return with(executable, new Limits(limit, limits.megabytes()), mode);
  }

  @Override
  public Solution withLessMemory() {
    int least = Math.min(limits.megabytes(), ROOM_TO_START);
    return with(
        executable, new Limits(limits.time(), Math.max(least, limits.megabytes() / 8)), mode);
  }

  @Override
  public Solution pastWrongAnswers() {
    return with(executable, limits, Mode.PAST_WRONG_ANSWERS);
  }

  private ProcessSolution with(Executable other, Limits otherLimits, Mode otherMode) {
    return new ProcessSolution(workspace, judge, format, other, call, otherLimits, otherMode);
  }

  @Override
  public int puzzlesPerProcess() {
    return call.isPresent() ? CALLS_PER_PROCESS : 1;
  }

  @Override
  public Optional<Solution> sanitized() {
    return sanitized(Mode.SANITIZED);
  }

  private Optional<Solution> sanitized(Mode otherMode) {
    Limits roomy =
        new Limits(limits.time(), Math.max(limits.megabytes(), Limits.DEFAULT_MEGABYTES));
    return executable.sanitized().map(slow -> with(slow, roomy, otherMode));
  }

  @Override
  public Optional<Solution> onDefaultStack() {
    return executable.capabilities().contains(Capability.LARGE_STACK)
        ? Optional.of(with(executable, limits, Mode.DEFAULT_STACK))
        : Optional.empty();
  }

  /** Runs a crash once more in the build that can name its line. */
  @Override
  public Failure examine(Failure failure) {
    return sanitized(Mode.PLAIN)
        .filter(slow -> failure.kind() == Failure.Kind.CRASH)
        .flatMap(slow -> slow.attempt(List.of(failure.puzzle())).failure())
        .filter(again -> again.kind() == Failure.Kind.CRASH && again.reasons().size() > 1)
        .orElse(failure);
  }

  /** What a whole program prints for a puzzle, if it exits with 0 within its limits. */
  public Optional<String> outputFor(Puzzle puzzle) {
    try (ProgramRun run = new ProgramRun(this, puzzle)) {
      return run.output();
    }
  }

  /** Whether a whole program exits with 0 while its standard input is still open and empty. */
  public boolean endsWithoutInput() {
    long start = System.nanoTime();
    ProcessBuilder command = command(List.of());
    command.redirectOutput(ProcessBuilder.Redirect.DISCARD).redirectErrorStream(true);
    return workspace
        .runSolution(
            command,
            tree ->
                tree.residentMegabytes() <= limits.megabytes()
                    && System.nanoTime() - start < limits.time().toNanos())
        .equals(OptionalInt.of(0));
  }

  @Override
  public List<Note> notes() {
    List<Note> notes = new ArrayList<>(executable.notes());
    if (Host.THIS == Host.WINDOWS) {
      notes.add(new Note(Note.Kind.UNCHECKED, "memory is not measured on Windows"));
    }
    return notes;
  }
}
