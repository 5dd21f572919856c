package solve.input;

import solve.grid.Alphabet;

/** The classes of characters that the reader tells apart. */
final class Chars {
  private Chars() {}

  /** The ASCII twin of a full-width or Chinese punctuation mark; any other character as it is. */
  static int fold(int c) {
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

  static boolean isSpace(int c) {
    return c < 0x80
        ? c == ' ' || (c >= '\t' && c <= '\r')
        : Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
  }

  static boolean isSeparator(int c) {
    return isSpace(c) || fold(c) == ',' || fold(c) == ';';
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isDot(int c) {
    return fold(c) == '.' || c == '…';
  }

  /** Whether a character is a cell, or what a slip or a web page makes of one. */
  static boolean resemblesCell(int c, Alphabet alphabet) {
    return alphabet.has(fold(c)) || c == '0' || c == '…';
  }
}
