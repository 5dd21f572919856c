package solve.stress.process;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import solve.grid.Puzzle;
import solve.stress.process.Executable.Capability;
import solve.support.Wording;

/** Runs a solution's process within its limits, and tells how it ended. */
final class Watchdog implements AutoCloseable {
  /** Whether the process should go on, has run out of time, or has given all that is wanted. */
  enum RunState {
    RUNNING,
    OVERDUE,
    DONE
  }

  interface Observer {
    RunState poll() throws IOException;
  }

  private static final Duration TIME_FOR_DUMP = Duration.ofMillis(500);

  private final ProcessSolution solution;
  private final Capture errors;
  private OptionalInt exitCode = OptionalInt.empty();
  private boolean outOfMemory;
  private boolean tooManyProcesses;

  /** What standard error held when a stack dump was asked for; null before that. */
  private String errorsBeforeDump;

  private long dumpAsked;

  Watchdog(ProcessSolution solution) {
    this.solution = solution;
    errors = solution.workspace().captureOutput("solve.err");
  }

  @Override
  public void close() {
    errors.close();
  }

  void run(ProcessBuilder command, Observer observer) {
    command.redirectError(errors.redirect());
    exitCode = solution.workspace().runSolution(command, tree -> allows(tree, observer));
    if (errorsBeforeDump != null) {
      exitCode = OptionalInt.empty();
    }
  }

  private boolean allows(ProcessTree tree, Observer observer) throws IOException {
    errors.trimFlood();
    boolean fits = tree.residentMegabytes() <= solution.limits().megabytes();
    if (errorsBeforeDump != null) {
      return fits && line().isEmpty() && System.nanoTime() - dumpAsked < TIME_FOR_DUMP.toNanos();
    }
    tooManyProcesses =
        solution.workspace().sandbox().isPresent() && tree.size() > Sandbox.MOST_PROCESSES;
    outOfMemory = !fits && !tooManyProcesses;
    RunState state = outOfMemory || tooManyProcesses ? RunState.DONE : observer.poll();
    if (state == RunState.OVERDUE
        && solution.executable().capabilities().contains(Capability.STACK_DUMP)) {
      errorsBeforeDump = errors();
      dumpAsked = System.nanoTime();
      return tree.askForStackDump();
    }
    return state == RunState.RUNNING;
  }

  /** The exit code, or nothing if the watchdog stopped the process. */
  OptionalInt exitCode() {
    return exitCode;
  }

  boolean isOutOfMemory() {
    return outOfMemory;
  }

  boolean hasTooManyProcesses() {
    return tooManyProcesses;
  }

  /** What the solution has written to standard error. */
  String errors() {
    return errorsBeforeDump == null ? allErrors() : errorsBeforeDump;
  }

  private String allErrors() {
    return solution.executable().restoreNames().apply(errors.text());
  }

  /** The innermost line of the user's file in the stack dump. */
  private Optional<String> line() {
    String name = solution.executable().fileName();
    String all = errorsBeforeDump == null ? "" : allErrors();
    String dump = all.substring(all.startsWith(errors()) ? errors().length() : all.length() / 2);
    return Pattern.compile(Pattern.quote(name) + "(?:\", line |:)(\\d+)")
        .matcher(dump)
        .results()
        .map(frame -> Wording.escaped(name) + ":" + frame.group(1))
        .findFirst();
  }

  /** The failure of a process that did not answer a puzzle. */
  Failure failure(Puzzle puzzle, String answer, String prints) {
    if (exitCode.isPresent()) {
      Failure crash =
          solution.executable().crashes().classify(puzzle, exitCode.getAsInt(), errors());
      return crash.withOutput(answer, Transcript.lines(prints));
    }
    List<String> printed = Transcript.lines(prints + "\n" + errors());
    if (tooManyProcesses) {
      String reason = "it had more than " + Sandbox.MOST_PROCESSES + " processes at one time";
      return Failure.crash(puzzle, "processes", reason).withOutput("", printed);
    }
    if (outOfMemory) {
      String reason = "it took more than " + solution.limits().megabytes() + " MB of memory";
      return Failure.outOfMemory(puzzle, reason).withOutput("", printed);
    }
    return timeOut(puzzle, printed);
  }

  Failure timeOut(Puzzle puzzle, List<String> printed) {
    return Failure.timeOut(puzzle, solution.limits().time(), printed)
        .followedBy(line().map(line -> "at that moment it was at " + line).stream().toList());
  }
}
