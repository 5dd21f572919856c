package solve.input;

import java.util.ArrayList;
import java.util.List;

/**
 * A number as the input spells it.
 *
 * @param value that of plain digits, or the largest long if they exceed it; -1 for any other text
 */
record Numeral(String text, Place place, long value) {
  private static final String LARGEST = Long.toString(Long.MAX_VALUE);
  private static final int MOST_ON_A_LINE = 4;

  Numeral(String text, Place place) {
    this(text, place, parse(text));
  }

  private static long parse(String text) {
    long value = 0;
    for (int i = 0; i < text.length(); i++) {
      if (!Chars.isDigit(text.charAt(i))) {
        return -1;
      }
      value = 10 * value + text.charAt(i) - '0';
    }
    return text.isEmpty() ? -1 : fitsLong(text) ? value : Long.MAX_VALUE;
  }

  /** The numbers of a line like "4 6", "4,6" or "4x6"; none if it holds anything else. */
  static List<Numeral> ofLine(String line, Place start) {
    List<Numeral> numbers = new ArrayList<>();
    int from = 0;
    for (int i = 0; i <= line.length(); i++) {
      char c = i < line.length() ? line.charAt(i) : ' ';
      if (Chars.isDigit(c)) {
        continue;
      }
      if (i > from) {
        // A leading zero is the rest of "1,000", or a row of holes typed as zeros.
        if ((line.charAt(from) == '0' && i > from + 1) || numbers.size() == MOST_ON_A_LINE) {
          return List.of();
        }
        numbers.add(new Numeral(line.substring(from, i), start.plus(from)));
      }
      boolean times = (c == 'x' || c == 'X' || c == '×') && numbers.size() == 1;
      if (times ? i + 1 == line.length() : !Chars.isSeparator(c)) {
        return List.of();
      }
      from = i + 1;
    }
    return numbers;
  }

  boolean isDigits() {
    return value >= 0;
  }

  boolean fitsLong() {
    return isDigits() && fitsLong(text);
  }

  private static boolean fitsLong(String digits) {
    return digits.length() < LARGEST.length()
        || (digits.length() == LARGEST.length() && digits.compareTo(LARGEST) <= 0);
  }

  /** This number if the other is the same, and otherwise one that is plainly both. */
  Numeral or(Numeral other) {
    return text.equals(other.text) || !isDigits()
        ? this
        : new Numeral(text + " or " + other.text, other.place);
  }
}
