package solve.stress.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.grid.Puzzle;
import solve.support.Host;
import solve.support.SolveException;

/** Tells a crash from running out of memory, and both from what our tools or this machine lack. */
public final class CrashClassifier {
  private static final int LARGE_CELLS = 5000;
  private static final int LONGEST_TRACE = 300;
  private static final int SEGMENTATION_FAULT = 11;

  /** What standard error may hold, and what that says of the solution. */
  private static final Map<Pattern, String> NOT_ITS_OWN =
      Map.of(
          Pattern.compile("(?m)^ModuleNotFoundError|Cannot find (?:module|package) "),
          "needs a library that is not installed, or a second file",
          Pattern.compile("this needs a newer Python"),
          "needs a newer Python than is installed",
          Pattern.compile(
              "\\A(?:bwrap|setpriv|prlimit): |(?m)^ImportError: .*cannot open shared object"),
          "cannot be started, or cannot load a library; if it runs outside solve, try --no-sandbox",
          // Each driver says this when the fault is in its own code.
          Pattern.compile("the judge's call cannot be made"),
          "cannot be called as the judge's function",
          Pattern.compile("Error: (?:Could not find or load main|Main method|LinkageError)"),
          "has no main method that this Java can start");

  /** Python's and JavaScript's words for a name that is not defined; the group is the name. */
  public static final Pattern UNDEFINED =
      Pattern.compile("(?:NameError: name '|ReferenceError: )([\\w$]+)'? is not defined");

  private static final Pattern OUT_OF_MEMORY =
      Pattern.compile(
          "(?m)OutOfMemoryError(?!: unable to create).*|^MemoryError|std::bad_alloc|heap out of memory"
              + "|Fatal JavaScript (?:invalid|out of).*|runtime: out of memory|memory allocation of \\d+ bytes failed");

  private static final Pattern FINDING =
      Pattern.compile(
          "AddressSanitizer: (?!stack-overflow|out.of.memory|allocat|requested)|runtime error: ");

  private static final Pattern STACK =
      Pattern.compile("StackOverflow|RecursionError|(?i:stack[ -]overflow|call stack size)");
  private static final Pattern ERROR = Pattern.compile("\\b\\w{1,60}(?:Error|Exception)\\b");

  /** The frames of our driver and of the run-time library that lead up to the user's. */
  private static final Pattern NOISE =
      Pattern.compile(
          "solve_?[dD]river|^main\\.(main|solve)|^(reflect|runtime)[.: ]|/(reflect|runtime)/|^goroutine |RUST_BACKTRACE|node:internal");

  private CrashClassifier() {}

  /**
   * The failure of a process that ended before it had answered.
   *
   * @throws SolveException if that is not the solution's own
   */
  static Failure classify(Puzzle puzzle, int exitCode, String errors, Predicate<String> isMissing) {
    String own =
        errors.lines().filter(NOISE.asPredicate().negate()).collect(Collectors.joining("\n"));
    List<String> trace = Transcript.lines(own);
    NOT_ITS_OWN.forEach(
        (sign, why) -> {
          if (sign.matcher(errors).find()) {
            throw new SolveException("the solution " + why, trace);
          }
        });
    if (UNDEFINED.matcher(errors).results().anyMatch(name -> isMissing.test(name.group(1)))) {
      throw new SolveException(
          "the solution needs a name from a library that is not installed, a second file, or a part that cannot run here",
          trace);
    }
    Matcher memory = OUT_OF_MEMORY.matcher(errors);
    if (memory.find()) {
      return Failure.outOfMemory(
          puzzle, "it ended with " + Transcript.lines(memory.group()).get(0));
    }
    // As in a shell, death by a signal is 128 more than its number.
    int signal =
        Host.THIS != Host.WINDOWS && exitCode > 128 && exitCode <= 192 ? exitCode - 128 : 0;
    String how =
        signal > 0 ? " (signal " + signal + ")" : exitCode == 0 ? " before it had answered" : "";
    List<String> reasons = new ArrayList<>();
    reasons.add(
        "it ended with exit code "
            + exitCode
            + how
            + (trace.isEmpty() ? "" : "; on standard error:"));
    Transcript.lines(own, LONGEST_TRACE).forEach(line -> reasons.add("  " + line));
    boolean stack = STACK.matcher(errors).find();
    boolean large = puzzle.size().cells() >= LARGE_CELLS;
    // A driver that gives a hint knows more.
    if (stack && !large && !errors.contains("hint: ")) {
      reasons.add("hint: the stack ran out on a small board; does a recursion never end?");
    } else if (signal == SEGMENTATION_FAULT && large) {
      reasons.add("hint: is an array, or the stack, too small for so large a board?");
    }
    Matcher error = ERROR.matcher(errors);
    String cause = stack ? "stack" : error.find() ? error.group() : "exit code " + exitCode;
    return new Failure(puzzle, Failure.Kind.CRASH, List.of(cause), "", reasons, List.of());
  }

  /** Whether a sanitizer found a fault of the solution's, and did not just run out of room. */
  static boolean isSanitizerFinding(Failure failure) {
    return failure.reasons().stream().anyMatch(FINDING.asPredicate());
  }
}
