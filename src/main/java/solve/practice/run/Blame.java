package solve.practice.run;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import solve.practice.Failure;
import solve.support.SolveException;

/** Tells a solution's own crash from one that comes of our tools or of this machine. */
final class Blame {
  /** What a trace may hold, and what that says of the solution. */
  private static final Map<Pattern, String> EXCUSES =
      Map.of(
          Pattern.compile("ModuleNotFoundError|ImportError|Cannot find (?:module|package) "),
          "needs a library that is not installed",
          // Each driver says this when the fault is in its own code.
          Pattern.compile("the judge's call cannot be made"),
          "cannot be called as the judge's function",
          Pattern.compile("Error: (?:Could not find or load main|Main method|LinkageError)"),
          "has no main method that this Java can start");

  private static final Pattern UNDEFINED =
      Pattern.compile(
          "(?:Name|Reference|Attribute)Error: .*?'?([\\w$]+)'?(?: is not defined|$|\\. Did)",
          Pattern.MULTILINE);

  private static final Pattern BAD_ACCESS =
      Pattern.compile("AddressSanitizer: (?!stack-overflow|out.of.memory|allocat|requested)");

  private Blame() {}

  /** Throws an error in place of a crash that is not the solution's own. */
  static void requireOwn(Failure failure, Build build) {
    if (failure.kind() != Failure.Kind.CRASH) {
      return;
    }
    String trace = String.join("\n", failure.reasons());
    EXCUSES.forEach(
        (sign, why) -> {
          if (sign.matcher(trace).find()) {
            throw error(why, failure);
          }
        });
    if (UNDEFINED.matcher(trace).results().anyMatch(name -> build.lacks(name.group(1)))) {
      throw error(
          "needs a name from a library that is not installed, or from a part that cannot run here",
          failure);
    }
  }

  private static SolveException error(String why, Failure failure) {
    List<String> trace = failure.reasons().stream().skip(1).toList();
    return new SolveException("the solution " + why, trace);
  }

  /** Whether a sanitizer found a fault of the solution's, and did not just run out of room. */
  static boolean isBadAccess(Failure failure) {
    return failure.reasons().stream().anyMatch(BAD_ACCESS.asPredicate());
  }
}
