package solve.input;

import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.grid.SolveException;

/**
 * The strings of one bracket, a row each. A fault is kept and not thrown, since the bracket may yet
 * turn out to be code.
 */
final class Group {
  private static final int MOST_SYMBOLS = 8;

  private final Alphabet alphabet;
  private final char bracket;
  private final Place start;

  /** The first string; while all are single characters, all of them joined. */
  private Quoted first;

  /** The rows, once there are two that are wider than a cell. */
  private GridBuilder builder;

  private int width;
  private int items;
  private boolean oneRow = true;
  private boolean mostlyCells;
  private boolean telling;
  private boolean blankOrGoal;

  /** The symbols of its first few strings. */
  private final StringBuilder symbols = new StringBuilder();

  private boolean junk;
  private boolean wrapped;
  private SolveException fault;

  Group(Alphabet alphabet, char bracket, Place start) {
    this.alphabet = alphabet;
    this.bracket = bracket;
    this.start = start;
  }

  void add(Quoted item) {
    mostlyCells = mostlyCells || item.isMostlyCells();
    telling = telling || item.isTelling();
    blankOrGoal = blankOrGoal || item.hasBlankOrGoal();
    if (symbols.length() <= MOST_SYMBOLS) {
      symbols.append(item.head());
    }
    if (fault == null && !item.isClean()) {
      fault = item.fault();
    }
    if (items++ == 0) {
      first = item;
      width = item.length();
    } else if (oneRow && width == 1 && item.length() == 1) {
      first.append(item);
    } else {
      oneRow = false;
      addRow(item);
    }
  }

  /** Adds an inner bracket that holds one row, as one string or as a string per cell. */
  void add(Group inner) {
    fault = fault == null ? inner.fault : fault;
    add(inner.first);
  }

  private void addRow(Quoted item) {
    if (fault == null && item.length() != width) {
      fault = Faults.ragged(item.place(), item.length(), width, "");
    }
    if (fault != null) {
      builder = null;
      return;
    }
    if (!Grid.fits(items, width)) {
      throw Faults.pastLimit(item.place(), "this row");
    }
    if (builder == null) {
      builder = new GridBuilder(alphabet, width);
      builder.add(first.row());
    }
    builder.add(item.row());
  }

  /** Notes something in the bracket that is not a row. */
  void addJunk(String text, Place place) {
    junk = true;
    if (fault == null) {
      fault =
          place.error(
              "found "
                  + Faults.quoted(text.strip())
                  + " in a list of rows;"
                  + " write every row out in quotes, with one comma between rows");
    }
  }

  /** Takes on the fault of an inner bracket that is neither a row nor a grid. */
  void addFaulty(Group inner) {
    fault = fault == null ? inner.fault : fault;
    junk |= inner.junk;
  }

  void markWrapped() {
    wrapped = true;
  }

  char bracket() {
    return bracket;
  }

  Place start() {
    return start;
  }

  int items() {
    return items;
  }

  boolean hasJunk() {
    return junk;
  }

  boolean hasFault() {
    return fault != null;
  }

  /** One string, or single characters: inside another list, this is one of its rows. */
  boolean isOneRow() {
    return oneRow && items > 0;
  }

  /** Whether any of its strings is mostly cells. */
  boolean isMostlyCells() {
    return mostlyCells;
  }

  boolean hasBlankOrGoal() {
    return blankOrGoal;
  }

  /** Whether its strings alone show it to be a grid: no code has a list like it. */
  boolean isPlainlyGrid() {
    return telling && (items > 1 || (bracket != '(' && width > 2));
  }

  /** Whether it is written in capitals, and so is no list of words. */
  boolean isCapitals() {
    return symbols.chars().noneMatch(Character::isLowerCase);
  }

  /**
   * Whether it lists symbols as code does: each once, and directions in pairs, as in {@code ["U",
   * "D"]} and {@code [".O"]}. One symbol, or an ellipsis, counts too.
   */
  boolean isSymbolTable() {
    long letters = symbols.chars().filter(c -> alphabet.code(c) > Alphabet.GOAL).count();
    return symbols.length() == 1
        || "...".contentEquals(symbols)
        || (symbols.chars().distinct().count() == symbols.length() && letters % 2 == 0);
  }

  void checkNoFault() {
    if (fault != null) {
      throw fault;
    }
  }

  /** The grid that it spells, with a row per string. */
  Grid grid(Declared declared) {
    checkNoFault();
    if (builder != null) {
      return builder.build();
    }
    builder = new GridBuilder(alphabet, first.length());
    builder.add(first.row());
    Grid row = builder.build();
    if (items == 1) {
      return row;
    }
    if (wrapped && !declared.has(Declared.Name.ROWS)) {
      throw start.error(
          "these cells could be one row or one column; write the list with [ ] and no call around it");
    }
    Grid column = new Grid(alphabet, items, 1);
    for (int i = 0; i < items; i++) {
      column.set(i, 0, row.get(0, i));
    }
    return column;
  }
}
