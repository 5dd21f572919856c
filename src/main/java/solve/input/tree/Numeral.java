package solve.input.tree;

import java.util.ArrayList;
import java.util.List;
import solve.input.text.Chars;
import solve.input.text.Place;

/**
 * A number as the input spells it.
 *
 * @param value that of plain digits, or the largest long if they exceed it; -1 for any other text
 */
public record Numeral(String text, Place place, long value) {
  private static final String LARGEST = "9223372036854775807";

  public Numeral(String text, Place place) {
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

  /** What stands where a number should, but is none. */
  public static Numeral unclear(String text, Place place) {
    return new Numeral(text, place, -1);
  }

  /** The numbers of a line like "4 6", "4,6" or "4x6"; none if it holds anything else. */
  public static List<Numeral> onLine(Node first) {
    return between(first, Node.NONE);
  }

  /** As {@link #onLine}, for the part of the line before {@code end}. */
  public static List<Numeral> between(Node first, Node end) {
    List<Numeral> numbers = new ArrayList<>(3);
    Node node = first;
    do {
      boolean times = numbers.size() == 1 && (node.is("x") || node.is("×"));
      if (!times && !node.isSeparator() && !add(node, numbers)) {
        return List.of();
      }
      node = node.next;
    } while (node != end && !node.startsLine());
    return numbers;
  }

  private static boolean add(Node node, List<Numeral> numbers) {
    String text = node.text();
    int times = Math.max(text.indexOf('x'), text.indexOf('X'));
    if (times > 0 && numbers.isEmpty()) {
      return add(text.substring(0, times), node.place(), numbers)
          && add(text.substring(times + 1), node.place().plus(times + 1), numbers);
    }
    return add(text, node.place(), numbers);
  }

  /** A leading zero is the rest of "1,000", or a row of holes typed as zeros. */
  private static boolean add(String text, Place place, List<Numeral> numbers) {
    Numeral number = new Numeral(text, place);
    return number.isDigits()
        && (text.length() == 1 || text.charAt(0) != '0')
        && numbers.add(number);
  }

  public boolean isDigits() {
    return value >= 0;
  }

  public boolean fitsLong() {
    return isDigits() && fitsLong(text);
  }

  private static boolean fitsLong(String digits) {
    return digits.length() < LARGEST.length()
        || (digits.length() == LARGEST.length() && digits.compareTo(LARGEST) <= 0);
  }

  /** This number if the other is the same or null, and otherwise one that is plainly both. */
  public Numeral or(Numeral other) {
    return other == null || !isDigits() || value == other.value
        ? this
        : unclear(text + " or " + other.text, other.place);
  }
}
