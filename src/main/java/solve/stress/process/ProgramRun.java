package solve.stress.process;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import solve.grid.Puzzle;
import solve.judge.Reason;
import solve.stress.process.Solution.Trial;
import solve.stress.process.Watchdog.RunState;

/** One run of a solution that gets a puzzle on standard input and prints the answer. */
final class ProgramRun implements AutoCloseable {
  private static final long BYTES_PER_POINT = 64;
  private static final Pattern THREAD_CRASH =
      Pattern.compile("(?m)Exception in thread \"|^Exception in thread .*:$");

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
    if (reasons.isEmpty() || (!isFlood() && THREAD_CRASH.matcher(watchdog.errors()).find())) {
      return Optional.of(watchdog.failure(puzzle, answer, ""));
    }
    strayTextHint(answer).ifPresent(hint -> reasons.add(new Reason("stray", "hint: " + hint)));
    return Optional.of(Failure.wrong(puzzle, answer, reasons, Transcript.lines(watchdog.errors())));
  }

  /** What to say if a wrong output ends in the right answer. */
  private Optional<String> strayTextHint(String output) {
    String lastLine = output.strip().substring(output.strip().lastIndexOf('\n') + 1);
    String ending =
        lastLine.substring(Math.max(lastLine.lastIndexOf(':'), lastLine.lastIndexOf('=')) + 1);
    // Words have no launch point in them, so they would pass for an empty answer.
    boolean mayBeAnswer =
        !ending.isBlank() && (!solution.judge().signature().givesPoints() || ending.contains("["));
    if (!mayBeAnswer || !solution.judge().check(puzzle, ending).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        ending.equals(lastLine)
            ? "its last line is the right answer; print all else to standard error"
            : "the right answer follows a label or a prompt for input; print only the answer");
  }
}
