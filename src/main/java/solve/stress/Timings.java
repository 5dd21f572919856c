package solve.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import solve.grid.Size;

/** How long the puzzles took that a solution got right. */
final class Timings {
  record Timing(Size size, Duration time) {}

  private static final int GROWTH_ROWS = 6;

  /** A measured exponent within this distance of 2 counts as quadratic. */
  private static final double POWER_SLACK = 0.25;

  /** A shorter time may be all start-up or garbage collection. */
  private static final Duration MEASURABLE = Duration.ofMillis(50);

  /** The longest time for each size of board that passed. */
  private final Map<Size, Duration> longest = new LinkedHashMap<>();

  void add(Size size, Duration time) {
    longest.merge(size, time, (old, next) -> next.compareTo(old) > 0 ? next : old);
  }

  Optional<Size> largest() {
    return longest.keySet().stream().max(Comparator.comparingLong(Size::cells));
  }

  Optional<Timing> slowest() {
    return slowest(0, Long.MAX_VALUE);
  }

  /** The slowest of the boards with more than {@code above} cells, and at most {@code upTo}. */
  Optional<Timing> slowest(long above, long upTo) {
    return longest.keySet().stream()
        .filter(size -> size.cells() > above && size.cells() <= upTo)
        .map(size -> new Timing(size, longest.get(size)))
        .max(Comparator.comparing(Timing::time));
  }

  /** The slowest board in each of a few size ranges. The ranges grow geometrically. */
  List<Timing> growth() {
    long most = largest().map(Size::cells).orElse(0L);
    List<Timing> rows = new ArrayList<>();
    long above = 0;
    for (int row = 1; row <= GROWTH_ROWS; row++) {
      long upTo = Math.round(Math.pow((double) most, (double) row / GROWTH_ROWS));
      long before = rows.isEmpty() ? 0 : rows.get(rows.size() - 1).time().toMillis();
      // A row that is quicker than a smaller one tells nothing.
      slowest(above, upTo)
          .filter(timing -> timing.time().toMillis() >= before)
          .ifPresent(rows::add);
      above = upTo;
    }
    return rows;
  }

  /** Whether each of the last two steps of a growth table follows the square of the cells. */
  static boolean growsAsSquare(List<Timing> growth) {
    int last = growth.size() - 1;
    return last >= 2
        && isSquare(growth.get(last - 2), growth.get(last - 1))
        && isSquare(growth.get(last - 1), growth.get(last));
  }

  /** Between times under a millisecond, or boards of much the same size, noise decides. */
  private static boolean isSquare(Timing from, Timing to) {
    return from.time().toMillis() > 0
        && to.size().cells() >= 2 * from.size().cells()
        && Math.abs(power(from, to) - 2) < POWER_SLACK;
  }

  /**
   * Whether the last row is far above the square of the cells, seen from any row that is clearly
   * smaller.
   */
  static boolean outgrowsSquare(List<Timing> growth) {
    Timing last = growth.isEmpty() ? null : growth.get(growth.size() - 1);
    return growth.stream()
        .filter(
            row ->
                last.time().compareTo(MEASURABLE) >= 0
                    && 2 * last.size().cells() >= 3 * row.size().cells())
        .anyMatch(row -> power(row, last) > 2 + 2 * POWER_SLACK);
  }

  /**
   * The exponent k for which the time grows as cells to the k. A time counts as at least a
   * millisecond.
   */
  private static double power(Timing from, Timing to) {
    double time = (double) to.time().toNanos() / Math.max(1_000_000, from.time().toNanos());
    return Math.log(time) / Math.log((double) to.size().cells() / from.size().cells());
  }
}
