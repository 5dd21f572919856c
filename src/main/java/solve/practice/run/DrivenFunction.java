package solve.practice.run;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import solve.grid.Puzzle;
import solve.practice.Exercise;
import solve.practice.Failure;
import solve.practice.Reason;
import solve.practice.Solution.Trial;
import solve.support.SolveException;

/**
 * Calls the judge's function through our driver, for many puzzles in one process.
 *
 * <p>The driver reads the file {@code puzzles}: for each a line of its number of rows and the
 * function's numbers, then its rows. To the file {@code answers} it writes {@code ready} once the
 * solution is loaded, and then for each puzzle a line of the microseconds taken and the answer.
 * That leaves the standard streams to the solution. If loading fails, standard error says why.
 *
 * @param toLoad how long its top level may take
 * @param code writes the call for a puzzle in the language of the user's {@code file}
 */
public record DrivenFunction(
    Workspace workspace,
    Exercise exercise,
    String file,
    Duration toLoad,
    Function<Puzzle, String> code)
    implements Caller {
  private static final int MOST_PUZZLES = 1000;

  @Override
  public int puzzlesPerProcess() {
    return MOST_PUZZLES;
  }

  @Override
  public Optional<String> call(Puzzle puzzle) {
    return Optional.of(code.apply(puzzle));
  }

  @Override
  public Trial attempt(
      Build build, ProcessBuilder command, List<Puzzle> puzzles, Duration timeout) {
    File answers = workspace.write("answers", "");
    File out = workspace.write("out", "");
    File err = workspace.write("err", "");
    // Prints are shown for one puzzle only, and among many they would just cost time.
    command
        .redirectInput(workspace.write("nothing", ""))
        .redirectOutput(puzzles.size() > 2 ? Redirect.DISCARD : Redirect.appendTo(out))
        .redirectError(Redirect.appendTo(err));
    try (InputStream in = new FileInputStream(answers)) {
      write(puzzles);
      Answers reader = new Answers(in, puzzles, timeout);
      OptionalInt exitCode =
          workspace.run(
              command,
              () -> {
                Transcript.limit(out);
                Transcript.limit(err);
                return reader.readOn() && !reader.isOverdue();
              });
      reader.readOn();
      boolean passed = reader.times.size() == puzzles.size();
      return new Trial(
          reader.times,
          passed
              ? Optional.empty()
              : Optional.of(
                  failure(
                      reader,
                      exitCode,
                      Transcript.read(out),
                      build.restoreNames(Transcript.read(err)))));
    } catch (IOException e) {
      throw Workspace.unusable(e);
    }
  }

  private void write(List<Puzzle> puzzles) throws IOException {
    try (OutputStream out = workspace.create("puzzles")) {
      for (Puzzle puzzle : puzzles) {
        StringBuilder text = new StringBuilder().append(puzzle.grid().rows());
        exercise.numbers(puzzle).forEach(number -> text.append(' ').append(number));
        out.write(text.append('\n').toString().getBytes(US_ASCII));
        for (int row = 0; row < puzzle.grid().rows(); row++) {
          out.write((puzzle.grid().text(row) + "\n").getBytes(US_ASCII));
        }
      }
    }
  }

  private Failure failure(Answers reader, OptionalInt exitCode, String prints, String errors) {
    if (!reader.ready) {
      String why =
          exitCode.isEmpty()
              ? "its top level was still running after " + reader.limit().toSeconds() + " s"
              : errors;
      throw new SolveException(file + " cannot be loaded", Transcript.lines(why));
    }
    Puzzle puzzle = reader.puzzles.get(reader.times.size());
    if (reader.reasons.isEmpty() && !reader.late && exitCode.isPresent()) {
      return Transcript.crash(puzzle, exitCode.getAsInt(), errors, "", Transcript.lines(prints));
    }
    List<String> printed = Transcript.lines(prints + "\n" + errors);
    return reader.reasons.isEmpty()
        ? Failure.timeOut(puzzle, reader.timeout, printed)
        : Failure.wrong(puzzle, reader.answer, reader.reasons, printed);
  }

  /** Judges the driver's answers as they come, up to the first that is wrong or late. */
  private final class Answers {
    private final InputStream in;
    private final List<Puzzle> puzzles;
    private final Duration timeout;
    private final List<Duration> times = new ArrayList<>();
    private final StringBuilder unread = new StringBuilder();
    private long heard = System.nanoTime();
    private boolean ready;
    private boolean late;
    private String answer = "";
    private List<Reason> reasons = List.of();

    Answers(InputStream in, List<Puzzle> puzzles, Duration timeout) {
      this.in = in;
      this.timeout = timeout;
      this.puzzles = puzzles;
    }

    /** Reads what has been written, and tells whether more is wanted. */
    boolean readOn() throws IOException {
      unread.append(new String(in.readNBytes(in.available()), UTF_8));
      int from = 0;
      for (int end = unread.indexOf("\n");
          end >= 0 && wantsMore();
          end = unread.indexOf("\n", from)) {
        take(unread.substring(from, end));
        from = end + 1;
        heard = System.nanoTime();
      }
      unread.delete(0, from);
      return wantsMore();
    }

    private boolean wantsMore() {
      return reasons.isEmpty() && !late && times.size() < puzzles.size();
    }

    private void take(String line) throws IOException {
      if (!ready) {
        ready = true;
        return;
      }
      int space = line.indexOf(' ');
      Duration time = Duration.ofNanos(1000 * Long.parseLong(line.substring(0, space)));
      answer = line.substring(space + 1);
      reasons = exercise.judge(puzzles.get(times.size()), new StringReader(answer));
      late = time.compareTo(timeout) > 0;
      if (reasons.isEmpty() && !late) {
        times.add(time);
      }
    }

    Duration limit() {
      return ready ? timeout : toLoad;
    }

    /** With some grace, since the driver's own work is not the solution's. */
    boolean isOverdue() {
      return System.nanoTime() - heard > limit().plusMillis(500).toNanos();
    }
  }
}
