package solve.stress.process;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.judge.Reason;
import solve.stress.process.Solution.Trial;
import solve.stress.process.Watchdog.RunState;

/** One run of a solution that gets a puzzle on standard input and prints the answer. */
final class ProgramRun implements AutoCloseable {
  private static final long BYTES_PER_POINT = 64;

  private final ProcessSolution solution;
  private final Puzzle puzzle;
  private final Watchdog watchdog;
  private final Capture out;

  ProgramRun(ProcessSolution solution, Puzzle puzzle) {
    this.solution = solution;
    this.puzzle = puzzle;
    watchdog = new Watchdog(solution);
    out = solution.workspace().captureOutput("solve.out");
  }

  @Override
  public void close() {
    out.close();
    watchdog.close();
  }

  /** Runs the program, and returns how long it took. */
  private Duration execute() {
    File in =
        solution.workspace().write("solve.in", stream -> solution.format().write(puzzle, stream));
    ProcessBuilder command =
        solution.command(List.of(puzzle)).redirectInput(in).redirectOutput(out.redirect());
    long start = System.nanoTime();
    long limit = solution.limits().time().toNanos();
    watchdog.run(
        command,
        () -> {
          if (isFlood()) {
            return RunState.DONE;
          }
          return System.nanoTime() - start < limit ? RunState.RUNNING : RunState.OVERDUE;
        });
    return Duration.ofNanos(System.nanoTime() - start);
  }

  Optional<String> output() {
    execute();
    return watchdog.exitCode().orElse(1) == 0 ? Optional.of(out.text()) : Optional.empty();
  }

  Trial run() {
    Duration time = execute();
    Optional<Failure> failure = failure();
    return new Trial(failure.isEmpty() ? List.of(time) : List.of(), failure);
  }

  private boolean isFlood() {
    long points = 2L * (puzzle.grid().rows() + puzzle.grid().cols());
    return out.length() > Capture.MOST_BYTES + BYTES_PER_POINT * points;
  }

  private Optional<Failure> failure() {
    List<Reason> reasons = new ArrayList<>();
    if (isFlood()) {
      reasons.add(
          new Reason("flood", "it printed more than " + (Capture.MOST_BYTES >> 20) + " MB"));
    } else if (watchdog.exitCode().orElse(1) == 0) {
      try {
        reasons.addAll(solution.judge().check(puzzle, out.reader()));
      } catch (IOException e) {
        throw Workspace.unusable(e);
      }
      if (reasons.isEmpty()) {
        return Optional.empty();
      }
    }
    String answer = out.text();
    // Java and Python exit with 0 when a thread other than the main one has crashed.
    if (reasons.isEmpty() || (!isFlood() && watchdog.errors().contains("Exception in thread "))) {
      return Optional.of(watchdog.failure(puzzle, answer, ""));
    }
    if (endsInAnswer(answer)) {
      reasons.add(
          new Reason(
              "stray",
              "hint: its last line is the right answer; print all else to standard error"));
    }
    return Optional.of(Failure.wrong(puzzle, answer, reasons, Transcript.lines(watchdog.errors())));
  }

  /** Whether the output would be right without all but its last line, or its words. */
  private boolean endsInAnswer(String output) {
    String last = output.strip().substring(output.strip().lastIndexOf('\n') + 1);
    String bare = last.substring(Math.max(last.lastIndexOf(':'), last.lastIndexOf('=')) + 1);
    boolean points = solution.judge().signature().givesPoints() && !bare.contains("[");
    return !points && !bare.isBlank() && solution.judge().check(puzzle, bare).isEmpty();
  }
}
