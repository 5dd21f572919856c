package solve.judge;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import solve.support.Wording;

/** Reads the numbers of a program's output, in constant memory, and notes what else is there. */
final class NumberScanner {
  /** What {@link #next} gives at the end of the output, and at a fault. */
  static final long END = Long.MIN_VALUE;

  private static final int MOST_DIGITS = 18;
  private static final int SHOWN = 30;

  private final Reader in;
  private final boolean list;

  /** The first character that is not yet taken; negative at the end. */
  private int current;

  /** How many brackets are open. */
  private int depth;

  /** Whether a bracket stood between the latest number and the one before. */
  private boolean passedBracket;

  /** Null while all is well; nothing is read after it is set. */
  private String fault;

  /** The number, or the minus sign, that ends just before the current character. */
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
    if (fault == null && current < 0 && depth != 0) {
      fault = "a bracket is never closed";
    }
    if (fault != null || current < 0) {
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
    stem += value;
    return Long.parseLong(stem);
  }

  private boolean isDigit() {
    return current >= '0' && current <= '9';
  }

  private void skipSeparator() throws IOException {
    if (current == '-' && stem.isEmpty()) {
      stem = "-";
      current = in.read();
      if (!isDigit() || current == '0') {
        refuse();
      }
    } else if (isSpace() || isPunctuation()) {
      stem = "";
      depth += depthChange();
      passedBracket |= depthChange() != 0;
      current = in.read();
    } else {
      refuse();
    }
  }

  private boolean isSpace() {
    return Character.isWhitespace(current) || Character.isSpaceChar(current);
  }

  private boolean isPunctuation() {
    return list && "[({])},;".indexOf(current) >= 0 && depth + depthChange() >= 0;
  }

  private int depthChange() {
    return switch (current) {
      case '[', '(', '{' -> 1;
      case ']', ')', '}' -> -1;
      default -> 0;
    };
  }

  private void refuse() throws IOException {
    StringBuilder found = new StringBuilder(stem);
    for (; current >= 0 && current != '\n' && found.length() <= SHOWN; current = in.read()) {
      found.append((char) current);
    }
    fault = "found \"" + Wording.escaped(Wording.clipped(found.toString().strip(), SHOWN)) + "\"";
  }

  boolean passedBracket() {
    return passedBracket;
  }

  Optional<String> fault() {
    return Optional.ofNullable(fault);
  }
}
