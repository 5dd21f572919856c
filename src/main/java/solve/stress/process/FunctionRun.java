package solve.stress.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.grid.Puzzle;
import solve.grid.Size;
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
 * says why. The solution can write to the answers file too, so every line of it is checked.
 */
final class FunctionRun implements AutoCloseable {
  /** The driver's own work is not the solution's. */
  private static final Duration GRACE = Duration.ofMillis(500);

  /** Out-of-memory is blamed on the first call since the last poll that took longer than this. */
  private static final Duration TIME_TO_FILL = Duration.ofMillis(5);

  private static final Pattern ANSWER_LINE = Pattern.compile("(\\d{1,15}) (.*)", Pattern.DOTALL);

  /** The longest line of the answers file: this many bytes, and some for each cell of the rim. */
  private static final int LONGEST_LINE = 1 << 20;

  private static final int BYTES_PER_RIM_CELL = 32;
  private static final int CHUNK = 1 << 16;

  private final ProcessSolution solution;
  private final Watchdog watchdog;
  private final List<Puzzle> puzzles;
  private final List<Duration> times = new ArrayList<>();
  private final Map<Integer, Failure> wrongAnswers = new HashMap<>();
  private final StringBuilder unread = new StringBuilder();
  private final Capture out;
  private final Capture answers;

  /** How many bytes of the answers file have been read. */
  private long offset;

  private long lastLine;
  private boolean ready;

  /** Whether the latest answer took too much time or memory. */
  private boolean overLimit;

  /** Whether the answers file has a line that the driver cannot have written. */
  private boolean garbled;

  private String answer = "";
  private List<Reason> reasons = List.of();

  FunctionRun(ProcessSolution solution, List<Puzzle> puzzles) {
    this.solution = solution;
    this.puzzles = puzzles;
    watchdog = new Watchdog(solution);
    out = solution.workspace().captureOutput("solve.out");
    answers = solution.workspace().captureAnswers();
  }

  @Override
  public void close() {
    answers.close();
    out.close();
    watchdog.close();
  }

  Trial run() {
    Workspace workspace = solution.workspace();
    workspace.write("solve.puzzles", this::writePuzzles);
    // The report shows the prints for one puzzle, or for one and the earlier puzzle that makes it
    // fail.
    ProcessBuilder command =
        solution
            .command(puzzles)
            .redirectInput(workspace.write("solve.in", ""))
            .redirectOutput(puzzles.size() > 2 ? Redirect.DISCARD : out.redirect());
    lastLine = System.nanoTime();
    watchdog.run(
        command,
        () -> {
          out.trimFlood();
          return readAnswers();
        });
    // The last answers come after the last poll. One that came during a stack dump is past the
    // limit.
    readAnswers();
    boolean passed = times.size() == puzzles.size();
    return new Trial(
        times, passed ? Optional.empty() : Optional.of(failure(out.text())), wrongAnswers);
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
  private RunState readAnswers() {
    while (wantsMore() && offset < answers.length()) {
      byte[] chunk = answers.read(offset, CHUNK);
      offset += chunk.length;
      unread.append(new String(chunk, ISO_8859_1));
      readLines();
    }
    if (!wantsMore()) {
      return RunState.DONE;
    }
    boolean overdue = System.nanoTime() - lastLine > limit().plus(GRACE).toNanos();
    return overdue ? RunState.OVERDUE : RunState.RUNNING;
  }

  private void readLines() {
    int from = 0;
    for (int end = unread.indexOf("\n");
        end >= 0 && wantsMore();
        end = unread.indexOf("\n", from)) {
      // On Windows, a driver ends its lines with CR LF.
      onLine(new String(unread.substring(from, end).getBytes(ISO_8859_1), UTF_8).replace("\r", ""));
      from = end + 1;
      lastLine = System.nanoTime();
    }
    unread.delete(0, from);
    if (wantsMore() && unread.length() > longestLine(puzzles.get(times.size()).size())) {
      answer = unread.substring(unread.indexOf(" ") + 1);
      reasons = List.of(new Reason("flood", "the result is far longer than any right one"));
    }
  }

  private static long longestLine(Size size) {
    return LONGEST_LINE + BYTES_PER_RIM_CELL * 2L * (size.rows() + size.cols());
  }

  private void onLine(String line) {
    Matcher parts = ANSWER_LINE.matcher(line);
    if (!ready && line.equals("ready")) {
      ready = true;
    } else if (ready && parts.matches()) {
      judge(Duration.ofNanos(1000 * Long.parseLong(parts.group(1))), parts.group(2));
    } else {
      garbled = true;
    }
  }

  private Duration limit() {
    return ready ? solution.limits().time() : solution.limits().timeToLoad();
  }

  private boolean wantsMore() {
    return reasons.isEmpty() && !overLimit && !garbled && times.size() < puzzles.size();
  }

  private void judge(Duration time, String result) {
    overLimit =
        time.compareTo(watchdog.isOutOfMemory() ? TIME_TO_FILL : solution.limits().time()) > 0;
    answer = result.stripTrailing().replace(", ", ",");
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
    if (garbled) {
      return Failure.crash(
          puzzle, "garbled", "it wrote to the file in which its answers are collected");
    }
    if (!ready
        && reasons.isEmpty()
        && !watchdog.isOutOfMemory()
        && !watchdog.hasTooManyProcesses()) {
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
