package solve.input.rows;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.input.model.ReadOptions;
import solve.input.model.RowLikeness;

/**
 * Decides whether a line that touches rows with no size is clearly not a row. The tests list what
 * is allowed, so that a mistake here refuses a text and never drops a row.
 */
final class TouchingLine {
  /** Bold marks, HTML's tags, and the dots of "cat ../maze.txt". */
  private static final Pattern MARKUP =
      Pattern.compile("\\*\\*|</?[a-z][^<>]*>|(?<= )(?:\\.\\./)+");

  /** Dots that end a sentence, and so are no cells. */
  private static final Pattern FULL_STOP =
      Pattern.compile(
          """
          (?: (?<= \\p{L}\\p{Ll} | \\p{Lo} | [a-z]\\ \\d{1,9} ) [.…]{1,3}   # Loading...
            | (?<= [1-9a-z] | \\S['"`)\\]] ) \\.                           # Case 1.
          ) (?![\\w.…'"`])
          """,
          Pattern.COMMENTS);

  /** A size, an answer or a date. */
  private static final Pattern NUMBERS = Pattern.compile("[\\d\\[(][\\d\\s,;x×\\[\\]()-]*");

  /** A rule line, a prompt or an empty comment. */
  private static final Pattern RULE =
      Pattern.compile("[-=_*+:|~─-╿\\s\\p{Cntrl}]+|[#$%]|//|/\\*|\\*/");

  /** The separators between single symbols, as in ". X R". */
  private static final Pattern BETWEEN_SINGLES =
      Pattern.compile("(?<=(?<![\\w.'\"])[\\w.])[\\h,;|]+(?=[\\w.](?![\\w.'\"]))");

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\d.]+");
  private static final Pattern CAPITALS = Pattern.compile("[A-Z\\d.]{2,}");
  private static final Pattern ONE_WORD_TITLE = Pattern.compile("\\p{Lu}\\p{L}*\\p{Ll}\\W*");

  /**
   * What a real word has and a typo such as "Dxx" lacks: a vowel, a non-ASCII letter, ":" or "=".
   */
  private static final Pattern SIGN_OF_WORD =
      Pattern.compile("[aeiouy]|[\\p{L}&&\\P{ASCII}]|^\\p{L}.*(?:.[:=]|[:=].)");

  private final String text;
  private final ScannedGrid grid;
  private final ReadOptions options;

  TouchingLine(String line, ScannedGrid grid, ReadOptions options) {
    text = MARKUP.matcher(line).replaceAll("").strip();
    this.grid = grid;
    this.options = options;
  }

  boolean isClearlyNotRow() {
    String symbols = RowLikeness.symbols(text);
    if (NUMBERS.matcher(text).matches()) {
      return !symbols.equals("0".repeat(grid.width()));
    }
    if (text.isEmpty() || RULE.matcher(text).matches()) {
      return symbols.length() != grid.width();
    }
    String words = withoutFullStops(text);
    boolean hasDots = words.contains("..") || words.contains("…");
    if (hasDots || holdsRow() || words.chars().noneMatch(Character::isLetterOrDigit)) {
      return false;
    }
    boolean title = ONE_WORD_TITLE.matcher(text).matches();
    int cells = RowLikeness.cells(symbols, options.alphabet());
    if (!RowLikeness.isWrittenAsRow(text) || Math.abs(symbols.length() - grid.width()) > 1) {
      return title || !RowLikeness.isMostlyCells(text, options);
    }
    // One word about as long as a row must be a real one: "Maze" or "N=3", not "Dxx" or "Llldo".
    if (symbols.length() == grid.width()) {
      return 2 * cells <= symbols.length() && SIGN_OF_WORD.matcher(text).find();
    }
    boolean oneSlip =
        cells >= Math.max(2, symbols.length() - 1) || RowLikeness.isMostlyCells(text, options);
    return title || (!oneSlip && !text.matches("[A-Z&&[^AEIOU]]{2,}"));
  }

  /** Whether something like a row is among the words, as in "Top: ..R" or ". East .". */
  private boolean holdsRow() {
    String joined = BETWEEN_SINGLES.matcher(text).replaceAll("");
    return CAPITALS
            .matcher(withoutFullStops(joined))
            .results()
            .anyMatch(run -> isLikeRow(run.group()))
        || WORD.matcher(joined).results().anyMatch(this::isRowInSmallLetters)
        || holdsSingleCells();
  }

  /**
   * Lower-case cells count as a row if they have a dot, open the line, or match the grid's case.
   */
  private boolean isRowInSmallLetters(MatchResult found) {
    String word = found.group();
    String small = word.replaceAll("\\P{Ll}", "");
    boolean asRow =
        grid.lowerCase() || found.start() == 0 || word.lastIndexOf('.', word.length() - 2) >= 0;
    return asRow
        && word.length() >= Math.min(3, grid.width())
        && RowLikeness.isAllCells(small, options.alphabet())
        && !ONE_WORD_TITLE.matcher(word).matches()
        && isLikeRow(word.toUpperCase(Locale.ROOT));
  }

  private boolean isLikeRow(String run) {
    boolean sized =
        Math.abs(run.length() - grid.width()) <= 1 || (run.length() > 2 && run.contains("."));
    int cells = RowLikeness.cells(run.replace('0', 'O'), options.alphabet());
    return sized && 2 * cells > run.length() && RowLikeness.isMostlyCells(run, options);
  }

  /**
   * Whether the line has a single cell for each column of the grid. Beside rows with separators,
   * one cell is enough if the line has a field for each column.
   */
  private boolean holdsSingleCells() {
    StringBuilder fields = new StringBuilder();
    for (Matcher word = WORD.matcher(withoutFullStops(text)); word.find(); ) {
      boolean cell = word.group().length() == 1 && options.alphabet().has(word.group().charAt(0));
      fields.append(cell ? 'c' : '-');
    }
    boolean oneForEach = grid.cellsSeparated() && fields.length() == grid.width();
    return fields.indexOf("c".repeat(oneForEach ? 1 : grid.width())) >= 0;
  }

  private static String withoutFullStops(String words) {
    return FULL_STOP.matcher(words).replaceAll("");
  }
}
