package solve.practice;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import solve.grid.Wording;

/** Reads the numbers of a program's output, in constant memory, and notes what else is there. */
final class NumberScanner {
  /** What {@link #next} gives at the end of the output, and at a fault. */
  static final long END = -1;

  private static final int MOST_DIGITS = 18;
  private static final int SHOWN = 30;

  private final Reader in;
  private final boolean list;
  private int current;
  private int depth;
  private boolean passedBracket;
  private String fault;

  /** The number that ends just before the current character, if one does. */
  private String stem = "";

  /** In a {@code list}, brackets, commas and semicolons may stand between the numbers. */
  NumberScanner(Reader in, boolean list) throws IOException {
    this.in = in;
    this.list = list;
    current = in.read();
    if (current == 0xFEFF) {
      current = in.read();
    }
  }

  long next() throws IOException {
    passedBracket = false;
    while (fault == null && current >= 0 && !isDigit()) {
      skipSeparator();
    }
    if (fault != null || current < 0) {
      fault = fault == null && depth != 0 ? "a bracket is never closed" : fault;
      return END;
    }
    long value = 0;
    for (int digits = 1; isDigit(); digits++) {
      if (digits > MOST_DIGITS) {
        fault = "a number has more than " + MOST_DIGITS + " digits";
        return END;
      }
      value = 10 * value + current - '0';
      current = in.read();
    }
    stem = Long.toString(value);
    return value;
  }

  private boolean isDigit() {
    return current >= '0' && current <= '9';
  }

  private void skipSeparator() throws IOException {
    int change = "[({".indexOf(current) >= 0 ? 1 : "])}".indexOf(current) >= 0 ? -1 : 0;
    boolean punctuation = change != 0 || current == ',' || current == ';';
    boolean space = Character.isWhitespace(current) || Character.isSpaceChar(current);
    if (space || (list && punctuation && depth + change >= 0)) {
      stem = "";
      depth += change;
      passedBracket |= change != 0;
      current = in.read();
      return;
    }
    StringBuilder found = new StringBuilder(stem);
    for (; current >= 0 && current != '\n' && found.length() <= SHOWN; current = in.read()) {
      found.append((char) current);
    }
    fault = "found \"" + Wording.escaped(Wording.clipped(found.toString().strip(), SHOWN)) + "\"";
  }

  /** Whether a bracket stood before the latest number. */
  boolean passedBracket() {
    return passedBracket;
  }

  Optional<String> fault() {
    return Optional.ofNullable(fault);
  }
}
