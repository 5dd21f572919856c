package solve.practice.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.practice.Failure;
import solve.practice.Note;
import solve.practice.Solution;

/** A build, the way to call it, and the conditions under which it is tried. */
public record BuiltSolution(Build build, Caller caller, Duration timeout, Mode mode)
    implements Solution {
  enum Mode {
    PLAIN,
    DEFAULT_STACK,
    /** Only a bad memory access counts: a sanitizer takes time and stack of its own. */
    MEMORY_CHECK
  }

  public BuiltSolution(Build build, Caller caller, Duration timeout) {
    this(build, caller, timeout, Mode.PLAIN);
  }

  @Override
  public Trial attempt(List<Puzzle> puzzles) {
    int stack = mode == Mode.DEFAULT_STACK ? Build.DEFAULT_STACK : Build.stackFor(puzzles);
    Trial trial = caller.attempt(build, build.command(stack), puzzles, timeout);
    trial.failure().ifPresent(failure -> Blame.requireOwn(failure, build));
    return mode == Mode.MEMORY_CHECK
        ? new Trial(trial.passed(), trial.failure().filter(Blame::isBadAccess))
        : trial;
  }

  @Override
  public Solution within(Duration limit) {
    return new BuiltSolution(build, caller, limit, mode);
  }

  @Override
  public int puzzlesPerProcess() {
    return caller.puzzlesPerProcess();
  }

  @Override
  public List<Note> notes() {
    return build.notes();
  }

  @Override
  public Optional<Solution> checked() {
    return build
        .sanitized()
        .map(slow -> new BuiltSolution(slow, caller, timeout, Mode.MEMORY_CHECK));
  }

  @Override
  public Optional<Solution> onDefaultStack() {
    return build.raisesStack()
        ? Optional.of(new BuiltSolution(build, caller, timeout, Mode.DEFAULT_STACK))
        : Optional.empty();
  }

  /** Runs a crash once more in the build that can name its line. */
  @Override
  public Failure examine(Failure failure) {
    if (failure.kind() != Failure.Kind.CRASH) {
      return failure;
    }
    return build
        .sanitized()
        .map(slow -> new BuiltSolution(slow, caller, timeout))
        .flatMap(slow -> slow.attempt(List.of(failure.puzzle())).failure())
        .filter(again -> again.kind() == Failure.Kind.CRASH && again.reasons().size() > 1)
        .orElse(failure);
  }

  @Override
  public Optional<String> call(Puzzle puzzle) {
    return caller.call(puzzle);
  }
}
