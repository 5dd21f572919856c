package solve.input.model;

import solve.grid.Alphabet;
import solve.input.source.Chars;

/** How much a piece of text looks like a row, which tells a mistyped row from words. */
public final class RowLikeness {
  private static final int SHORTEST_PHRASE = 3;

  private final String text;
  private final ReadOptions options;

  /** Its characters, separators aside. The other counts are of some of these. */
  public int symbols;

  public int cells;
  public int dots;
  public int lowerCase;

  /** What people type for a cell: a zero, an ellipsis, a full-width letter. */
  private int slips;

  /** Capitals that are cells of another game. */
  private int foreign;

  private int bars;
  public int quotes;

  private RowLikeness(String text, ReadOptions options) {
    this.text = text;
    this.options = options;
  }

  public static RowLikeness of(String text, ReadOptions options) {
    RowLikeness likeness = new RowLikeness(text, options);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Chars.isSeparator(c) && !Character.isLowSurrogate(c)) {
        likeness.count(c);
      }
    }
    return likeness;
  }

  private void count(char c) {
    Alphabet alphabet = options.alphabet();
    symbols++;
    dots += Chars.isDot(c) ? 1 : 0;
    lowerCase += Character.isLowerCase(c) ? 1 : 0;
    if (alphabet.has(c)) {
      cells++;
    } else if (alphabet.has(Chars.fold(c)) || c == '0' || c == '…') {
      slips++;
    } else if (c == '|') {
      bars++;
    } else if (Chars.isQuote(c)) {
      quotes++;
    } else if (options.otherWith(c) != null && Character.isUpperCase(c)) {
      foreign++;
    }
  }

  /** Whether it is mostly cells and no phrase, or is a row of another game: "RRX", ".U0", ".W". */
  public boolean looksLikeRow() {
    // A dot sets a row apart from words, so that with one it need only be half cells.
    int alike = cells + slips + (dots > 0 ? foreign : 0);
    int counted = symbols - bars - quotes;
    boolean mostly = cells + dots > 0 && 2 * alike + Math.min(1, dots) > counted;
    boolean nearlyAll = cells == counted || 10 * alike > 9 * counted + 1;
    boolean otherGame = foreign > 0 && counted > 1 && lowerCase == 0 && isRowOfOtherGame();
    return otherGame || (mostly && (nearlyAll || !isPhrase()));
  }

  /** Whether it holds a word that is not all cells, or is a number. */
  private boolean isPhrase() {
    int letters = 0;
    boolean stray = false;
    boolean anyLetter = false;
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean goesOn = Character.isLowerCase(c) && letters > 0;
      letters = goesOn ? letters + 1 : Character.isLetter(c) ? 1 : 0;
      stray = (goesOn && stray) || !options.alphabet().has(c);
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

  private boolean isRowOfOtherGame() {
    for (int i = 0; i < text.length(); i++) {
      if (options.otherWith(text.charAt(i)) == null && !Chars.isSeparator(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  public boolean isAllCells() {
    return cells == symbols && cells > 0;
  }

  /** Whether it is all cells, with both a dot and a letter, as no word or number is. */
  public boolean isSurelyRow() {
    return isAllCells() && dots > 0 && dots < cells;
  }
}
