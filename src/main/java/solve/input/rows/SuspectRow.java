package solve.input.rows;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.input.model.ParseErrors;
import solve.input.model.ReadOptions;
import solve.input.model.RowLikeness;
import solve.input.source.Chars;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** A line that is not a row, but may have been meant as one. Each check refuses it if it may. */
final class SuspectRow {
  private static final Pattern LEAD = Pattern.compile("(?:\\h|> )*+(?:- (?=.))?");
  private static final Pattern EMPTY_FIELD = Pattern.compile("^[,;]|(?<=[,;]) *[,;]|(?<=\\t) *\\t");

  private final ReadOptions options;
  private final String text;
  private final Place place;

  SuspectRow(String line, Place start, ReadOptions options) {
    Matcher lead = LEAD.matcher(line);
    int from = lead.lookingAt() ? lead.end() : 0;
    int to = line.endsWith("\t") ? line.length() : line.stripTrailing().length();
    this.options = options;
    text = line.substring(from, Math.max(from, to));
    place = start.plus(from);
  }

  boolean isFence() {
    return text.startsWith("```") || text.startsWith("~~~");
  }

  /** For any line, wherever it stands. */
  void checkAlone() {
    if (text.contains(" of ") && text.matches("\\w+ \\d+ [×x] \\d+[^:]*: \\d+ of \\d+ .*")) {
      throw place.error(
          "this is a drawing that solve made, which it does not read; give the grid that was drawn");
    }
    if (isInCapitals()
        && RowLikeness.isMostlyCells(text, options)
        && (text.contains(".") || RowLikeness.isWrittenAsRow(text))
        && !text.matches("(?:# |//).*|[\\p{Punct}\\h…·。]*|\\p{Lu}\\w")) {
      throw error();
    }
  }

  /** For the line under the last row that a size calls for. */
  void checkBelowFullGrid(ScannedGrid grid) {
    checkQuotes();
    String symbols = RowLikeness.symbols(text);
    boolean asWide = symbols.length() == grid.width() && RowLikeness.isWrittenAsRow(text);
    if (asWide && 2 * RowLikeness.cells(symbols, options.alphabet()) > grid.width()) {
      throw error();
    }
  }

  /** For a line beside other rows. Beyond an empty line, any words but a row may stand. */
  void checkBeside(ScannedGrid grid, boolean touches) {
    checkQuotes();
    TouchingLine line = new TouchingLine(text, grid, options);
    boolean asWide = isInCapitals() && RowLikeness.symbols(text).length() == grid.width();
    boolean mustBePlain = (touches || asWide) && !isFence();
    if (mustBePlain ? !line.isPlainlyNoRow() : line.holdsRow()) {
      throw error();
    }
  }

  /** A quote with no partner opens or closes a string of many lines. */
  private void checkQuotes() {
    int quotes =
        text.length() - text.replace("\"", "").replace("`", "").replace("'''", "").length();
    if (quotes % 2 == 1 && !isFence() && !RowLikeness.isMostlyCells(text, options)) {
      throw place.error(
          "this line opens or closes a string, and code can change the rows in it;"
              + " paste only the puzzle's lines, or test a program with `solve stress FILE`");
    }
  }

  private boolean isInCapitals() {
    return text.equals(text.toUpperCase(Locale.ROOT));
  }

  /** Why it is not a row. */
  private ParseError error() {
    if ((!RowLikeness.isMostlyCells(text, options) || text.contains("="))
        && !RowLikeness.isWrittenAsRow(text)) {
      return place.error(
          ParseErrors.quoted(text)
              + " seems to hold a row of the grid; remove the text around the row,"
              + " or the whole line if it is none");
    }
    // In "row1" the w is no sign of a plate, and in "L","X" the quotes are not at fault.
    int ofNoGame = firstStray(true);
    int at = ofNoGame < 0 ? firstStray(false) : ofNoGame;
    if (at >= 0) {
      ParseError stray = ParseErrors.strayCell(place.plus(at), text.codePointAt(at), options);
      return stray.place().error(stray.getMessage() + " (or remove the line if it is not a row)");
    }
    Matcher empty = EMPTY_FIELD.matcher(text);
    if (empty.find()) {
      return ParseErrors.emptyField(place.plus(empty.end() - 1));
    }
    if (RowLikeness.isWrittenAsRow(text)) {
      return ParseErrors.titleOrRow(place);
    }
    return place
        .plus(text.split("[\\h,;，；、]", 2)[0].length())
        .error(
            "found a separator between some cells of this line but not all;"
                + " write one row per line, with a separator between all cells or none");
  }

  private int firstStray(boolean ofNoGame) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean excused = ofNoGame && (options.otherWith(c) != null || Chars.isQuote(c));
      if (!options.alphabet().has(c) && !Chars.isSeparator(c) && !excused) {
        return i;
      }
    }
    return -1;
  }
}
