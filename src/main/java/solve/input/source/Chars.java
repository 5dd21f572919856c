package solve.input.source;

/** The classes of characters that the reader tells apart. */
public final class Chars {
  private Chars() {}

  /** Maps full-width and Chinese punctuation to ASCII. Other characters are unchanged. */
  public static int fold(int c) {
    if (c < 0x80) {
      return c;
    }
    return switch (c) {
      case '“', '”', '„' -> '"';
      case '‘', '’' -> '\'';
      case '【' -> '[';
      case '】' -> ']';
      case '、' -> ',';
      case '。', '·' -> '.';
      default -> c >= 0xFF01 && c <= 0xFF5E ? c - 0xFEE0 : c;
    };
  }

  /**
   * Like {@link #fold}, but keeps letters, digits and dots. It also keeps a full-width parenthesis,
   * so that a Chinese aside after a word is not mistaken for a call.
   */
  static char normalizeForPatterns(int c) {
    boolean kept = Character.isLetterOrDigit(c) || isDot(c) || c == '（' || c == '\t';
    return c > Character.MAX_VALUE ? '\uFFFD' : (char) (kept ? c : isSpace(c) ? ' ' : fold(c));
  }

  /** White space within a line. */
  public static boolean isSpace(int c) {
    return c < 0x80
        ? c == ' ' || c == '\t' || c == '\f' || c == 0x0B
        : Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
  }

  public static boolean isComma(int c) {
    return fold(c) == ',' || fold(c) == ';';
  }

  public static boolean isSeparator(int c) {
    return isSpace(c) || isComma(c);
  }

  public static boolean isQuote(int c) {
    return fold(c) == '"' || fold(c) == '\'';
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** A superscript, a fraction, or a digit of another script. */
  public static boolean isOtherNumeral(int c) {
    return c >= 0x80 && (Character.isDigit(c) || Character.getType(c) == Character.OTHER_NUMBER);
  }

  public static boolean isDot(int c) {
    return fold(c) == '.' || c == '…';
  }

  /** Dots belong to words, so that a row is one word, as are "self.num" and "1.5". */
  public static boolean isInWord(int c) {
    return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || isDigit(c) || c == '.' || c == '_' || c == '$';
  }
}
