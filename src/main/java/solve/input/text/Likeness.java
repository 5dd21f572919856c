package solve.input.text;

import solve.grid.Alphabet;

/**
 * How much a piece of text looks like a row, by itself. This is the one test of that, for lines,
 * strings and words alike; other rules add only what its place or a grid's width tells. It has two
 * strengths: {@link #looksLikeRow} where a row is to be expected, and {@link #isUnmistakable} among
 * code and prose.
 */
public final class Likeness {
  private static final int SHORTEST_PHRASE = 3;

  private final String text;
  private final Dialect dialect;

  /** Its characters, separators aside. The other counts are of some of these. */
  private int symbols;

  private int cells;
  private int dots;
  private int goals;
  private int lowerCase;

  /** What people type for a cell: a zero, an ellipsis, a full-width letter. */
  private int slips;

  /** Capitals that are cells of another game. */
  private int foreign;

  private int bars;
  private int quotes;

  private Likeness(String text, Dialect dialect) {
    this.text = text;
    this.dialect = dialect;
  }

  public static Likeness of(String text, Dialect dialect) {
    Likeness likeness = new Likeness(text, dialect);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Chars.isSeparator(c) && !Character.isLowSurrogate(c)) {
        likeness.count(c);
      }
    }
    return likeness;
  }

  private void count(char c) {
    Alphabet alphabet = dialect.alphabet();
    symbols++;
    dots += Chars.isDot(c) ? 1 : 0;
    goals += alphabet.code(c) == Alphabet.GOAL ? 1 : 0;
    lowerCase += Character.isLowerCase(c) ? 1 : 0;
    if (alphabet.has(c)) {
      cells++;
    } else if (alphabet.has(Chars.fold(c)) || c == '0' || c == '…') {
      slips++;
    } else if (c == '|') {
      bars++;
    } else if (Chars.isQuote(c)) {
      quotes++;
    } else if (dialect.otherWith(c) != null && Character.isUpperCase(c)) {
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

  /** Whether it looks like a row, and no word or name is spelled so: "..O" and ".UX", not "RUL". */
  public boolean isUnmistakable() {
    int unbarred = symbols - bars;
    boolean mixed = unbarred > 2 && dots > 0 && dots < unbarred;
    boolean capitals = lowerCase == 0 && 2 * cells > unbarred;
    return mixed && (cells == unbarred || capitals) && looksLikeRow() && !isSentence() && !isPath();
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
      stray = (goesOn && stray) || !dialect.alphabet().has(c);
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
      if (dialect.otherWith(text.charAt(i)) == null && !Chars.isSeparator(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** "ERROR!...", "Door." */
  private boolean isSentence() {
    int dot = text.indexOf('.');
    boolean trailing = dot > 1 && dot + dots == text.length() && dots != 2;
    return trailing && (lowerCase > 0 || cells < symbols - bars);
  }

  /** "./O", "../UD" */
  public boolean isPath() {
    return text.startsWith("./") || text.startsWith("../") || text.startsWith("..\\\\");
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

  public int symbols() {
    return symbols;
  }

  public int cells() {
    return cells;
  }

  public int dots() {
    return dots;
  }

  public int goals() {
    return goals;
  }

  public int lowerCase() {
    return lowerCase;
  }
}
