package solve.input.numbers;

import java.util.ArrayList;
import java.util.List;
import solve.input.names.Binding;
import solve.input.tree.Side;
import solve.input.uses.Use;

/**
 * Named numbers that take turns with grids. The first to come sets the side for all:
 *
 * <pre>
 *   BEFORE   num  grid  num  grid        AFTER   grid  num  grid  num
 * </pre>
 *
 * A grid's own numbers are those between it and its neighbour on that side.
 *
 * @param bindings in reading order, and not none
 * @param grids indexes into {@code uses}, in order and not none
 * @param uses all the grids of the passage, also those that need no number
 */
record Alternation(List<Binding> bindings, List<Integer> grids, List<Use> uses) {
  Side side() {
    return bindings.get(0).name().index() < start(grids.get(0)) ? Side.BEFORE : Side.AFTER;
  }

  List<Binding> own(int grid) {
    return side() == Side.BEFORE ? after(grid - 1) : after(grid);
  }

  /** Whether one field of a class or a record stands before grids in its brackets. */
  boolean isFieldAround(int grid) {
    return side() == Side.BEFORE
        && bindings.size() == 1
        && bindings.get(0).name().parent() != uses.get(grid).candidate().first().parent();
  }

  /**
   * The grids after which a num would be left over. In a whole text that is the last, if there are
   * several; {@link Rivals} sees to a single one. In a part of a text it is each that a grid with a
   * num of its own follows, as there may never be another without one.
   */
  List<Integer> possibleLastGrids(boolean whole) {
    if (whole) {
      return grids.size() > 1 ? List.of(lastGrid()) : List.of();
    }
    List<Integer> ends = new ArrayList<>();
    for (int i = 0; i < grids.size(); i++) {
      if (i == grids.size() - 1 || grids.get(i + 1) != grids.get(i) + 1) {
        ends.add(grids.get(i));
      }
    }
    return ends;
  }

  int lastGrid() {
    return grids.get(grids.size() - 1);
  }

  /** The bindings between a grid and the next. */
  List<Binding> after(int grid) {
    return bindings.subList(countBefore(start(grid)), countBefore(start(grid + 1)));
  }

  private int countBefore(int index) {
    int low = 0;
    for (int high = bindings.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (bindings.get(middle).name().index() < index) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private int start(int grid) {
    if (grid < 0) {
      return 0;
    }
    return grid < uses.size() ? uses.get(grid).candidate().first().index() : Integer.MAX_VALUE;
  }
}
