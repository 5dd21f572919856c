package solve.input;

import java.util.List;
import java.util.Optional;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.Row;
import solve.grid.SolveException;

/** A line outside any list: a row, a line that may be a mistyped row, or text. */
final class Line {
  static final int LONGEST_WORD = 32;

  private final Dialect dialect;
  private final Alphabet alphabet;
  private final Place place;

  /** The line without the spaces around it. */
  private final String text;

  /** Whether the line goes on past {@link #text}. */
  private final boolean cut;

  private final boolean numbers;

  // Counts of the characters in the text; symbols are all but separators.
  private int symbols;
  private int cells;
  private int lookalikes;
  private int dots;
  private int quotes;
  private int bars;
  private int lowerCase;

  Line(String raw, Place start, Dialect dialect) {
    int from = 0;
    int to = raw.length();
    while (from < to && Chars.isSpace(raw.charAt(from))) {
      from++;
    }
    while (from < to && Chars.isSpace(raw.charAt(to - 1))) {
      to--;
    }
    this.dialect = dialect;
    alphabet = dialect.alphabet();
    place = start.plus(from);
    text = raw.substring(from, to);
    cut = raw.length() >= Source.LOOKAHEAD;
    // A bracket and two quotes make it text, whatever follows.
    boolean bracket = text.indexOf('[') >= 0;
    for (int i = 0;
        i < text.length() && !(bracket && quotes > 1 && symbols > cells + quotes);
        i++) {
      count(text.charAt(i));
    }
    numbers = cells == 0 && !Numeral.ofLine(text, place).isEmpty();
  }

  private void count(char c) {
    if (!Chars.isSeparator(c) && !Character.isLowSurrogate(c)) {
      symbols++;
      cells += alphabet.has(c) ? 1 : 0;
      lookalikes += Chars.resemblesCell(c, alphabet) ? 1 : 0;
      dots += Chars.isDot(c) ? 1 : 0;
      quotes += Chars.fold(c) == '"' || Chars.fold(c) == '\'' ? 1 : 0;
      bars += c == '|' ? 1 : 0;
      lowerCase += Character.isLowerCase(c) ? 1 : 0;
    }
  }

  Place place() {
    return place;
  }

  String quoted() {
    return Faults.quoted(text);
  }

  /** Nothing but separators, as in a spreadsheet's empty row. */
  boolean isBlank() {
    return symbols == 0 && !cut;
  }

  /** Three backticks or tildes and perhaps a language, but no row stuck to them. */
  boolean isFence() {
    boolean marked = text.startsWith("```") || (text.startsWith("~~~") && !text.endsWith("~~~~"));
    return marked && dots == 0 && (cells < 2 || cells < symbols - 3);
  }

  boolean isComment() {
    return text.startsWith("#") || text.startsWith("//");
  }

  boolean isNumbers() {
    return numbers;
  }

  boolean hasLowerCase() {
    return lowerCase > 0;
  }

  boolean hasDots() {
    return dots > 0;
  }

  /** Cell letters that read as a word: "Door", "door". */
  boolean isWord() {
    return cells == text.length()
        && cells > 1
        && cells <= LONGEST_WORD
        && dots == 0
        && (lowerCase == cells || (lowerCase == cells - 1 && isProse()));
  }

  /** Starts with a capitalised word and has no dot, or is a comment in words. */
  boolean isProse() {
    int first = 0;
    while (first < text.length() && !Character.isLetter(text.charAt(first))) {
      first++;
    }
    if (first + 1 >= text.length()) {
      return false;
    }
    boolean word = Character.isLowerCase(text.charAt(first + 1));
    if (isComment() && word && text.charAt(first - 1) == ' ') {
      return true;
    }
    return dots == 0
        && (Character.isIdeographic(text.charAt(first))
            || (word && Character.isUpperCase(text.charAt(first))));
  }

  /** Packs the line into {@code row}, if it is one. */
  boolean readRow(Row row) {
    if (cells > Grid.MAX_SIDE && cells == symbols) {
      throw Faults.pastLimit(place, "this row");
    }
    if (cut && cells == symbols) {
      throw place.error("this line is past the limit of " + Source.LOOKAHEAD + " characters");
    }
    if (cells != symbols || separatorFault().isPresent()) {
      return false;
    }
    row.clear();
    for (int i = 0; i < text.length(); i++) {
      if (alphabet.has(text.charAt(i))) {
        row.append(alphabet.code(text.charAt(i)));
      }
    }
    return true;
  }

  /**
   * Whether the line, which is no row, is mostly cells or a row of another puzzle. Quoted cells are
   * nearly a row only where they cannot be a list's.
   */
  boolean isNearRow(boolean inBrackets) {
    if (quotes > 1) {
      return !inBrackets && cells > 1 && cells + quotes == symbols;
    }
    if (isProse() || isNumbers()) {
      return false;
    }
    boolean near = 2 * lookalikes > symbols - bars;
    for (Alphabet other : dialect.others()) {
      near |= symbols > 1 && (dots > 0 || lowerCase == 0) && isRowOf(other);
    }
    return near;
  }

  private boolean isRowOf(Alphabet other) {
    for (int i = 0; i < text.length(); i++) {
      if (!other.has(text.charAt(i)) && !Chars.isSeparator(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Whether the line, next to a grid of this width, could be one of its rows. */
  boolean mimics(int width) {
    return (symbols == width && (isOneWord() || isSpacedOut()) && !isLabel() && quotes < symbols)
        || holdsRow(width);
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

  /** "Input:", "num=5". */
  private boolean isLabel() {
    return dots == 0
        && symbols > 2
        && Character.isLetter(text.charAt(0))
        && (text.contains(":") || text.contains("：") || text.contains("="));
  }

  /** Whether a row stands among other text, as in "Input: ..R" or ". . R # the top row". */
  private boolean holdsRow(int width) {
    if (width > 2
        && width < text.length()
        && (isRowLike(0, width) || isRowLike(text.length() - width, text.length()))) {
      return true;
    }
    int spacedCells = 0;
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i < text.length()
          && (Character.isLetterOrDigit(text.charAt(i)) || text.charAt(i) == '.')) {
        continue;
      }
      if (i > start) {
        Line word = new Line(text.substring(start, i), place, dialect);
        boolean allCells = word.cells == word.symbols && !word.isProse();
        spacedCells = allCells && word.cells == 1 ? spacedCells + 1 : 0;
        boolean telling = width > 2 || start == 0 || word.lowerCase == 0;
        if ((allCells && telling && (word.cells == width || spacedCells == width))
            || (width > 2 && i - start == width && isRowLike(start, i))) {
          return true;
        }
      }
      start = i + 1;
    }
    return false;
  }

  private boolean isRowLike(int from, int to) {
    Line part = new Line(text.substring(from, to), place, dialect);
    return part.cells > 0
        && 2 * part.lookalikes > to - from
        && (part.dots > 0 || part.lowerCase == 0);
  }

  /** Why the line is not a row. */
  SolveException fault() {
    if (text.matches("[\\s,;]*0[\\s,;]+1[\\s,;\\d]*")) {
      return place.error("found the numbers of the columns; remove them, and any numbers of rows");
    }
    // In "Row 1" the w is no sign of a plate, so a character of no puzzle is named first.
    int at = firstStray(dialect.others());
    at = at < 0 ? firstStray(List.of()) : at;
    if (at >= 0) {
      SolveException stray = Faults.strayCell(place.plus(at), text.codePointAt(at), dialect);
      return new SolveException(stray.getMessage() + " (or remove the line if it is not a row)");
    }
    return separatorFault().orElse(doubt());
  }

  private int firstStray(List<Alphabet> excused) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!alphabet.has(c)
          && !Chars.isSeparator(c)
          && excused.stream().noneMatch(other -> other.has(c))) {
        return i;
      }
    }
    return -1;
  }

  /** The refusal of a line that could be a row or a title. */
  SolveException doubt() {
    return place.error(
        quoted()
            + " could be a title or a row of the grid; remove it if it is a title,"
            + " or put ROWS COLS on a line above the first row");
  }

  /** The refusal of a line that {@link #mimics} a row. */
  SolveException mimicFault() {
    if (!isOneWord() && !isSpacedOut()) {
      return place.error(
          quoted()
              + " seems to hold a row of the grid; remove the text around the row, or the whole line if it is none");
    }
    return isProse() ? doubt() : fault();
  }

  private Optional<SolveException> separatorFault() {
    int commas = 0;
    int tabs = 0;
    int firstSeparator = -1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Chars.isSeparator(c)) {
        commas = 0;
        tabs = 0;
        continue;
      }
      firstSeparator = firstSeparator < 0 ? i : firstSeparator;
      commas += Chars.isSpace(c) ? 0 : 1;
      tabs += c == '\t' ? 1 : 0;
      if (commas > 1 || tabs > 1 || i == 0 || i == text.length() - 1) {
        return Optional.of(
            place
                .plus(i)
                .error("found an empty field; fill it with a cell, or remove its separator"));
      }
    }
    return firstSeparator < 0 || isSpacedOut()
        ? Optional.empty()
        : Optional.of(
            place
                .plus(firstSeparator)
                .error(
                    "found a separator between some cells of this line but not all;"
                        + " write one row per line, with a separator between all cells or none"));
  }
}
