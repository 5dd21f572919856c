package solve.input.grids;

import solve.grid.Grid;
import solve.input.scan.Quoted;
import solve.input.text.Chars;
import solve.input.tree.Node;
import solve.input.tree.Passage;

/**
 * A grid written out again with its answer marked in, as the maze's statement does with an X on
 * each trapped cell. It takes two marks of one kind, since a single one might be a slip.
 *
 * @param from the index of its first node
 * @param to the index after its last
 */
record MarkedCopy(int from, int to) {
  /** How many nodes after a grid its copy may start. */
  private static final int REACH = 300;

  /** The copy of a grid that starts at {@code start} or soon after, or null. */
  static MarkedCopy after(Grid grid, Passage passage, int start) {
    if (grid.cols() > Quoted.HEAD || grid.rows() > Quoted.HEAD) {
      return null;
    }
    for (int from = start; from < Math.min(passage.size(), start + REACH); from++) {
      Node node = passage.node(from);
      boolean begins = !node.isBracket() && (node.startsLine() || !node.previous().exists());
      int to = begins ? endOfCopy(grid, passage, from) : 0;
      if (to > 0) {
        return new MarkedCopy(from, to);
      }
    }
    return null;
  }

  /** The index after a copy that starts just here, or 0. */
  private static int endOfCopy(Grid grid, Passage passage, int from) {
    int cell = 0;
    int marks = 0;
    char mark = 0;
    int index = from;
    for (; cell < grid.cells() && index < passage.size(); index++) {
      String symbols = symbols(passage.node(index));
      for (int i = 0; i < symbols.length(); i++, cell++) {
        char c = symbols.charAt(i);
        if (cell == grid.cells()) {
          return 0;
        }
        if (grid.alphabet().code(c) != grid.get(grid.position(cell))) {
          if (grid.alphabet().has(c) || (marks > 0 && c != mark)) {
            return 0;
          }
          mark = c;
          marks++;
        }
      }
    }
    return cell == grid.cells() && marks > 1 && marks < cell && !Chars.isDigit(mark) ? index : 0;
  }

  private static String symbols(Node node) {
    if (node.isRows()) {
      return cellsOf(node.token().rows().grid());
    }
    return node.isBracket() || node.isSeparator() ? "" : node.text();
  }

  /** Its rows in one string; of a tall grid, more than any copy has. */
  static String cellsOf(Grid rows) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < Math.min(rows.rows(), Quoted.HEAD + 1); row++) {
      text.append(rows.text(row));
    }
    return text.toString();
  }

  boolean overlaps(Candidate candidate) {
    return candidate.first().index() < to && candidate.last().endIndex() > from;
  }
}
