package solve.input.model;

import java.util.ArrayList;
import java.util.List;
import solve.input.source.Chars;
import solve.input.source.Place;

/**
 * A number as the input spells it.
 *
 * @param value -1 unless the text is plain digits with no leading zero, and fits a long
 */
public record Numeral(String text, Place place, long value) implements Value {
  public static Numeral of(String text, Place place) {
    long value = text.isEmpty() || (text.length() > 1 && text.charAt(0) == '0') ? -1 : 0;
    for (int i = 0; i < text.length() && value >= 0; i++) {
      int digit = text.charAt(i) - '0';
      boolean fits =
          Chars.isDigit(text.charAt(i)) && (i < 18 || value <= (Long.MAX_VALUE - digit) / 10);
      value = fits ? 10 * value + digit : -1;
    }
    return new Numeral(text, place, value);
  }

  /** Text that stands where a number should, but is not exactly one. */
  public static Numeral invalid(String text, Place place) {
    return new Numeral(text, place, -1);
  }

  /**
   * The numbers of a text such as "3 4", "3,4" or "3x4". A text with words has none, and neither
   * has a list marker such as "1.". A text such as "1,000" or "10^6" gives one invalid number.
   */
  public static List<Numeral> allIn(String text, Place start) {
    List<Numeral> numbers = new ArrayList<>(3);
    boolean valid = true;
    int from = 0;
    for (int to = 0; to <= text.length(); to++) {
      char c = to < text.length() ? text.charAt(to) : ' ';
      if (Chars.isDigit(c)) {
        continue;
      }
      boolean times = (c == 'x' || c == 'X' || c == '×') && numbers.size() == (to > from ? 0 : 1);
      if (c == ' ' || times || "\t,;\"`>".indexOf(c) >= 0) {
        Numeral number = to > from ? of(text.substring(from, to), start.plus(from)) : null;
        if (number != null && !number.isValid() && !isNumberLike(number.text)) {
          return List.of();
        } else if (number != null) {
          numbers.add(number);
          valid &= number.isValid();
        }
        from = to + 1;
      }
    }
    return valid ? numbers : List.of(invalid(text.strip(), numbers.get(0).place));
  }

  private static boolean isNumberLike(String word) {
    return Chars.isDigit(word.charAt(word.length() > 1 && word.startsWith("-") ? 1 : 0))
        && ".):".indexOf(word.charAt(word.length() - 1)) < 0;
  }

  /** Merges two numbers for the same role. If they differ, the result is invalid and names both. */
  public Numeral mergeOrInvalidate(Numeral other) {
    return isValid() && value != other.value
        ? invalid(text + " or " + other.text, other.place)
        : this;
  }

  public boolean isValid() {
    return value >= 0;
  }
}
