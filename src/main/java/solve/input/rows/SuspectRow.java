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
  private static final String SEPARATOR = "\\h,;，；、";
  private static final Pattern LEAD = Pattern.compile("(?:\\h|> )*+(?:- (?=.))?");
  private static final Pattern APART = Pattern.compile("[" + SEPARATOR + "][^" + SEPARATOR + "]");
  private static final Pattern TOGETHER = Pattern.compile("[^" + SEPARATOR + "]{2}");
  private static final Pattern EMPTY_FIELD = Pattern.compile("^[,;]|(?<=[,;]) *[,;]|(?<=\\t) *\\t");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\d.]+");

  private static final Pattern CAPITALS = Pattern.compile("[A-Z\\d.]{2,}");

  /** The separators between single symbols, as in ". X R". */
  private static final Pattern BETWEEN_SINGLES =
      Pattern.compile("(?<=(?<![\\w.'\"])[\\w.])[\\h,;|]+(?=[\\w.](?![\\w.'\"]))");

  /** Bold marks, HTML's tags, and the dots of "cat ../maze.txt". */
  private static final Pattern MARKUP =
      Pattern.compile("\\*\\*|</?[a-z][^<>]*>|(?<= )(?:\\.\\./)+");

  /** Dots that end a sentence, and so are no cells. */
  private static final Pattern FULL_STOP =
      Pattern.compile(
          """
          (?: (?<= \\p{L}\\p{Ll} | \\p{Lo} ) [.…]{1,3}     # Loading...
            | (?<= [1-9a-z] | \\S['"`)\\]] ) \\.          # Case 1.   or "O".
          ) (?![\\w.…'"`])
          """,
          Pattern.COMMENTS);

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
        && (text.contains(".") || isWrittenAsRow())
        && !text.matches("(?:# |//).*|[\\p{Punct}\\h…·。]*|\\p{Lu}\\w")) {
      throw error();
    }
  }

  /** For the line under the last row that a size calls for. */
  void checkBelowFullGrid(ScannedGrid grid) {
    checkQuotes();
    String symbols = RowLikeness.symbols(text);
    if (symbols.length() == grid.width() && isWrittenAsRow() && isOverHalfCells(symbols)) {
      throw error();
    }
  }

  /** For a line beside other rows. Beyond an empty line, any words but a row may stand. */
  void checkBeside(ScannedGrid grid, boolean touches) {
    checkQuotes();
    String plain = MARKUP.matcher(text).replaceAll("").strip();
    boolean asWide = isInCapitals() && RowLikeness.symbols(plain).length() == grid.width();
    if (holdsRow(plain, grid)
        || holdsCells(plain, grid)
        || ((touches || asWide) && !isPlainlyNoRow(plain, grid.width()))) {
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
              + " give only the grid's lines, or test a program with `solve stress FILE`");
    }
  }

  /** Lists what may touch rows: a fence, numbers, a rule, or words. */
  private boolean isPlainlyNoRow(String plain, int width) {
    String symbols = RowLikeness.symbols(plain);
    if (isFence() || plain.isEmpty()) {
      return true;
    }
    if (plain.matches("[\\d\\[(][\\d\\h,;x×\\[\\]()-]*")) {
      return !symbols.equals("0".repeat(width));
    }
    if (plain.matches("[-=_*+:|~─-╿\\s\\p{Cntrl}]+|[#$%]|//|/\\*|\\*/")) {
      return symbols.length() != width;
    }
    boolean hasDots = withoutFullStops(plain).matches(".*(?:\\.\\.|…).*");
    boolean damagedRow =
        RowLikeness.isMostlyCells(text, options) && !symbols.matches("\\p{L}*\\p{Ll}\\p{L}*");
    if (damagedRow || !plain.matches(".*[\\p{L}\\d].*") || hasDots) {
      return false;
    }
    if (!isWrittenAsRow() || Math.abs(symbols.length() - width) > 1) {
      return true;
    }
    // One word about as long as a row must be a real one: "Maze" or "N=3", not "Dxx" or "Llldo".
    if (symbols.length() == width) {
      return !isOverHalfCells(symbols)
          && plain.matches(
              "\\p{L}.+[:：=].*|\\p{L}[:：=].+|\\S*[aeiouy\\x{C0}-\\x{1FFF}\\p{Lo}]\\S*");
    }
    boolean oneSlip =
        RowLikeness.cells(symbols, options.alphabet()) >= Math.max(2, symbols.length() - 1);
    return plain.matches(oneSlip ? "\\p{Lu}\\p{L}*\\p{Ll}\\W*" : ".|.*[AEIOU\\p{Ll}\\p{Lo}\\d].*");
  }

  private static String withoutFullStops(String words) {
    return FULL_STOP.matcher(words).replaceAll("");
  }

  private boolean isInCapitals() {
    return text.equals(text.toUpperCase(Locale.ROOT));
  }

  private boolean isOverHalfCells(String symbols) {
    return 2 * RowLikeness.cells(symbols, options.alphabet()) > symbols.length();
  }

  /** Whether its symbols stand all together or all apart. */
  private boolean isWrittenAsRow() {
    return !APART.matcher(text).find() || !TOGETHER.matcher(text).find();
  }

  /** Whether something like a row stands among its words: "Top: ..R", "D.Rme@laptop". */
  private boolean holdsRow(String plain, ScannedGrid grid) {
    String joined = BETWEEN_SINGLES.matcher(plain).replaceAll("");
    for (Matcher run = CAPITALS.matcher(withoutFullStops(joined)); run.find(); ) {
      if (isLikeRow(run.group(), grid.width())) {
        return true;
      }
    }
    // Small letters are words, unless they have a dot among them or stand as the rows do.
    for (Matcher found = WORD.matcher(joined); found.find(); ) {
      String word = found.group();
      boolean asRow = grid.lowerCase() || found.start() == 0 || word.matches(".*\\..+");
      boolean isWord =
          word.matches("\\p{Lu}\\p{Ll}+\\.?") || (word.matches("\\w\\w") && grid.width() > 2);
      if (asRow
          && !isWord
          && hasNoOtherSmallLetter(word)
          && isLikeRow(word.toUpperCase(Locale.ROOT), grid.width())) {
        return true;
      }
    }
    return false;
  }

  private boolean hasNoOtherSmallLetter(String word) {
    return word.chars().noneMatch(c -> Character.isLowerCase(c) && !options.alphabet().has(c));
  }

  /** Whether it has a single cell for each column, or a field for each and a cell in one. */
  private boolean holdsCells(String plain, ScannedGrid grid) {
    int words = 0;
    int cells = 0;
    int inSequence = 0;
    for (Matcher word = WORD.matcher(withoutFullStops(plain)); word.find(); words++) {
      boolean cell = word.group().length() == 1 && options.alphabet().has(word.group().charAt(0));
      cells += cell ? 1 : 0;
      inSequence = cell ? inSequence + 1 : 0;
      if (inSequence == grid.width()) {
        return true;
      }
    }
    return grid.apart() && words == grid.width() && cells > 0;
  }

  private boolean isLikeRow(String run, int width) {
    boolean sized = Math.abs(run.length() - width) <= 1 || (run.length() > 2 && run.contains("."));
    return sized
        && isOverHalfCells(run.replace('0', 'O'))
        && RowLikeness.isMostlyCells(run, options);
  }

  /** Why it is not a row. */
  private ParseError error() {
    if ((!RowLikeness.isMostlyCells(text, options) || text.contains("=")) && !isWrittenAsRow()) {
      return place.error(
          ParseErrors.quoted(text)
              + " seems to hold a row of the grid; remove the text around the row,"
              + " or the whole line if it is none");
    }
    // In "row1" the w is no sign of a plate, and in "L","X" the quotes are not at fault.
    int at = firstStray(true) < 0 ? firstStray(false) : firstStray(true);
    if (at >= 0) {
      ParseError stray = ParseErrors.strayCell(place.plus(at), text.codePointAt(at), options);
      return stray.place().error(stray.getMessage() + " (or remove the line if it is not a row)");
    }
    Matcher empty = EMPTY_FIELD.matcher(text);
    if (empty.find()) {
      return ParseErrors.emptyField(place.plus(empty.end() - 1));
    }
    Matcher apart = APART.matcher(text);
    if (!apart.find() || isWrittenAsRow()) {
      return ParseErrors.titleOrRow(place);
    }
    return place
        .plus(apart.start())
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
