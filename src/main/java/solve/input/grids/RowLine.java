package solve.input.grids;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.input.text.Chars;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.text.Likeness;
import solve.input.text.Place;
import solve.input.tree.Line;

/**
 * Rule 1: a line where a row of a known width could stand, next to a grid or under a size. There
 * even "###" is a mistyped row, however little {@link Likeness} sees in it, unless it is a title, a
 * label or a fence.
 */
public final class RowLine {
  private static final String FENCE = "(?:```+|~~~) ?(?:[a-z+#]+\\d*)?|\"{3}.?|'{3}.?|`;?";
  private static final String DOCSTRING = "(\"{3}|'{3}).+\\1";
  private static final String QUOTED_SYMBOL = "[\"'`“‘](.)[\"'`”’]";

  private final Dialect dialect;
  private final String text;
  private final Place place;
  private final Likeness likeness;

  public RowLine(Line line, Dialect dialect) {
    String raw = line.text();
    int from = 0;
    int to = raw.length();
    while (from < to && (Chars.isSpace(raw.charAt(from)) || raw.startsWith("> ", from))) {
      from++;
    }
    while (from < to && Chars.isSpace(raw.charAt(to - 1))) {
      to--;
    }
    from += raw.startsWith("- ", from) && from + 2 < to ? 2 : 0;
    this.dialect = dialect;
    text = raw.substring(from, to);
    place = new Place(line.number(), from + 1L);
    likeness = Likeness.of(text, dialect);
  }

  /** The line without the spaces and marks that may lead a row. */
  public String text() {
    return text;
  }

  public Likeness likeness() {
    return likeness;
  }

  /** Whether, next to a grid of this width, it could be one of its rows or change them. */
  public boolean couldBeRow(int width) {
    if (callsOnString()) {
      return changesString();
    }
    boolean holdsRow = holdsRow(width) && !listsSymbols(width);
    return !isFence() && (likeness.looksLikeRow() || isAsWide(width) || holdsRow);
  }

  /** A Markdown fence, the quotes around a string of many lines, or a whole docstring. */
  boolean isFence() {
    return startsWithQuote()
        && (text.matches(FENCE) || (text.matches(DOCSTRING) && !likeness.looksLikeRow()));
  }

  /** Spares most lines the patterns, which are slow to start. */
  private boolean startsWithQuote() {
    return !text.isEmpty() && "`~\"'".indexOf(text.charAt(0)) >= 0;
  }

  /** {@code """.split()} */
  private boolean callsOnString() {
    return startsWithQuote() && text.matches("(?:\"{3}|'{3}|`)\\.\\w+\\(.*");
  }

  /** {@code """.replace("U", "D")}, {@code """.split()[1:]} */
  private boolean changesString() {
    for (String call : text.split("\\(", -1)) {
      if (call.startsWith(")[") || Changes.isChange(call.substring(call.lastIndexOf('.') + 1))) {
        return true;
      }
    }
    return false;
  }

  /** A capitalised word, or one in Chinese, that has few cells in it. */
  boolean isTitle() {
    boolean capitalised =
        text.length() > 1
            && Character.isUpperCase(text.charAt(0))
            && Character.isLowerCase(text.charAt(1));
    boolean chinese = text.length() > 1 && Character.isIdeographic(text.charAt(0));
    boolean fewCells = likeness.dots() == 0 && 2 * likeness.cells() <= likeness.symbols();
    return (capitalised && fewCells) || (chinese && (fewCells || likeness.cells() == 0));
  }

  /** Whether it has as many symbols as a row, all together or all apart. */
  private boolean isAsWide(int width) {
    return likeness.symbols() == width
        && (isOneWord() || isSpacedOut())
        && !isTitle()
        && !isLabel();
  }

  private boolean isOneWord() {
    for (int i = 1; i < text.length(); i++) {
      if (Chars.isSeparator(text.charAt(i - 1)) && !Chars.isSeparator(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  private boolean isSpacedOut() {
    for (int i = 1; i < text.length(); i++) {
      if (!Chars.isSeparator(text.charAt(i - 1)) && !Chars.isSeparator(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** "grid:", "num=5". */
  private boolean isLabel() {
    return likeness.dots() == 0
        && likeness.symbols() > 2
        && Character.isLetter(text.charAt(0))
        && (text.contains(":") || text.contains("：") || text.contains("="));
  }

  /** Whether a row stands among other text, as in "Input: ..R" or ". . R # the top row". */
  private boolean holdsRow(int width) {
    int end = text.length();
    if (width > 2 && width < end && (isStuckRow(0, width) || isStuckRow(end - width, end))) {
      return true;
    }
    int singles = 0;
    int start = 0;
    for (int i = 0; i <= end; i++) {
      if (i < end && (Character.isLetterOrDigit(text.charAt(i)) || text.charAt(i) == '.')) {
        continue;
      }
      if (i > start) {
        singles = i == start + 1 && dialect.alphabet().has(text.charAt(start)) ? singles + 1 : 0;
        if ((singles == width && width > 1) || (i - start == width && isRowAsWord(start, i))) {
          return true;
        }
      }
      start = i + 1;
    }
    return false;
  }

  /** Whether its cells are each quoted once, and are too many for a row or are all the letters. */
  private boolean listsSymbols(int width) {
    StringBuilder symbols = new StringBuilder();
    Matcher quoted = Pattern.compile(QUOTED_SYMBOL).matcher(text);
    while (quoted.find()) {
      symbols.append(quoted.group(1));
    }
    RowLine rest = new RowLine(new Line(place.line(), quoted.replaceAll("_"), true), dialect);
    return Harmless.isLegend(symbols.toString(), width, dialect) && !rest.holdsRow(width);
  }

  /** Whether the cells at an end of the line are part of a sentence: {@code 'E'.}, {@code 不对……} */
  private boolean isProse(int from, int to) {
    boolean cell = false;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      if (Chars.isQuote(c) || c == '`' || Character.isIdeographic(c)) {
        return true;
      }
      cell |= dialect.alphabet().has(c);
    }
    return !cell;
  }

  /** "D..me@laptop:~$" */
  private boolean isStuckRow(int from, int to) {
    Likeness part = Likeness.of(text.substring(from, to), dialect);
    return part.looksLikeRow()
        && part.symbols() == to - from
        && part.lowerCase() == 0
        && !isProse(from, to);
  }

  /** A word in small letters must be all cells, and have a dot or open the line. */
  private boolean isRowAsWord(int from, int to) {
    Likeness word = Likeness.of(text.substring(from, to), dialect);
    if (word.lowerCase() > 0) {
      return word.isAllCells() && (word.dots() > 0 || (from == 0 && !isTitle()));
    }
    return to - from > 2 ? word.looksLikeRow() : word.isAllCells();
  }

  /** Why it is not a row. */
  public Fault fault() {
    if (callsOnString()) {
      return Faults.computed(place);
    }
    if ((!likeness.looksLikeRow() || text.contains("=")) && !isOneWord() && !isSpacedOut()) {
      return place.fault(
          Faults.quoted(text)
              + " seems to hold a row of the grid; remove the text around the row,"
              + " or the whole line if it is none");
    }
    // In "row1" the w is no sign of a plate, nor is a quote the fault of "L","X".
    int at = firstStray(true);
    at = at < 0 ? firstStray(false) : at;
    if (at < 0) {
      return separatorFault();
    }
    Fault stray = Faults.strayCell(place.plus(at), text.codePointAt(at), dialect);
    return stray.place().fault(stray.getMessage() + " (or remove the line if it is not a row)");
  }

  private int firstStray(boolean ofNoGame) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean excused =
          Chars.isSeparator(c) || (ofNoGame && (dialect.otherWith(c) != null || Chars.isQuote(c)));
      if (!dialect.alphabet().has(c) && !excused) {
        return i;
      }
    }
    return -1;
  }

  private Fault separatorFault() {
    int commas = 0;
    int tabs = 0;
    int first = -1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean separator = Chars.isSeparator(c);
      first = separator && first < 0 ? i : first;
      commas = separator ? commas + (Chars.isComma(c) ? 1 : 0) : 0;
      tabs = separator ? tabs + (c == '\t' ? 1 : 0) : 0;
      if (commas > 1 || tabs > 1 || (separator && i == 0)) {
        return Faults.emptyField(place.plus(i));
      }
    }
    if (first < 0 || isSpacedOut()) {
      return titleOrRow(place, text);
    }
    return place
        .plus(first)
        .fault(
            "found a separator between some cells of this line but not all;"
                + " write one row per line, with a separator between all cells or none");
  }

  static Fault titleOrRow(Place place, String text) {
    return place.fault(
        Faults.quoted(text)
            + " could be a title or a row of the grid; remove it if it is a title,"
            + " or put ROWS COLS on a line above the first row");
  }
}
