package solve.input.rows;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.input.model.ParseErrors;
import solve.input.model.ReadOptions;
import solve.input.model.RowLikeness;
import solve.input.source.Chars;
import solve.input.source.ParseError;
import solve.input.source.Place;

/**
 * A line that is not a row, but may have been meant as one. Next to a grid even "###" is a mistyped
 * row if it is as wide, unless it is a title, a label, an answer or a fence.
 */
public final class SuspectRow {
  private static final String SEPARATOR = "\\h,;，；、";
  private static final Pattern LEAD = Pattern.compile("(?:\\h|> )*+(?:- (?=.))?");
  private static final Pattern APART = Pattern.compile("[" + SEPARATOR + "][^" + SEPARATOR + "]");
  private static final Pattern TOGETHER = Pattern.compile("[^" + SEPARATOR + "]{2}");
  private static final Pattern EMPTY_FIELD = Pattern.compile("^[,;]|(?<=[,;]) *[,;]|(?<=\\t) *\\t");
  private static final Pattern ANSWER = Pattern.compile("0|[1-9\\[][\\d\\[\\], ]*");
  private static final Pattern LABEL = Pattern.compile("\\p{L}(?=..)[^.]*?[:：=][^.]*");
  private static final Pattern TITLE = Pattern.compile("\\p{Lu}\\p{Ll}|\\p{IsHan}.");
  private static final Pattern WORD = Pattern.compile("([\\p{L}\\d.]+)([\"'`”’]?)");

  private final ReadOptions options;
  private final String text;
  private final Place place;
  private final RowLikeness likeness;

  public SuspectRow(String line, Place start, ReadOptions options) {
    Matcher lead = LEAD.matcher(line);
    int from = lead.lookingAt() ? lead.end() : 0;
    this.options = options;
    text =
        line.substring(
            from,
            line.endsWith("\t") ? line.length() : Math.max(from, line.stripTrailing().length()));
    place = start.plus(from);
    likeness = RowLikeness.of(text, options);
  }

  public boolean isFence() {
    return text.startsWith("```") || text.startsWith("~~~");
  }

  /** Whether it is a capitalised word of cell letters, as "Door" is. */
  boolean isTitleOfCells() {
    return isWordOfCells() && TITLE.matcher(text).lookingAt();
  }

  private boolean isWordOfCells() {
    return likeness.isAllCells() && likeness.dots == 0 && !APART.matcher(text).find();
  }

  /** Refuses a line that cannot be words; {@code colsDue} is from a size above it, or 0. */
  public void checkAlone(int colsDue) {
    if (text.contains(" of ") && text.matches("\\w+ \\d+ [×x] \\d+[^:]*: \\d+ of \\d+ .*")) {
      throw place.error(
          "this is a drawing that solve made, which it does not read; give the grid that was drawn");
    }
    boolean mistyped =
        likeness.lowerCase == 0
            && likeness.symbols - likeness.quotes > 1
            && likeness.looksLikeRow()
            && (likeness.dots > 0 || isWrittenAsRow())
            && !text.matches("(?:# |//).*|[\\p{Punct}\\h…·。]*|\\p{Lu}\\w");
    if (mistyped || (colsDue > 0 && !isAnswer() && couldBeRow(colsDue))) {
      throw error();
    }
  }

  /** Refuses a line that touches rows; below the last of a {@code full} size, more is let pass. */
  public void checkBeside(int width, boolean full) {
    // A quote with no partner opens or closes a string of many lines.
    int quotes =
        text.length() - text.replace("\"", "").replace("`", "").replace("'''", "").length();
    if (quotes % 2 == 1 && !isFence() && !likeness.looksLikeRow()) {
      throw place.error(
          "this line opens or closes a string, and code can change the rows in it;"
              + " give only the grid's lines, or test a program with `solve stress FILE`");
    }
    boolean other = likeness.isAllCells() || isAnswer() || text.matches("[\\[{|+].*");
    if (!(full && (other || !isWrittenAsRow())) && couldBeRow(width)) {
      throw error();
    }
  }

  private boolean couldBeRow(int width) {
    if (isWordOfCells()) {
      return likeness.symbols == width;
    }
    boolean asWide =
        likeness.symbols == width
            && isWrittenAsRow()
            && !isTitle()
            && !LABEL.matcher(text).matches();
    return (likeness.looksLikeRow() || asWide || holdsRow(width) || hasWordForCell(width))
        && !isFence()
        && !(width > 1 && isAnswer());
  }

  /** Whether it has a field for each column, as ".,Left,." has, and a cell in one of them. */
  private boolean hasWordForCell(int width) {
    boolean spaced = !text.matches(".*[,;\\t].*");
    String[] fields = text.split(spaced ? " +" : " *[,;\\t] *", -1);
    long cells =
        Stream.of(fields)
            .filter(field -> field.length() == 1 && options.alphabet().has(field.charAt(0)))
            .count();
    // Between spaces one letter is a word, as in "Part D".
    return fields.length == width && cells > (spaced ? width / 2 : 0);
  }

  private boolean isAnswer() {
    return ANSWER.matcher(text).matches();
  }

  /** A capitalised word, or one in Chinese, that has few cells in it. */
  private boolean isTitle() {
    boolean fewCells = likeness.dots == 0 && 2 * likeness.cells <= likeness.symbols;
    return TITLE.matcher(text).lookingAt() && (fewCells || likeness.cells == 0);
  }

  /** Whether its symbols stand all together or all apart. */
  private boolean isWrittenAsRow() {
    return !APART.matcher(text).find() || !TOGETHER.matcher(text).find();
  }

  /** Whether a row stands among other text, as in "Top: ..R" or ". . R # the top row". */
  private boolean holdsRow(int width) {
    int end = text.length();
    if (width > 2 && width < end && (isStuckRow(0, width) || isStuckRow(end - width, end))) {
      return true;
    }
    int singles = 0;
    int quoted = 0;
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      boolean cell =
          word.group(1).length() == 1 && options.alphabet().has(text.charAt(word.start()));
      singles = cell && word.group(2).isEmpty() ? singles + 1 : 0;
      quoted += word.group(1).length() == 1 && !word.group(2).isEmpty() ? 1 : 0;
      if ((singles == width && width > 1) || (word.group(1).length() == width && isRow(word))) {
        return true;
      }
    }
    // A legend quotes its symbols, but seldom just as many as a row has.
    return quoted == width && width > 1;
  }

  /** "D..me@laptop:~$", but not the end of a sentence: {@code 'E'.} or {@code 不对……} */
  private boolean isStuckRow(int from, int to) {
    String cells = text.substring(from, to);
    RowLikeness part = RowLikeness.of(cells, options);
    return part.looksLikeRow() && part.cells > 0 && cells.matches("[^\\h,;\"'`\\p{Ll}\\p{IsHan}]*");
  }

  /** A word in lower case must be all cells, and have a dot or open the line. */
  private boolean isRow(Matcher match) {
    RowLikeness word = RowLikeness.of(match.group(1), options);
    if (word.lowerCase > 0) {
      return word.isAllCells() && (word.dots > 0 || (match.start() == 0 && !isTitle()));
    }
    return word.symbols > 2 ? word.looksLikeRow() : word.isAllCells();
  }

  /** Why it is not a row. */
  private ParseError error() {
    if ((!likeness.looksLikeRow() || text.contains("=")) && !isWrittenAsRow()) {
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
    Matcher apart = APART.matcher(text);
    if (empty.find()) {
      return ParseErrors.emptyField(place.plus(empty.end() - 1));
    }
    return apart.find() && !isWrittenAsRow()
        ? place
            .plus(apart.start())
            .error(
                "found a separator between some cells of this line but not all;"
                    + " write one row per line, with a separator between all cells or none")
        : ParseErrors.titleOrRow(place);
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
