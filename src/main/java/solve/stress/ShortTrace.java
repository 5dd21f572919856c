package solve.stress;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A crash's reasons, with the trace cut to the innermost frames of the user's file. */
final class ShortTrace {
  private static final int MOST_LINES = 5;
  private static final Pattern FILLER = Pattern.compile("\\s*(?:[~^ ]+|Traceback \\(most.*)");
  private static final Pattern ERROR = Pattern.compile("(?:Error|Exception)\\b");

  private ShortTrace() {}

  /** The trace is the reasons that are indented. The others stay as they are. */
  static List<String> of(List<String> reasons, String fileName) {
    List<String> lines = reasons.stream().filter(FILLER.asMatchPredicate().negate()).toList();
    List<Integer> trace = indexes(lines, line -> line.startsWith("  "));
    List<Integer> frames = indexes(lines, line -> line.startsWith("  ") && line.contains(fileName));
    List<Integer> errors =
        indexes(lines, line -> line.matches("  \\S.*") && ERROR.matcher(line).find());
    if (trace.size() <= MOST_LINES) {
      return lines;
    }
    // Python names the innermost frame last, with its line of code; the others name it first.
    boolean python = reasons.stream().anyMatch(line -> line.contains("File \"" + fileName));
    int last = trace.get(trace.size() - 1);
    int innermost = frames.isEmpty() ? last : frames.get(python ? frames.size() - 1 : 0);
    int from = innermost - 2;
    int to = innermost + (python ? 1 : 2);
    int error =
        errors.isEmpty() ? (python ? last : innermost) : errors.get(python ? errors.size() - 1 : 0);
    List<String> kept = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      boolean near =
          i >= from && i <= to && (!python || frames.contains(i) || frames.contains(i - 1));
      if (near || !trace.contains(i) || (python ? i >= error : i == error)) {
        kept.add(lines.get(i));
      }
    }
    return kept;
  }

  private static List<Integer> indexes(List<String> lines, Predicate<String> test) {
    return IntStream.range(0, lines.size()).filter(i -> test.test(lines.get(i))).boxed().toList();
  }
}
