package solve.judge;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.grid.Explanation;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.marble.Launch;
import solve.marble.MarbleExplainer;
import solve.marble.MarbleOutcome;
import solve.marble.MarbleSolver;
import solve.support.Wording;

/** Compares a list of launch points with the answer, point by point and in any order. */
final class LaunchPointCheck {
  private static final int SHOWN = 5;

  /** A point as it was printed, which may lie far off the plate. */
  private record Point(long row, long col) {
    boolean isOn(Size size) {
      return Math.min(row, col) >= 0 && row < size.rows() && col < size.cols();
    }
  }

  /** The points with one kind of fault: how many, and the first few. */
  private static final class Faults {
    /** At most {@link #SHOWN}, each once. */
    private final Set<Point> first = new LinkedHashSet<>();

    /** Those, and all that came after them, which are not kept and so count each time. */
    private long count;

    void add(Point point) {
      if (!first.contains(point) && count++ < SHOWN) {
        first.add(point);
      }
    }
  }

  private final Puzzle puzzle;

  /** Every scoring point, with how often it was printed. */
  private final Map<Point, Long> timesPrinted = new LinkedHashMap<>();

  private final Faults extra = new Faults();

  LaunchPointCheck(Puzzle puzzle) {
    this.puzzle = puzzle;
    for (Launch launch : MarbleSolver.AUTO.solve(puzzle.grid(), puzzle.num())) {
      timesPrinted.put(new Point(launch.at().row(), launch.at().col()), 0L);
    }
  }

  List<Reason> judge(Reader output) throws IOException {
    NumberScanner numbers = new NumberScanner(output, true);
    for (long row = numbers.next(); row != NumberScanner.END; row = numbers.next()) {
      Point point = new Point(row, numbers.next());
      if (point.col == NumberScanner.END || numbers.passedBracket()) {
        return noList(numbers.fault().orElse("the row " + row + " has no column"));
      }
      if (timesPrinted.computeIfPresent(point, (key, times) -> times + 1) == null) {
        extra.add(point);
      }
    }
    return numbers.fault().map(LaunchPointCheck::noList).orElseGet(this::reasons);
  }

  private static List<Reason> noList(String why) {
    return List.of(new Reason("form", "the output is not a list of launch points: " + why));
  }

  private List<Reason> reasons() {
    Faults missing = new Faults();
    Faults repeated = new Faults();
    timesPrinted.forEach(
        (point, times) -> {
          if (times != 1) {
            (times == 0 ? missing : repeated).add(point);
          }
        });
    List<Reason> reasons = new ArrayList<>();
    describe("missing", missing, reasons);
    describe("extra", extra, reasons);
    describe("repeated", repeated, reasons);
    return reasons;
  }

  private void describe(String fault, Faults faults, List<Reason> reasons) {
    for (Point point : faults.first) {
      Reason why = why(point);
      String text = fault + " [" + point.row + "," + point.col + "]: " + why.text();
      reasons.add(new Reason(fault + " " + why.cause(), text));
    }
    if (faults.count > SHOWN) {
      reasons.add(new Reason("more", "and " + (faults.count - SHOWN) + " more " + fault));
    }
  }

  private Reason why(Point point) {
    if (timesPrinted.getOrDefault(point, 0L) > 1) {
      return new Reason("point", "It scores, but is given " + timesPrinted.get(point) + " times.");
    }
    if (!point.isOn(puzzle.size())) {
      return new Reason("off the plate", "It is off the " + puzzle.size() + " plate.");
    }
    Position cell = new Position((int) point.row, (int) point.col);
    Explanation explanation = MarbleExplainer.explain(puzzle, cell);
    Enum<?> cause =
        explanation.outcome() == MarbleOutcome.NOT_A_LAUNCH_POINT
            ? MarbleExplainer.obstacle(puzzle.grid(), cell)
            : explanation.outcome();
    return new Reason(Wording.label(cause), explanation.text());
  }
}
