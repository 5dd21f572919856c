package solve.input;

import solve.grid.SolveException;

/**
 * Tells the lists that are grids from those that are code. A list that could be either is never
 * dropped in silence: it is the puzzle if there is no other, and otherwise an error.
 */
final class Sorter {
  /** The lists of cells that were passed over: how many, and the first. */
  private int passedOver;

  private Group first;

  /** The first of them that is not a table of symbols. */
  private Group doubtful;

  /** Whether the latest grid was a list of single cells. */
  private boolean afterCells;

  /**
   * Decides on a list that has just closed.
   *
   * @param lead the text before it
   * @param bare whether it stands on its own, outside any bracket
   * @param numbered whether numbers without a name stand before it
   */
  boolean isGrid(Group group, String lead, boolean bare, boolean numbered) {
    boolean listLike = !group.hasJunk() || group.bracket() == '[';
    if (listLike && !group.isMostlyCells()) {
      return bare && numbered && group.bracket() == '[';
    }
    if (listLike && (bare || numbered || (group.bracket() != '(' && Syntax.namesPuzzle(lead)))) {
      return true;
    }
    boolean rectangle = !group.isOneRow() && !group.hasFault();
    if ((!rectangle && group.isSymbolTable()) || Syntax.testsMembership(lead)) {
      return false;
    }
    return group.isPlainlyGrid() || (rectangle && group.isCapitals() && !Syntax.isValue(lead));
  }

  /** Notes a list that was not taken for a grid. */
  void passOver(Group group, String lead) {
    if (!group.isMostlyCells()
        || group.hasFault()
        || (group.bracket() == '(' && group.isOneRow())) {
      return;
    }
    first = passedOver++ == 0 ? group : first;
    if (doubtful == null
        && group.isCapitals()
        && !group.isSymbolTable()
        && !Syntax.testsMembership(lead)) {
      doubtful = group;
    }
  }

  /** Whether a grid is the second of two lists of cells that may be the rows of one. */
  boolean mayBeNextRow(Group grid, boolean bare) {
    boolean previous = afterCells;
    afterCells = grid.isOneRow() && grid.items() > 1;
    return previous && afterCells && bare;
  }

  /** Refuses a list that could be a puzzle, in a text that has others. */
  void checkNoDoubt() {
    if (doubtful != null) {
      throw doubt(doubtful);
    }
  }

  /** For a text with no certain grid: its only list of cells, or null if it has none. */
  Group onlyCandidate() {
    if (first != null && (passedOver > 1 || !first.hasBlankOrGoal())) {
      throw doubt(doubtful == null ? first : doubtful);
    }
    return first;
  }

  private static SolveException doubt(Group group) {
    return group
        .start()
        .error(
            "this list could be code or a grid; put it on a line of its own if it is a grid, and remove it if not");
  }
}
