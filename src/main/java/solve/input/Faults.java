package solve.input;

import java.util.Locale;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.SolveException;
import solve.grid.Words;

/** The messages that rows and literals have in common. */
final class Faults {
  private Faults() {}

  static SolveException strayCell(Place place, int c, Dialect dialect) {
    Alphabet alphabet = dialect.alphabet();
    String found = "found " + describe(c);
    if (c == '0') {
      return place.error(found + ", the digit zero; write the letter O");
    }
    if (c == '…') {
      return place.error(
          found + ", which web pages and editors make of three dots; put the dots back");
    }
    if ("\"'|".indexOf(c) >= 0) {
      return place.error(
          found
              + "; write rows with only cells and separators, or as a list of quoted rows in brackets");
    }
    for (Alphabet other : dialect.others()) {
      if (other.has(c)) {
        return place.error(
            found
                + ", a cell of a "
                + other.board()
                + ", not of a "
                + alphabet.board()
                + "; use one of "
                + alphabet.listed()
                + ", or run `solve "
                + other.command()
                + "`");
      }
    }
    return place.error(
        found
            + ", which is not a cell of a "
            + alphabet.board()
            + "; use one of "
            + alphabet.listed());
  }

  private static String describe(int c) {
    if (c == ' ') {
      return "a space";
    }
    return "'"
        + Character.toString(c)
        + "'"
        + (c < 0x80 ? "" : String.format(Locale.ROOT, " (U+%04X)", c));
  }

  static SolveException ragged(Place place, int cells, int expected, String otherwise) {
    return place.error(
        "this row has "
            + Words.count(cells, "cell")
            + ", but the first has "
            + expected
            + "; make all rows the same length"
            + otherwise);
  }

  static SolveException pastLimit(Place place, String what) {
    return place.error(
        what
            + " is past the limit of "
            + Grid.MAX_SIDE
            + " rows or columns and "
            + Grid.MAX_CELLS
            + " cells; use a smaller grid");
  }

  static String quoted(String text) {
    return "\"" + Words.clipped(text, 40) + "\"";
  }
}
