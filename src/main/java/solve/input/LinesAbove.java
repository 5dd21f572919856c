package solve.input;

import java.util.ArrayList;
import java.util.List;

/** The latest lines of nothing but numbers, which wait for the grid below them. */
final class LinesAbove {
  private static final int MOST_LINES = 3;

  private final List<List<Numeral>> lines = new ArrayList<>();

  /** How deep in brackets they stood. */
  private int depth;

  void add(List<Numeral> numbers, int at) {
    if (at != depth) {
      lines.clear();
    } else if (lines.size() == MOST_LINES) {
      lines.remove(0);
    }
    lines.add(numbers);
    depth = at;
  }

  /** Forgets the lines if they stood at least this deep. */
  void clearFrom(int at) {
    if (depth >= at) {
      lines.clear();
    }
  }

  /** The lines, for a grid at this depth. */
  List<List<Numeral>> at(int at) {
    return at == depth ? lines : List.of();
  }

  /** The width that the last line declares, if it is a size header; else -1. */
  int width() {
    List<Numeral> header = at(0).isEmpty() ? List.of() : lines.get(lines.size() - 1);
    return header.size() < 2 ? -1 : (int) Math.min(header.get(1).value(), Integer.MAX_VALUE);
  }
}
