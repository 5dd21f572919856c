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

/**
 * A line that is not a row, but may have been meant as one. Each check throws if it may have been.
 */
public final class SuspectRow {
  private static final Pattern LEAD = Pattern.compile("(?:\\h|> )*+(?:- (?=.))?");
  private static final Pattern EMPTY_FIELD = Pattern.compile("^[,;]|(?<=[,;]) *[,;]|(?<=\\t) *\\t");

  /** Text with no spaces that is still no row: a Chinese sentence, a tag, or the end of a call. */
  private static final Pattern SHORT_PROSE = Pattern.compile(".*\\p{Lo}[。？！]|<\\w+>|[)\\]};]+");

  /** After any markup: a Markdown heading, a capitalised or Chinese word, or four words. */
  private static final Pattern HEADING_OR_SENTENCE =
      Pattern.compile(
          "#+ \\w|(?:[#*_ ]|</?\\w+>)*+(?:\\p{Lu}\\p{Ll}|\\p{Lo}|(?:\\p{L}\\S*+ ){3}\\p{L})");

  private final ReadOptions options;
  private final String text;
  private final Place place;

  public SuspectRow(String line, Place start, ReadOptions options) {
    Matcher lead = LEAD.matcher(line);
    int from = lead.lookingAt() ? lead.end() : 0;
    int to = line.endsWith("\t") ? line.length() : line.stripTrailing().length();
    this.options = options;
    text = line.substring(from, Math.max(from, to));
    place = start.plus(from);
  }

  public boolean isFence() {
    return text.startsWith("```") || text.startsWith("~~~");
  }

  /** Checks a line by itself: refuses a mistyped row, and the title of a drawing by solve. */
  public void checkAlone() {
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

  /**
   * Refuses this line if it and the line below look like two rows of a grid that cannot be read.
   * Such a grid has other symbols, or a column of notes.
   */
  public void checkAbove(SuspectRow below) {
    if (isForeignRowAbove(below) || isNotedRowAbove(below)) {
      throw strayOrLayoutError();
    }
  }

  private boolean isForeignRowAbove(SuspectRow below) {
    if (text.length() != below.text.length() || text.length() < 2) {
      return false;
    }
    // In a grid of digits, only the rows that start with a zero are no numbers.
    boolean digits = (text + below.text).chars().allMatch(Chars::isDigit);
    return digits || (couldBeForeignRow(below) && below.couldBeForeignRow(this));
  }

  private boolean couldBeForeignRow(SuspectRow neighbour) {
    HarmlessLine kind = HarmlessLine.of(text);
    if (kind == HarmlessLine.RULE) {
      // "___" beside "_O_" is a row, but "===" under a title is not.
      return neighbour.text.contains(text.substring(0, 1)) && !neighbour.text.equals(text);
    }
    boolean spaced = text.contains(" ") || text.contains("\t");
    return (!spaced || RowLikeness.isWrittenAsRow(text))
        && kind == null
        && !SHORT_PROSE.matcher(text).matches();
  }

  private boolean isNotedRowAbove(SuspectRow below) {
    if (!text.contains(".") && !below.text.contains(".")) {
      return false;
    }
    String cells = cellsInFields();
    String cellsBelow = below.cellsInFields();
    return cells.length() > 1
        && cells.length() == cellsBelow.length()
        && (cells + cellsBelow).contains(".")
        && HarmlessLine.of(text) != HarmlessLine.COMMENT;
  }

  private String cellsInFields() {
    boolean quotedFields = text.startsWith("\"") && text.endsWith("\"");
    return RowLikeness.cellsInFields(
        quotedFields ? text.replace("\"", "") : text, options.alphabet());
  }

  /** Checks the line under a grid that has as many rows as its size declares. */
  public void checkBelowFullGrid(ScannedGrid grid) {
    checkQuotes();
    String symbols = RowLikeness.symbols(text);
    if (isAsWide(grid) && 2 * RowLikeness.cells(symbols, options.alphabet()) > grid.width()) {
      throw error();
    }
  }

  /** Checks a line that touches rows with no size. The line must clearly not be a row. */
  public void checkTouching(ScannedGrid grid) {
    checkQuotes();
    if (!isFence() && !new TouchingLine(text, grid, options).isClearlyNotRow()) {
      throw error();
    }
  }

  /** Checks a line that an empty line parts from rows. Any words may stand there, but no row. */
  public void checkBeyondEmptyLine(ScannedGrid grid) {
    checkQuotes();
    if (HarmlessLine.of(text) == HarmlessLine.COMMENT) {
      return;
    }
    if (isInCapitals() && RowLikeness.symbols(text).length() == grid.width()) {
      checkTouching(grid);
    }
    String cells = cellsInFields();
    if (grid.cellsSeparated() && cells.length() == grid.width() && cells.contains(".")) {
      throw error();
    }
  }

  /**
   * Checks the line right under rows with no size. The line must be a {@link HarmlessLine}, since
   * any other could say that the rows go on.
   *
   * @param isAssignment whether the line has only assignments
   */
  public void checkBelowLastRow(ScannedGrid grid, boolean isAssignment) {
    HarmlessLine kind = HarmlessLine.of(text.strip());
    if (kind == HarmlessLine.COMMENT || (kind == HarmlessLine.PROMPT && !startsWithRow(grid))) {
      return;
    }
    checkTouching(grid);
    boolean digitsAsCells =
        grid.cellsSeparated() && text.matches("[01](?:[\\h,;]+[01]){1,2}") && isAsWide(grid);
    if (kind == HarmlessLine.PROMPT || digitsAsCells || (kind == null && !isAssignment)) {
      throw isAsWide(grid) ? error() : mayHideRows(grid);
    }
  }

  /** Whether the line could end an example on a problem page. */
  public boolean isHeadingOrSentence() {
    return HEADING_OR_SENTENCE.matcher(text).lookingAt();
  }

  /** A file with no last line end has the shell's prompt stuck to its last row. */
  private boolean startsWithRow(ScannedGrid grid) {
    String start = text.substring(0, Math.min(grid.width(), text.length()));
    return grid.lowerCase() && RowLikeness.isAllCells(start, options.alphabet());
  }

  private boolean isAsWide(ScannedGrid grid) {
    return RowLikeness.symbols(text).length() == grid.width() && RowLikeness.isWrittenAsRow(text);
  }

  private ParseError mayHideRows(ScannedGrid grid) {
    String orEmptyLine = grid.doubleSpaced() ? "" : ", or an empty line under it";
    return place.error(
        "this line follows the last row, so the grid may have been cut short; if the grid is whole,"
            + " put ROWS COLS above it"
            + orEmptyLine);
  }

  /** Refuses an unpaired quote, which opens or closes a string of several lines. */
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

  /** The error that says why the line is not a row. */
  private ParseError error() {
    boolean words = !RowLikeness.isMostlyCells(text, options) || text.contains("=");
    boolean startsLikeCsvRow = text.matches("\"?\\S\"?[,;\\t].*");
    if (words && !startsLikeCsvRow && !RowLikeness.isWrittenAsRow(text)) {
      return place.error(
          ParseErrors.quoted(text)
              + " seems to hold a row of the grid; remove the text around the row,"
              + " or the whole line if it is none");
    }
    return strayOrLayoutError();
  }

  private ParseError strayOrLayoutError() {
    // Prefer a symbol that no game has. In "row1" the w does not suggest a plate,
    // and in "L","X" the quotes are not the fault.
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
