package solve.input.model;

import solve.grid.Alphabet;
import solve.input.source.Chars;

/** Tests of how much a text looks like a row. They tell a mistyped row from words. */
public final class RowLikeness {
  private static final int SHORTEST_ROW_IN_WORDS = 3;

  private RowLikeness() {}

  /** The text without separators, quotes and bars, and with full-width punctuation as ASCII. */
  public static String symbols(String text) {
    StringBuilder symbols = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Chars.isSeparator(c) && !Chars.isQuote(c) && c != '|' && !Character.isLowSurrogate(c)) {
        symbols.append((char) Chars.fold(c));
      }
    }
    return symbols.toString();
  }

  /** How many characters of the text are cells, in either letter case. */
  public static int cells(String text, Alphabet alphabet) {
    int cells = 0;
    for (int i = 0; i < text.length(); i++) {
      cells += alphabet.has(text.charAt(i)) ? 1 : 0;
    }
    return cells;
  }

  public static boolean isAllCells(String text, Alphabet alphabet) {
    return !text.isEmpty() && cells(text, alphabet) == text.length();
  }

  /** Whether the text is all cells, with both a dot and a letter. No word or number is. */
  public static boolean isClearlyRow(String text, Alphabet alphabet) {
    return text.contains(".") && isAllCells(text, alphabet) && !text.replace(".", "").isEmpty();
  }

  /**
   * The first word that is clearly a row, or null. Such a word has three or more cells, with a
   * letter among them, and a dot before its end.
   */
  public static String rowAmongWords(CharSequence text, Alphabet alphabet) {
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      char c = end < text.length() ? text.charAt(end) : ' ';
      if (Chars.isInWord(c) && c != '_' && c != '$') {
        continue;
      }
      if (end - start >= SHORTEST_ROW_IN_WORDS && alphabet.has(text.charAt(start))) {
        String word = text.subSequence(start, end).toString();
        if (isClearlyRow(word, alphabet) && word.indexOf('.') < word.length() - 1) {
          return word;
        }
      }
      start = end + 1;
    }
    return null;
  }

  /** The longest run of cells that each fill a field, as in the CSV line ".,U,O,a note". */
  public static String cellsInFields(String text, Alphabet alphabet) {
    String longest = "";
    StringBuilder run = new StringBuilder();
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end < text.length() && !Chars.isSeparator(text.charAt(end))) {
        continue;
      }
      if (end - start == 1 && alphabet.has(text.charAt(start))) {
        run.append(text.charAt(start));
      } else if (end > start) {
        longest = longer(longest, run);
        run.setLength(0);
      }
      start = end + 1;
    }
    return longer(longest, run);
  }

  private static String longer(String one, StringBuilder other) {
    return other.length() > one.length() ? other.toString() : one;
  }

  /** Whether the text is a row with a typo, such as "RRX" or ".U0", or a row of the other game. */
  public static boolean isMostlyCells(String text, ReadOptions options) {
    String symbols = symbols(text).replace('…', '.');
    int dot = symbols.indexOf('.');
    int alike = 0;
    int letters = 0;
    boolean hasSmall = false;
    boolean otherGame = symbols.length() > 1;
    for (int i = 0; i < symbols.length(); i++) {
      char c = symbols.charAt(i);
      boolean small = Character.isLowerCase(c) || Character.isIdeographic(c);
      boolean foreign = !small && options.otherWith(c) != null;
      alike += options.alphabet().has(c) || c == '0' || (foreign && dot >= 0) ? 1 : 0;
      letters += small && !options.alphabet().has(c) ? 1 : 0;
      hasSmall |= small;
      otherGame &= foreign;
    }
    // Lower case suggests a word, unless there is a dot before the last character.
    boolean dotted = dot >= 0 && dot < symbols.length() - 1;
    boolean word = dotted ? letters > 1 : hasSmall && !isAllCells(symbols, options.alphabet());
    boolean hasCell = cells(symbols, options.alphabet()) > 0 && !isDecimal(symbols);
    return otherGame || (hasCell && !word && 2 * alike + (dot < 0 ? 0 : 1) > symbols.length());
  }

  /** Whether the text has a separator between all its symbols, or between none. */
  public static boolean isWrittenAsRow(String text) {
    boolean apart = false;
    boolean together = false;
    for (int i = 1; i < text.length(); i++) {
      if (!Chars.isSeparator(text.charAt(i))) {
        apart |= Chars.isSeparator(text.charAt(i - 1));
        together |= !Chars.isSeparator(text.charAt(i - 1));
      }
    }
    return !apart || !together;
  }

  /** Whether the text after a row's cells is a comment. A "#" with no word could be a wall. */
  public static boolean isComment(String text) {
    return text.matches("(?://|# *[1-9]|#.*[\\p{Ll}\\p{Lo}]{2}).*");
  }

  /** Whether the text is a number such as "1.0", whose dot and zero only look like cells. */
  private static boolean isDecimal(String symbols) {
    return !symbols.contains("..")
        && Chars.isDigit(symbols.charAt(0))
        && symbols.matches("[\\d.]+");
  }
}
