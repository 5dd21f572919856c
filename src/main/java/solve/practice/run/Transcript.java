package solve.practice.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.grid.Puzzle;
import solve.practice.Failure;
import solve.support.Host;
import solve.support.Wording;

/** What a process printed, cut down to the lines that a person needs. */
public final class Transcript {
  static final long MOST_BYTES = 16 << 20;

  private static final int BYTES_AT_EACH_END = 1 << 19;
  private static final int LINES_AT_EACH_END = 8;
  private static final int WIDEST = 160;
  private static final int DEEP_CELLS = 5000;
  private static final int SEGMENTATION_FAULT = 11;
  private static final Pattern STACK =
      Pattern.compile("StackOverflow|RecursionError|(?i:stack[ -]overflow|call stack size)");
  private static final Pattern ERROR = Pattern.compile("\\b\\w{1,60}(?:Error|Exception)\\b");

  /** The frames of our driver and of the run-time library that lead up to the user's. */
  private static final Pattern NOISE =
      Pattern.compile(
          "solve_?[dD]river|^main\\.(main|solve)|^(reflect|runtime)[.: ]|/(reflect|runtime)/|^goroutine |RUST_BACKTRACE|node:internal");

  private Transcript() {}

  /** The start and the end of a file. */
  static String read(File file) {
    try (InputStream in = new FileInputStream(file)) {
      String start = new String(in.readNBytes(BYTES_AT_EACH_END), UTF_8);
      long middle = file.length() - 2L * BYTES_AT_EACH_END;
      in.skipNBytes(Math.max(0, middle));
      return start + (middle > 0 ? "\n" : "") + new String(in.readNBytes(BYTES_AT_EACH_END), UTF_8);
    } catch (IOException e) {
      throw Workspace.unusable(e);
    }
  }

  /** Keeps a flood from filling the disk. The file must be open for appending. */
  static void limit(File file) throws IOException {
    if (file.length() > MOST_BYTES) {
      try (RandomAccessFile flooded = new RandomAccessFile(file, "rw")) {
        flooded.setLength(BYTES_AT_EACH_END);
      }
    }
  }

  /** Both ends are kept, since Java names an exception first and Python last. */
  public static List<String> lines(String text) {
    List<String> all = text.lines().filter(line -> !line.isBlank()).toList();
    List<String> shown = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (i < LINES_AT_EACH_END || i >= all.size() - LINES_AT_EACH_END) {
        shown.add(
            Wording.escaped(
                Wording.clipped(all.get(i).stripTrailing().replace("\t", "    "), WIDEST)));
      } else if (i == LINES_AT_EACH_END) {
        shown.add("...");
      }
    }
    return shown;
  }

  /** A process that ended before it had answered. */
  static Failure crash(
      Puzzle puzzle, int exitCode, String errors, String answer, List<String> printed) {
    int signal = Host.THIS.signal(exitCode);
    List<String> trace =
        lines(
            errors
                .lines()
                .filter(line -> !NOISE.matcher(line).find())
                .collect(Collectors.joining("\n")));
    List<String> reasons = new ArrayList<>();
    reasons.add(
        "it ended with exit code "
            + exitCode
            + (signal > 0
                ? " (signal " + signal + ")"
                : exitCode == 0 ? " before it had answered" : "")
            + (trace.isEmpty() ? "" : "; on standard error:"));
    trace.forEach(line -> reasons.add("  " + line));
    boolean stack = STACK.matcher(errors).find();
    if (!errors.contains("hint: ")) {
      hint(stack, signal, puzzle.size().cells() >= DEEP_CELLS).ifPresent(reasons::add);
    }
    Matcher error = ERROR.matcher(errors);
    String cause = stack ? "stack" : error.find() ? error.group() : "exit code " + exitCode;
    return new Failure(puzzle, Failure.Kind.CRASH, List.of(cause), answer, reasons, printed);
  }

  /** For a crash of which the driver, who knows more, has said nothing. */
  private static Optional<String> hint(boolean stack, int signal, boolean large) {
    if (stack) {
      return Optional.of(
          large
              ? "hint: the stack ran out; a recursion as deep as the board is large needs a loop or a larger stack"
              : "hint: the stack ran out on a small board, as when a recursion never ends; is each cell marked before it is left?");
    }
    return signal == SEGMENTATION_FAULT && large
        ? Optional.of(
            "hint: on so large a board this may be the stack, or an array that is too small")
        : Optional.empty();
  }
}
