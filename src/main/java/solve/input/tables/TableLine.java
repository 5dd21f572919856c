package solve.input.tables;

import java.util.Arrays;
import solve.input.model.ParseErrors;
import solve.input.source.Chars;
import solve.input.source.ParseError;
import solve.input.source.Place;

/**
 * A line, or part of one, split into fields at spaces, commas, bars and square brackets. Quotes
 * around a field are dropped, and so is the word in "Row 1:".
 */
final class TableLine {
  /** Stands for a line that cannot be part of a table. */
  static final TableLine NONE = new TableLine("", 0, 0, 0);

  private final String text;
  private final long line;
  private int count;

  /** Field {@code i} runs from {@code bounds[2 * i]} up to {@code bounds[2 * i + 1]}. */
  private int[] bounds = new int[16];

  /**
   * {@code bars[i]} counts the bars before field {@code i}. {@code bars[count]} is after the last.
   */
  private int[] bars = new int[9];

  /** Where the first empty field is, or -1. */
  private int empty = -1;

  /** Whether a field starts like a comment, or with a bold mark or a backtick. */
  private boolean hasMarkup;

  TableLine(String text, long line, int from, int to) {
    this.text = text;
    this.line = line;
    int at = skipGap(from, to);
    if (text.regionMatches(true, at, "row ", 0, 4)) {
      at = skipGap(at + 4, to);
    }
    while (at < to) {
      int start = at++;
      while (at < to && !isGap(text.charAt(at))) {
        at++;
      }
      add(start, at);
      at = skipGap(at, to);
    }
  }

  private static boolean isBar(char c) {
    return c == '|' || (c >= '─' && "│┃║┆┊".indexOf(c) >= 0);
  }

  private static boolean isGap(char c) {
    return c == ' ' || c == '[' || c == ']' || isBar(c) || Chars.isSeparator(c);
  }

  /** Skips the gap between two fields. Two bars, commas or tabs in one gap mean an empty field. */
  private int skipGap(int from, int to) {
    int marks = 0;
    int tabs = 0;
    for (int at = from; at < to; at++) {
      char c = text.charAt(at);
      if (c == ' ') {
        continue;
      }
      if (isBar(c)) {
        bars[count]++;
        marks++;
      } else if (Chars.isComma(c)) {
        // A single comma before the first field already means an empty field.
        marks += count == 0 ? 2 : 1;
      } else if (!isGap(c)) {
        return at;
      } else if (c == '\t' && count > 0) {
        tabs++;
      }
      if (empty < 0 && (marks > 1 || tabs > 1)) {
        empty = at;
      }
    }
    return Math.max(from, to);
  }

  private void add(int start, int end) {
    char first = text.charAt(start);
    hasMarkup |= first == '*' || first == '`' || first == '#' || first == '/';
    int quote = end - start > 1 && isQuoted(start, end) ? 1 : 0;
    if (end - start == 2 * quote) {
      if (empty < 0) {
        empty = start;
      }
      return;
    }
    if (2 * count == bounds.length) {
      bounds = Arrays.copyOf(bounds, 4 * count);
      bars = Arrays.copyOf(bars, 2 * count + 1);
    }
    bounds[2 * count] = start + quote;
    bounds[2 * count++ + 1] = end - quote;
  }

  private boolean isQuoted(int start, int end) {
    return Chars.isQuote(text.charAt(start)) && Chars.isQuote(text.charAt(end - 1));
  }

  /** The whole line. */
  String text() {
    return text;
  }

  /** Whether the line has only separators, as a spreadsheet's empty row has. */
  boolean isEmpty() {
    return this != NONE
        && count == 0
        && !hasBar()
        && text.indexOf('[') < 0
        && text.indexOf(']') < 0;
  }

  int count() {
    return count;
  }

  int start(int field) {
    return bounds[2 * field];
  }

  int end(int field) {
    return bounds[2 * field + 1];
  }

  String get(int field) {
    return field < count ? text.substring(start(field), end(field)) : "";
  }

  Place place(int field) {
    return placeAt(field < count ? start(field) : 0);
  }

  Place placeAt(int index) {
    return new Place(line, index + 1L);
  }

  TableLine part(int from, int to) {
    return new TableLine(text, line, from, to);
  }

  /** The error for the line's first empty field, or null. */
  ParseError emptyField() {
    return empty < 0 ? null : ParseErrors.emptyField(placeAt(empty));
  }

  boolean hasBarBefore(int field) {
    return bars[field] > 0;
  }

  boolean hasMarkup() {
    return hasMarkup;
  }

  boolean hasQuote() {
    return text.indexOf('"') >= 0 || text.indexOf('\'') >= 0;
  }

  boolean hasBar() {
    for (int field = 0; field <= count; field++) {
      if (hasBarBefore(field)) {
        return true;
      }
    }
    return false;
  }

  /** The number of a row's label, such as "0", "1." or "2:"; -1 if the first field is none. */
  int label() {
    String field = get(0);
    int digits = 0;
    while (digits < field.length() && Chars.isDigit(field.charAt(digits))) {
      digits++;
    }
    String rest = field.substring(digits);
    boolean label = digits > 0 && digits < 8 && rest.length() < 2 && ".:)".contains(rest);
    return label ? Integer.parseInt(field, 0, digits, 10) : -1;
  }

  /**
   * Whether the line is a row label with no cells, such as "2,,," or "Row 2:". A bare "2" is not.
   */
  boolean isOnlyLabel(int expected) {
    return count == 1 && label() == expected && !text.strip().equals(get(0));
  }

  /** Whether every field is a number, as in "3 4" or "0,1,2". */
  boolean isOnlyNumbers() {
    for (int field = 0; field < count; field++) {
      if (!Chars.isDigit(text.charAt(end(field) - 1))) {
        return false;
      }
    }
    return count > 0;
  }

  /** Whether a field is two or three dots, or an ellipsis in one character. */
  boolean isEllipsis(int field) {
    if (field >= count) {
      return false;
    }
    int length = end(field) - start(field);
    return length == 1
        ? text.charAt(start(field)) == '…'
        : text.regionMatches(start(field), "...", 0, length);
  }

  ParseError ellipsis(int field) {
    return place(field)
        .error(
            "found "
                + ParseErrors.quoted(get(field))
                + ", which a printer puts for the cells that it leaves out; print the whole grid");
  }

  /** The error for a field that is not the expected label. */
  ParseError wrongLabel(int field, String expected) {
    return isEllipsis(field)
        ? ellipsis(field)
        : place(field)
            .error(
                "found "
                    + ParseErrors.quoted(get(field))
                    + " where the label "
                    + expected
                    + " is due; give every row and column once and in order, or remove the labels");
  }
}
