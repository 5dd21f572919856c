package solve.input.grids;

import solve.grid.Grid;
import solve.input.scan.Token;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Likeness;
import solve.input.tree.Node;

/**
 * Rule 3: a list with its surroundings, which together tell whether it is a grid.
 *
 * @param passed whether it goes to {@code solution} or {@code ballGame}, itself or by name
 */
record PlacedList(Listing list, Site site, Header header, boolean passed, Dialect dialect) {
  enum Sort {
    /** A grid, sound or not. */
    GRID,
    /** {@code a = ["D", "O"]}: the puzzle if there is no other, and else an error. */
    DOUBTFUL,
    /** {@code [".", "O"]}: harmless; but outside code, see {@link #mayBeOnlyPuzzle}. */
    SYMBOLS,
    HARMLESS,
    /** Its strings are left to the account, which looks at each by itself. */
    OTHER
  }

  /** The first test that holds decides. */
  Sort classify() {
    if (!isList()) {
      return Sort.OTHER;
    }
    if (list.bracket().isUnclosed() && list.startsWithCells()) {
      return Sort.GRID;
    }
    if (Harmless.isFill(list, dialect) || Harmless.isCompared(site.outerStart(), site.outer())) {
      return Sort.HARMLESS;
    }
    if (passed || isGridByPlace()) {
      return Sort.GRID;
    }
    if (Harmless.isSymbolList(list, site, dialect)) {
      return Sort.SYMBOLS;
    }
    if (!list.looksLikeRows(dialect)
        || Harmless.isWordsOrPath(list, dialect)
        || Harmless.isTwoArguments(list)) {
      return Sort.OTHER;
    }
    return isUnlabelledCells() ? Sort.DOUBTFUL : Sort.GRID;
  }

  /** Neither an index, as in {@code seen["U"]}, nor the arguments of just any call. */
  private boolean isList() {
    Node bracket = list.bracket();
    boolean oneString = list.isOneRow() && !list.isFlat();
    if (bracket.is("[")) {
      Node before = bracket.previous();
      return !(oneString && bracket.touchesPrevious() && (before.isWord() || before.is("[")));
    }
    if (list.junk() != null && list.isOneRow() && !bracket.isUnclosed()) {
      return bracket.is("{") ? list.isFlat() || passed : ListReader.makesList(bracket);
    }
    return !bracket.is("(") || !oneString || ListReader.makesList(bracket) || passed;
  }

  /** In a grid's place a list is one, however mistyped, unless it is plainly something else. */
  private boolean isGridByPlace() {
    boolean numbered = site.followsNumbers(dialect) || header.hasNumbers();
    boolean alone = !list.bracket().is("(") && site.standsAlone();
    if (numbered && alone) {
      return true;
    }
    boolean startsWell = list.junk() == null && list.startsWithCells();
    return (numbered || alone || site.hasGridName())
        && (startsWell || isRectangleWithoutWords() || list.looksLikeRows(dialect));
  }

  /** {@code ["#x#", "xx#"]}, but not {@code ["one", "two"]}. */
  private boolean isRectangleWithoutWords() {
    int width = list.rows().get(0).quoted().length();
    for (Token row : list.rows()) {
      boolean word = row.text().length() > 2 && Likeness.of(row.text(), dialect).lowerCase() > 1;
      if (word || row.quoted().length() != width) {
        return false;
      }
    }
    return list.junk() == null && !list.symbols().isEmpty();
  }

  /** Sound single cells, but not under a label as in {@code Small: ["D", "O"]}. */
  private boolean isUnlabelledCells() {
    boolean cells = list.isFlat() || list.symbols().length() == 1;
    boolean labelled =
        site.binding() != null && !site.isAssigned() && !list.bracket().parent().exists();
    return cells && !labelled && list.fault(dialect) == null;
  }

  /**
   * Whether, as the only list of a text, it is meant as the puzzle: it is no argument and no set of
   * directions.
   */
  boolean mayBeOnlyPuzzle() {
    boolean own = site.binding() != null || !list.bracket().parent().exists();
    return own && !Likeness.of(list.symbols(), dialect).isOnlyLetters();
  }

  Candidate candidate() {
    Fault fault = Fault.first(header.fault(), list.fault(dialect));
    fault = fault == null ? Wholeness.fault(list, site) : fault;
    Grid grid = fault == null ? list.grid(dialect.alphabet()) : null;
    return new Candidate(list.bracket(), list.bracket(), site, header, grid, fault);
  }
}
