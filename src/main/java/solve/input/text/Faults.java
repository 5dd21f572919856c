package solve.input.text;

import java.util.Locale;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.Wording;

/** The messages that several stages have in common. */
public final class Faults {
  private Faults() {}

  public static Fault noGrid(Dialect dialect) {
    return new Place(1, 1)
        .fault(
            "found no grid; give a row of "
                + dialect.alphabet().listed()
                + " on each line, or a list of quoted rows in brackets");
  }

  public static Fault strayCell(Place place, int c, Dialect dialect) {
    String found = c == ' ' ? "found a space" : "found '" + Character.toString(c) + "'";
    String code = c < 0x80 ? "" : String.format(Locale.ROOT, " (U+%04X)", c);
    return place.fault(found + code + advice(c, dialect));
  }

  private static String advice(int c, Dialect dialect) {
    if (c == '0') {
      return ", the digit zero; write the letter O";
    }
    if (c == '…') {
      return ", which web pages and editors make of three dots; put the dots back";
    }
    if ("\"'|".indexOf(c) >= 0) {
      return "; write rows with only cells and separators, or as a list of quoted rows in brackets";
    }
    Alphabet other = dialect.otherWith(c);
    String board = dialect.alphabet().board() + "; use one of " + dialect.alphabet().listed();
    return other == null
        ? ", which is not a cell of a " + board
        : ", a cell of a %s, not of a %s, or run `solve %s`"
            .formatted(other.board(), board, other.game());
  }

  public static Fault ragged(Place place, int cells, int expected, String otherwise) {
    return place.fault(
        "this row has "
            + Wording.count(cells, "cell")
            + ", but the first has "
            + expected
            + "; make all rows the same length"
            + otherwise);
  }

  public static Fault emptyField(Place place) {
    return place.fault("found an empty field; fill it with a cell, or remove its separator");
  }

  /** A declared count of rows or columns that the grid contradicts. */
  public static Fault wrongSize(Place place, long declared, String unit, long actual) {
    return place.fault(
        "the size given here is "
            + Wording.count(declared, unit)
            + ", but the grid has "
            + actual
            + "; correct the size (rows first, then columns) or the grid");
  }

  public static Fault pastLimit(Place place, String what) {
    return place.fault(
        what
            + " is past the limit of "
            + Grid.MAX_SIDE
            + " rows or columns and "
            + Grid.MAX_CELLS
            + " cells; use a smaller grid");
  }

  public static Fault neverClosed(Place bracket) {
    return bracket.fault(
        "the bracket that opens here is never closed; paste all of it, up to its last bracket");
  }

  public static Fault computed(Place place) {
    return place.fault(
        "the grid is part of a calculation here, and code is never run;"
            + " write out all of its rows in one list");
  }

  public static String quoted(String text) {
    return "\"" + Wording.clipped(text, 40) + "\"";
  }
}
