package solve.practice;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import solve.grid.Size;

/** How long the puzzles took that a solution got right. */
public final class Timings {
  public record Timing(Size size, Duration time) {}

  private static final int GROWTH_ROWS = 6;

  /** How far a measured power may lie from the whole one that it is taken for. */
  private static final double POWER_SLACK = 0.25;

  /** Per size that passed: its longest time. */
  private final Map<Size, Duration> longest = new LinkedHashMap<>();

  void add(Size size, Duration time) {
    longest.merge(size, time, (old, next) -> next.compareTo(old) > 0 ? next : old);
  }

  public Optional<Size> largest() {
    return longest.keySet().stream().max(Comparator.comparingLong(Size::cells));
  }

  public Optional<Timing> slowest() {
    return slowest(0, Long.MAX_VALUE);
  }

  /** Among the boards of more than {@code above} cells, and at most {@code upTo}. */
  Optional<Timing> slowest(long above, long upTo) {
    return longest.keySet().stream()
        .filter(size -> size.cells() > above && size.cells() <= upTo)
        .map(size -> new Timing(size, longest.get(size)))
        .max(Comparator.comparing(Timing::time));
  }

  /** The slowest in each of a few ranges of cells, which grow by one factor up to the largest. */
  List<Timing> growth() {
    long most = largest().map(Size::cells).orElse(0L);
    List<Timing> rows = new ArrayList<>();
    long above = 0;
    for (int row = 1; row <= GROWTH_ROWS; row++) {
      long upTo = Math.round(Math.pow((double) most, (double) row / GROWTH_ROWS));
      slowest(above, upTo).ifPresent(rows::add);
      above = upTo;
    }
    return rows;
  }

  /** Whether each of the last two steps of a growth table follows this power of the cells. */
  public static boolean growsAsPower(List<Timing> growth, int power) {
    int last = growth.size() - 1;
    return last >= 2
        && isStep(growth.get(last - 2), growth.get(last - 1), power)
        && isStep(growth.get(last - 1), growth.get(last), power);
  }

  private static boolean isStep(Timing from, Timing to, int power) {
    double cells = (double) to.size().cells() / from.size().cells();
    double time = (double) to.time().toNanos() / from.time().toNanos();
    // Between times under a millisecond, or boards of much the same size, noise decides.
    boolean measurable = from.time().toMillis() > 0 && cells >= 2;
    return measurable && Math.abs(Math.log(time) / Math.log(cells) - power) < POWER_SLACK;
  }
}
