package solve.input.text;

import solve.grid.Alphabet;

/**
 * How much a piece of text looks like a row. This is the one test of that, for lines, strings and
 * words alike.
 *
 * @param symbols its characters, separators aside
 * @param cells those of them that are cells
 * @param looksLikeRow whether it is mostly cells, or a row of another game, and no phrase
 */
public record Likeness(
    int symbols, int cells, int dots, int goals, int lowerCase, boolean looksLikeRow) {
  private static final int SHORTEST_PHRASE = 3;

  public static Likeness of(CharSequence text, Dialect dialect) {
    Alphabet alphabet = dialect.alphabet();
    int symbols = 0;
    int cells = 0;
    int dots = 0;
    int goals = 0;
    int lowerCase = 0;
    int slips = 0;
    int foreign = 0;
    int frames = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Chars.isSeparator(c) || Character.isLowSurrogate(c)) {
        continue;
      }
      symbols++;
      dots += Chars.isDot(c) ? 1 : 0;
      goals += alphabet.code(c) == Alphabet.GOAL ? 1 : 0;
      lowerCase += Character.isLowerCase(c) ? 1 : 0;
      if (alphabet.has(c)) {
        cells++;
      } else if (alphabet.has(Chars.fold(c)) || c == '0' || c == '…') {
        slips++;
      } else if (c == '|' || Chars.isQuote(c)) {
        frames++;
      } else if (dialect.otherWith(c) != null && Character.isUpperCase(c)) {
        foreign++;
      }
    }
    // A dot sets a row apart from words, so that with one it need only be half cells.
    int alike = cells + slips + (dots > 0 ? foreign : 0);
    int counted = symbols - frames;
    boolean mostly = cells + dots > 0 && 2 * alike + Math.min(1, dots) > counted;
    boolean nearlyAll = cells == counted || 10 * alike > 9 * counted + 1;
    boolean row = mostly && (nearlyAll || !isPhrase(text, alphabet, dots));
    boolean otherGame = foreign > 0 && counted > 1 && lowerCase == 0 && isRowOfOther(text, dialect);
    return new Likeness(symbols, cells, dots, goals, lowerCase, row || otherGame);
  }

  /** Whether it holds a word that is not all cells, or is a number. */
  private static boolean isPhrase(CharSequence text, Alphabet alphabet, int dots) {
    int letters = 0;
    boolean stray = false;
    boolean anyLetter = false;
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean goesOn = Character.isLowerCase(c) && letters > 0;
      letters = goesOn ? letters + 1 : Character.isLetter(c) ? 1 : 0;
      stray = (goesOn && stray) || !alphabet.has(c);
      anyLetter |= letters > 0;
      digits += Chars.isDigit(c) ? 1 : 0;
      boolean word = goesOn && (dots == 0 || (stray && letters >= SHORTEST_PHRASE));
      boolean afterIdeograph = i > 0 && Character.isIdeographic(text.charAt(i - 1));
      boolean chinese = Character.isIdeographic(c) && (dots == 0 || afterIdeograph);
      if (word || chinese) {
        return true;
      }
    }
    return !anyLetter && digits >= dots;
  }

  private static boolean isRowOfOther(CharSequence text, Dialect dialect) {
    for (int i = 0; i < text.length(); i++) {
      if (dialect.otherWith(text.charAt(i)) == null && !Chars.isSeparator(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  public boolean isAllCells() {
    return cells == symbols && cells > 0;
  }

  public boolean isOnlyDots() {
    return dots == symbols;
  }

  /** Whether it could as well list directions: it has neither floor nor a goal. */
  public boolean isOnlyLetters() {
    return dots + goals == 0;
  }
}
