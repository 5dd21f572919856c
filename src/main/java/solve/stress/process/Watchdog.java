package solve.stress.process;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import solve.grid.Puzzle;
import solve.stress.process.Executable.Capability;
import solve.support.Wording;

/** Runs a solution's process within its limits, and tells how it ended. */
final class Watchdog {
  /** What the caller makes of the process so far. */
  enum RunState {
    RUNNING,
    OVERDUE,
    DONE
  }

  interface Observer {
    RunState look() throws IOException;
  }

  private static final Duration TIME_FOR_DUMP = Duration.ofMillis(500);

  private final ProcessSolution solution;
  private final File errors;
  private OptionalInt exitCode = OptionalInt.empty();
  private boolean outOfMemory;

  /** What standard error held when a stack dump was asked for; null before that. */
  private String errorsBeforeDump;

  private long dumpAsked;

  Watchdog(ProcessSolution solution) {
    this.solution = solution;
    errors = solution.workspace().write("solve.err", "");
  }

  void run(ProcessBuilder command, Observer observer) {
    command.redirectError(Redirect.appendTo(errors));
    exitCode =
        solution
            .workspace()
            .run(command, "", Workspace.POLL_MILLIS, tree -> allows(tree, observer));
    if (errorsBeforeDump != null) {
      exitCode = OptionalInt.empty();
    }
  }

  private boolean allows(ProcessTree tree, Observer observer) throws IOException {
    Transcript.limit(errors);
    boolean fits = tree.residentMegabytes() <= solution.limits().megabytes();
    if (errorsBeforeDump != null) {
      return fits && line().isEmpty() && System.nanoTime() - dumpAsked < TIME_FOR_DUMP.toNanos();
    }
    outOfMemory = !fits;
    RunState state = fits ? observer.look() : RunState.DONE;
    if (state == RunState.OVERDUE
        && solution.executable().capabilities().contains(Capability.STACK_DUMP)) {
      errorsBeforeDump = errors();
      dumpAsked = System.nanoTime();
      return tree.askForStackDump();
    }
    return state == RunState.RUNNING;
  }

  /** Nothing if it was stopped. */
  OptionalInt exitCode() {
    return exitCode;
  }

  boolean isOutOfMemory() {
    return outOfMemory;
  }

  /** What the solution has written to standard error. */
  String errors() {
    return errorsBeforeDump == null ? allErrors() : errorsBeforeDump;
  }

  private String allErrors() {
    return solution.executable().restoreNames().apply(Transcript.read(errors));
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
          CrashClassifier.classify(
              puzzle, exitCode.getAsInt(), errors(), solution.executable().isMissing());
      return crash.withOutput(answer, Transcript.lines(prints));
    }
    List<String> printed = Transcript.lines(prints + "\n" + errors());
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
