package solve.stress.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.stress.process.CrashPatterns.Sign;
import solve.support.Host;
import solve.support.SolveException;

/**
 * Tells a crash from running out of memory, and both from what our tools or this machine lack.
 *
 * @param languages the solution's language, or all of them for a command
 * @param usualStack whether the solution has only the stack that its language gives
 */
public record CrashClassifier(
    List<CrashPatterns> languages, boolean usualStack, Function<String, NameOrigin> originOf) {
  /** Python's and JavaScript's line for a name that is not defined. The group is the name. */
  public static final Pattern UNDEFINED =
      Pattern.compile("(?m)^(?:NameError: name '|ReferenceError: )([\\w$]+)'? is not defined");

  /** Below this many cells, only an endless recursion fills a large stack. */
  private static final int LARGE_CELLS = 5000;

  /** Below this many cells, only an endless recursion passes even Python's limit of 1000 calls. */
  private static final int SMALL_CELLS = 200;

  private static final int LONGEST_TRACE = 300;
  private static final int SEGMENTATION_FAULT = 11;

  /**
   * The starts of the lines in which our drivers, the sandbox and Java's launcher report a fault
   * that is not the solution's. A solution can print them too, so no message here suggests
   * --no-sandbox.
   */
  private static final Map<Pattern, String> NOT_A_FAILURE =
      Map.of(
          Pattern.compile("\\A(?:bwrap|setpriv|prlimit): "),
              "could not be started in the sandbox; try again",
          Pattern.compile("(?m)^this needs a newer Python"),
              "needs a newer Python than is installed",
          Pattern.compile("(?m)^the judge's call cannot be made"),
              "cannot be called as the judge's function",
          Pattern.compile("(?m)^Error: (?:Could not find or load main|Main method|LinkageError)"),
              "has no main method that this Java can start");

  private static final Pattern FINDING =
      Pattern.compile(
          "AddressSanitizer: (?!stack-overflow|out.of.memory|allocat|requested)|runtime error: ");
  private static final Pattern ERROR_NAME =
      Pattern.compile("^(?:[\\w$]{1,60}\\.){0,20}(\\w{1,60}(?:Error|Exception))\\b");
  private static final Pattern DRIVERS_HINT = Pattern.compile("(?m)^hint: ");

  /** The frames of our driver and of the run-time library that lead up to the user's. */
  private static final Pattern NOISE =
      Pattern.compile(
          "solve_?[dD]river|^main\\.(main|solve)|^(reflect|runtime)[.: ]|/(reflect|runtime)/|^goroutine |RUST_BACKTRACE|node:internal");

  static CrashClassifier forCommand() {
    return new CrashClassifier(List.of(CrashPatterns.values()), false, name -> NameOrigin.NOWHERE);
  }

  /**
   * The failure of a process that ended before it had answered.
   *
   * @throws SolveException if the cause is not the solution's own
   */
  Failure classify(Puzzle puzzle, int exitCode, String errors) {
    String trace =
        errors.lines().filter(NOISE.asPredicate().negate()).collect(Collectors.joining("\n"));
    refuseIfNotItsOwn(errors, Transcript.lines(trace));
    Optional<String> memory = lineWith(Sign.OUT_OF_MEMORY, errors);
    if (memory.isPresent()) {
      return Failure.outOfMemory(puzzle, "it ended with " + Transcript.lines(memory.get()).get(0));
    }
    List<String> reasons = new ArrayList<>();
    reasons.add(ending(exitCode) + (trace.isBlank() ? "" : "; on standard error:"));
    Transcript.lines(trace, LONGEST_TRACE).forEach(line -> reasons.add("  " + line));
    hint(puzzle.size().cells(), exitCode, errors).ifPresent(hint -> reasons.add("hint: " + hint));
    return new Failure(
        puzzle,
        Failure.Kind.CRASH,
        List.of(cause(puzzle.size().cells(), exitCode, errors)),
        "",
        reasons,
        List.of());
  }

  private void refuseIfNotItsOwn(String errors, List<String> trace) {
    NOT_A_FAILURE.forEach(
        (line, why) -> {
          if (line.matcher(errors).find()) {
            throw new SolveException("the solution " + why, trace);
          }
        });
    if (lineWith(Sign.MISSING_LIBRARY, errors).isPresent()) {
      throw new SolveException(
          "the solution needs a library that is not installed, or a second file", trace);
    }
    Optional<String> name = undefinedName(errors);
    NameOrigin origin = name.map(originOf).orElse(NameOrigin.NOWHERE);
    if (origin == NameOrigin.JUDGE) {
      throw new SolveException(
          "the solution needs " + name.get() + ", which the judge has but is not installed here",
          trace);
    }
    if (origin == NameOrigin.LEFT_OUT_PART) {
      throw new SolveException(
          "the solution needs "
              + name.get()
              + " from a library that is not installed, a second file, or a part that cannot run here",
          trace);
    }
  }

  private static String ending(int exitCode) {
    String ending = "it ended with exit code " + exitCode;
    if (signal(exitCode) > 0) {
      return ending + " (signal " + signal(exitCode) + ")";
    }
    return exitCode == 0 ? ending + " before it had answered" : ending;
  }

  /**
   * As in a shell, death by a signal gives 128 plus its number. Returns 0 for any other exit code.
   */
  private static int signal(int exitCode) {
    return Host.THIS != Host.WINDOWS && exitCode > 128 && exitCode <= 192 ? exitCode - 128 : 0;
  }

  private Optional<String> hint(long cells, int exitCode, String errors) {
    String remedy = languages.get(0).remedy;
    // The Python driver explains a recursion through @cache itself.
    if (lineWith(Sign.STACK_OVERFLOW, errors).isPresent() && !DRIVERS_HINT.matcher(errors).find()) {
      if (cells < (usualStack ? SMALL_CELLS : LARGE_CELLS)) {
        return Optional.of("the stack ran out on a small board; does a recursion never end?");
      }
      return usualStack ? Optional.of("the usual stack ran out; " + remedy) : Optional.empty();
    }
    if (signal(exitCode) == SEGMENTATION_FAULT && usualStack) {
      return Optional.of("if the usual stack ran out, " + remedy);
    }
    if (signal(exitCode) == SEGMENTATION_FAULT && cells >= LARGE_CELLS) {
      return Optional.of("is an array, or the stack, too small for so large a board?");
    }
    return undefinedName(errors)
        .filter(name -> originOf.apply(name) == NameOrigin.OUTSIDE_REGION)
        .map(name -> "only the marked region was tested, and " + name + " stands outside it");
  }

  private String cause(long cells, int exitCode, String errors) {
    if (lineWith(Sign.STACK_OVERFLOW, errors).isPresent()) {
      return usualStack && cells >= SMALL_CELLS ? Failure.DEEP_RECURSION : "stack";
    }
    return errorLines(errors)
        .flatMap(line -> ERROR_NAME.matcher(line).results())
        .map(name -> name.group(1))
        .findFirst()
        .orElse("exit code " + exitCode);
  }

  private Optional<String> undefinedName(String errors) {
    return errorLines(errors)
        .flatMap(line -> UNDEFINED.matcher(line).results())
        .map(name -> name.group(1))
        .findFirst();
  }

  private Stream<String> errorLines(String errors) {
    return languages.stream().flatMap(language -> language.lastErrorLine(errors).stream());
  }

  private Optional<String> lineWith(Sign sign, String errors) {
    return languages.stream()
        .flatMap(
            language ->
                language.lastErrorLine(errors).filter(line -> language.shows(sign, line)).stream())
        .findFirst();
  }

  /** Whether a sanitizer found a fault of the solution's, and did not just run out of room. */
  static boolean isSanitizerFinding(Failure failure) {
    return failure.reasons().stream().anyMatch(FINDING.asPredicate());
  }
}
