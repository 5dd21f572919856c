package solve.practice.language;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import solve.support.SolveException;

/** What a toolchain has against a file. It is the user's to see only if nothing mends it. */
final class Complaint extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The drivers of Python and JavaScript end a failed load with this line. */
  private static final Pattern STOPPED = Pattern.compile("its top level stopped at line (\\d+)");

  private static final Pattern NOT_INSTALLED =
      Pattern.compile(
          "no such file|file not found|package \\S+ does not exist|no module named"
              + "|cannot find (module|package)|unresolved import|can't find crate");

  final transient SolveException error;

  /** The lines of the file that it names. */
  final transient List<Integer> lines;

  /** Whether it came up when the file was run, and not when it was compiled. */
  final boolean atRunTime;

  private Complaint(SolveException error, Pattern line, boolean atRunTime) {
    this.error = error;
    this.atRunTime = atRunTime;
    lines =
        line.matcher(String.join("\n", error.details()))
            .results()
            .map(match -> Integer.valueOf(match.group(1)))
            .distinct()
            .toList();
  }

  /** The first group of {@code errorLine} is the number of a line that is in error. */
  static Complaint ofCompiling(SolveException error, Pattern errorLine) {
    return new Complaint(error, errorLine, false);
  }

  static Complaint ofLoading(SolveException error) {
    return new Complaint(error, STOPPED, true);
  }

  /** How much is wrong. One that names no line, as of a dialect that is unknown, says least. */
  int extent() {
    return lines.isEmpty() ? Integer.MAX_VALUE : lines.size();
  }

  /** What is wrong with the parts that it names, to follow "what". */
  String reason() {
    if (NOT_INSTALLED.matcher(error.details().toString().toLowerCase(Locale.ROOT)).find()) {
      return "needs a library or file that is not installed";
    }
    return atRunTime ? "fails or waits when the file is loaded" : "does not compile";
  }
}
