package solve.input;

import java.io.IOException;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.Row;
import solve.grid.SolveException;

/** A quoted string, packed as a row in case it is one. Only its head is kept as text. */
final class Quoted {
  private static final int HEAD = 64;

  private final Dialect dialect;
  private final Place place;
  private final Row row;
  private final StringBuilder head = new StringBuilder();
  private int lookalikes;

  /** The first character that is no cell, and its place. */
  private int stray;

  private Place strayPlace;
  private boolean unclosed;

  Quoted(Dialect dialect, Place place) {
    this.dialect = dialect;
    this.place = place;
    this.row = new Row(dialect.alphabet());
  }

  Place place() {
    return place;
  }

  Row row() {
    return row;
  }

  int length() {
    return row.length();
  }

  String head() {
    return head.toString();
  }

  /** Takes the source's next character, and past the head the whole run of cells that follows. */
  void read(Source source) throws IOException {
    int c = source.peek();
    append(c, dialect.alphabet().has(c) ? null : source.place());
    source.next();
    if (head.length() >= HEAD) {
      if (length() <= Grid.MAX_SIDE) {
        source.readCells(row);
      }
      checkLimit();
    }
  }

  /** Adds a string of one character, as the next cell of a row that is a list of cells. */
  void append(Quoted cell) {
    append(cell.head.codePointAt(0), cell.strayPlace);
    unclosed |= cell.unclosed;
    checkLimit();
  }

  /** Adds a character; {@code strayAt} is null for a cell. */
  void append(int c, Place strayAt) {
    if (head.length() < HEAD) {
      head.appendCodePoint(c);
      lookalikes += strayAt == null || resemblesCell(c) ? 1 : 0;
    }
    if (strayAt != null && strayPlace == null) {
      stray = c;
      strayPlace = strayAt;
    }
    if (length() <= Grid.MAX_SIDE) {
      row.append(Math.max(Alphabet.BLANK, dialect.alphabet().code(c)));
    }
  }

  private boolean resemblesCell(int c) {
    boolean resembles = Chars.resemblesCell(c, dialect.alphabet());
    for (Alphabet other : dialect.others()) {
      resembles |= other.has(c) && Character.isUpperCase(c);
    }
    return resembles;
  }

  private void checkLimit() {
    if (length() > Grid.MAX_SIDE && isMostlyCells()) {
      throw Faults.pastLimit(place, "this row");
    }
  }

  void markUnclosed() {
    unclosed = true;
  }

  boolean isMostlyCells() {
    int spaces = 0;
    for (int i = 0; i < head.length(); i++) {
      spaces += head.charAt(i) == ' ' ? 1 : 0;
    }
    return 2 * lookalikes > head.length() - spaces;
  }

  boolean hasBlankOrGoal() {
    return head.indexOf(".") >= 0 || head.indexOf("O") >= 0 || head.indexOf("o") >= 0;
  }

  /** Whether it looks like a row and not like a word or a table of directions. */
  boolean isTelling() {
    if (length() < 2 || !isMostlyCells()) {
      return false;
    }
    boolean lowerCase = false;
    for (int i = 0; i < head.length(); i++) {
      if (Chars.isDot(head.charAt(i))) {
        return true;
      }
      lowerCase |= Character.isLowerCase(head.charAt(i));
    }
    return length() >= HEAD || (!lowerCase && (hasBlankOrGoal() || length() > 4));
  }

  /** Why it is not a row, or null if it is one. */
  SolveException fault() {
    if (unclosed) {
      return place.error("the quote that opens here is never closed; close it on the same line");
    }
    if (strayPlace != null) {
      return Faults.strayCell(strayPlace, stray, dialect);
    }
    return length() == 0 ? place.error("found an empty string; fill it or remove it") : null;
  }

  boolean isClean() {
    return !unclosed && strayPlace == null && length() > 0;
  }
}
