package solve.stress.process;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.judge.Reason;
import solve.stress.process.Solution.Trial;
import solve.stress.process.Watchdog.RunState;
import solve.support.SolveException;

/**
 * One run of our driver, which calls the judge's function for many puzzles.
 *
 * <p>The driver reads the file {@code ../solve.puzzles}: for each a line of its number of rows and
 * the function's numbers, then its rows. To the file {@code ../solve.answers} it writes {@code
 * ready} once the solution is loaded, and then for each puzzle a line of the microseconds taken and
 * the answer. That leaves the standard streams to the solution. If loading fails, standard error
 * says why.
 */
final class FunctionRun {
  /** The driver's own work is not the solution's. */
  private static final Duration GRACE = Duration.ofMillis(500);

  /** Of the calls since the last look, a quicker one did not fill the memory. */
  private static final Duration TIME_TO_FILL = Duration.ofMillis(5);

  private final ProcessSolution solution;
  private final Watchdog watchdog;
  private final List<Puzzle> puzzles;
  private final List<Duration> times = new ArrayList<>();
  private final Map<Integer, Failure> wrongAnswers = new HashMap<>();
  private final StringBuilder unread = new StringBuilder();
  private long lastLine;
  private boolean ready;

  /** Whether the latest answer took too much time or memory. */
  private boolean overLimit;

  private String answer = "";
  private List<Reason> reasons = List.of();

  FunctionRun(ProcessSolution solution, List<Puzzle> puzzles) {
    this.solution = solution;
    this.puzzles = puzzles;
    watchdog = new Watchdog(solution);
  }

  Trial run() {
    Workspace workspace = solution.workspace();
    File out = workspace.write("solve.out", "");
    workspace.write("solve.puzzles", this::writePuzzles);
    // Prints are shown for one puzzle only, and among many they would just cost time.
    ProcessBuilder command =
        solution
            .command(puzzles)
            .redirectInput(workspace.write("solve.in", ""))
            .redirectOutput(puzzles.size() > 2 ? Redirect.DISCARD : Redirect.appendTo(out));
    try (InputStream answers = new FileInputStream(workspace.write("solve.answers", ""))) {
      lastLine = System.nanoTime();
      watchdog.run(
          command,
          () -> {
            Transcript.limit(out);
            return readAnswers(answers);
          });
      // An answer that comes while the stack is being dumped has a time past the limit.
      readAnswers(answers);
    } catch (IOException e) {
      throw Workspace.unusable(e);
    }
    boolean passed = times.size() == puzzles.size();
    return new Trial(
        times,
        passed ? Optional.empty() : Optional.of(failure(Transcript.read(out))),
        wrongAnswers);
  }

  private void writePuzzles(OutputStream out) throws IOException {
    for (Puzzle puzzle : puzzles) {
      StringBuilder header = new StringBuilder().append(puzzle.grid().rows());
      solution.judge().numbers(puzzle).forEach(number -> header.append(' ').append(number));
      out.write(header.append('\n').toString().getBytes(US_ASCII));
      for (int row = 0; row < puzzle.grid().rows(); row++) {
        out.write((puzzle.grid().text(row) + "\n").getBytes(US_ASCII));
      }
    }
  }

  /** Judges the answers that have been written, up to the first that is wrong or late. */
  private RunState readAnswers(InputStream in) throws IOException {
    unread.append(new String(in.readNBytes(in.available()), UTF_8));
    int from = 0;
    for (int end = unread.indexOf("\n");
        end >= 0 && wantsMore();
        end = unread.indexOf("\n", from)) {
      if (ready) {
        judge(unread.substring(from, end));
      }
      ready = true;
      from = end + 1;
      lastLine = System.nanoTime();
    }
    unread.delete(0, from);
    boolean overdue = System.nanoTime() - lastLine > limit().plus(GRACE).toNanos();
    return !wantsMore() ? RunState.DONE : overdue ? RunState.OVERDUE : RunState.RUNNING;
  }

  private Duration limit() {
    return ready ? solution.limits().time() : solution.limits().timeToLoad();
  }

  private boolean wantsMore() {
    return reasons.isEmpty() && !overLimit && times.size() < puzzles.size();
  }

  private void judge(String line) {
    int space = line.indexOf(' ');
    Duration time = Duration.ofNanos(1000 * Long.parseLong(line.substring(0, space)));
    overLimit =
        time.compareTo(watchdog.isOutOfMemory() ? TIME_TO_FILL : solution.limits().time()) > 0;
    // On Windows, a driver ends its lines with CR LF.
    answer = line.substring(space + 1).stripTrailing().replace(", ", ",");
    reasons = solution.judge().signature().checkResult(answer);
    if (reasons.isEmpty()) {
      reasons = solution.judge().check(puzzles.get(times.size()), answer);
    }
    if (!reasons.isEmpty() && solution.mode() == ProcessSolution.Mode.PAST_WRONG_ANSWERS) {
      wrongAnswers.put(
          times.size(), Failure.wrong(puzzles.get(times.size()), answer, reasons, List.of()));
      reasons = List.of();
      overLimit = false;
    }
    if (reasons.isEmpty() && !overLimit) {
      times.add(time);
    }
  }

  private Failure failure(String prints) {
    Puzzle puzzle = puzzles.get(times.size());
    if (!ready && !watchdog.isOutOfMemory()) {
      String why =
          watchdog.exitCode().isEmpty()
              ? "its top level was still running after " + limit().toSeconds() + " s"
              : watchdog.errors();
      throw new SolveException(
          solution.executable().fileName() + " cannot be loaded", Transcript.lines(why));
    }
    List<String> printed = Transcript.lines(prints + "\n" + watchdog.errors());
    if (!reasons.isEmpty()) {
      return Failure.wrong(puzzle, answer, reasons, printed);
    }
    return overLimit && !watchdog.isOutOfMemory()
        ? watchdog.timeOut(puzzle, printed)
        : watchdog.failure(puzzle, "", prints);
  }
}
