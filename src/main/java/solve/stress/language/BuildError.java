package solve.stress.language;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import solve.stress.process.CrashClassifier;
import solve.support.SolveException;

/**
 * An error in compiling or loading a file. The user sees it only if leaving out a part does not
 * help.
 */
final class BuildError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The drivers of Python and JavaScript end a failed load with this line. */
  private static final Pattern STOPPED = Pattern.compile("its top level stopped at line (\\d+)");

  /** A package under "java." is part of every JDK, so one that does not exist is mistyped. */
  private static final Pattern NOT_INSTALLED =
      Pattern.compile(
          "(?i)no such file|file not found|package (?!java\\.)\\S+ does not exist|no module named"
              + "|cannot find (module|package)|is not in (GOROOT|std)|unresolved import(?! `std)|can't find crate|too many leading `super`");

  /** The toolchain's output. */
  final transient List<String> output;

  /** The numbers of the source lines that the error names. */
  final transient List<Integer> lines;

  /** Whether the error came when the file was run, and not when it was compiled. */
  final boolean atRunTime;

  private BuildError(String message, List<String> output, Pattern line, boolean atRunTime) {
    super(message);
    this.output = output;
    this.atRunTime = atRunTime;
    lines =
        line.matcher(text())
            .results()
            .map(match -> Integer.valueOf(match.group(1)))
            .distinct()
            .toList();
  }

  /** The first group of {@code errorLine} is the number of a line that is in error. */
  static BuildError ofCompiling(String file, List<String> output, Pattern errorLine) {
    return new BuildError(file + " does not compile", output, errorLine, false);
  }

  static BuildError ofLoading(SolveException error) {
    return new BuildError(error.getMessage(), error.details(), STOPPED, true);
  }

  String text() {
    return String.join("\n", output);
  }

  /** The compiler's first line that says "error", or an empty one. */
  String firstError() {
    return output.stream()
        .filter(line -> !atRunTime && line.contains("error"))
        .findFirst()
        .orElse("");
  }

  boolean isNotInstalled() {
    return NOT_INSTALLED.matcher(text()).find();
  }

  /**
   * The name of a module that an ES module imports and Node cannot find. Node gives no line for
   * that error.
   */
  Optional<String> missingModule() {
    return firstName(Pattern.compile("Cannot find \\w+ '(?:[^']*[/\\\\])?([^']*)'"));
  }

  /** The name that a script has found undefined. */
  Optional<String> undefinedName() {
    return firstName(CrashClassifier.UNDEFINED);
  }

  private Optional<String> firstName(Pattern words) {
    return words.matcher(text()).results().map(name -> name.group(1)).findFirst();
  }
}
