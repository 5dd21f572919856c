package solve.input.model;

import java.util.Locale;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.input.source.ParseError;
import solve.input.source.Place;
import solve.support.Wording;

/** The error messages that several parts of the reader share. */
public final class ParseErrors {
  private static final String PAST_LIMIT =
      " is past the limit of "
          + Grid.MAX_SIDE
          + " rows or columns and "
          + Grid.MAX_CELLS
          + " cells; use a smaller grid";

  private ParseErrors() {}

  public static ParseError strayCell(Place place, int c, ReadOptions options) {
    String found = c == ' ' ? "found a space" : "found '" + Character.toString(c) + "'";
    String code = c < 0x80 ? "" : String.format(Locale.ROOT, " (U+%04X)", c);
    return place.error(found + code + advice(c, options));
  }

  private static String advice(int c, ReadOptions options) {
    if (c == '0') {
      return ", the digit zero; write the letter O";
    }
    if (c == '…') {
      return ", which web pages and editors make of three dots; put the dots back";
    }
    if ("\"'|".indexOf(c) >= 0) {
      return "; write rows with only cells and separators, or as a list of quoted rows in brackets";
    }
    Alphabet other = options.otherWith(c);
    String board = options.alphabet().board() + "; use one of " + options.alphabet().listed();
    return other == null
        ? ", which is not a cell of a " + board
        : ", a cell of a %s, not of a %s, or run `solve %s`"
            .formatted(other.board(), board, other.game());
  }

  public static ParseError ragged(Place place, int cells, int expected, String otherwise) {
    return place.error(
        "this row has "
            + Wording.count(cells, "cell")
            + ", but the first has "
            + expected
            + "; make all rows the same length"
            + otherwise);
  }

  public static ParseError emptyField(Place place) {
    return place.error("found an empty field; fill it with a cell, or remove its separator");
  }

  /** A declared count of rows or columns that the grid contradicts. */
  static ParseError wrongSize(Place place, long declared, String unit, long actual) {
    return place.error(
        "the size given here is "
            + Wording.count(declared, unit)
            + ", but the grid has "
            + actual
            + "; correct the size (rows first, then columns) or the grid");
  }

  public static ParseError pastLimit(Place place, String what) {
    return place.fatalError(what + PAST_LIMIT);
  }

  static ParseError sizePastLimit(Place place) {
    return new ParseError(place, "this size" + PAST_LIMIT, ParseError.Kind.HUGE_SIZE);
  }

  public static ParseError titleOrRow(Place place) {
    return place.error(
        "this word could be a title or a row of the grid; remove it if it is a title,"
            + " or put ROWS COLS on a line above the first row");
  }

  public static ParseError rowAmongWords(Place line, String row) {
    return line.error(
        "found "
            + quoted(row)
            + " among words, and it seems to be a row; move it into its grid, or remove it");
  }

  public static ParseError notPlain(Place place) {
    return place.error(
        "found words, a call or an expected answer, but --strict reads only rows, tables, lists"
            + " and their numbers; remove this, or the flag");
  }

  public static ParseError secondGrid(Place place) {
    return place.error(
        "found a second grid in one record; give each grid a record of its own, or remove this");
  }

  public static ParseError noGrid(Place place) {
    return place.error("this has no grid; give it a list of quoted rows, or remove it");
  }

  public static ParseError neverClosed(Place bracket) {
    return bracket.error(
        "the bracket that opens here is never closed; paste all of it, up to its last bracket");
  }

  public static String quoted(String text) {
    return "\"" + Wording.clipped(text, 40) + "\"";
  }
}
