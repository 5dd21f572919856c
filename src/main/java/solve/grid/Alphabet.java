package solve.grid;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;

/** The symbols of one game's cells, and the small codes that a grid stores for them. */
public final class Alphabet {
  /** The code of {@code .} in every game. */
  public static final int BLANK = 0;

  /** The code of {@code O} in every game. */
  public static final int GOAL = 1;

  /** What {@link #code} gives for a character that is no cell. */
  public static final int NONE = -1;

  private static final int MOST_CODES = 8;

  private final String game;
  private final String board;
  private final String symbols;
  private final int planes;
  private final byte[] codes = new byte[128];

  /** For each byte, its code spread over the lanes that {@link Row} describes. */
  final long[] lanes = new long[256];

  /** For each code, its symbol. */
  final byte[] ascii;

  /**
   * Defines an alphabet of at most eight codes.
   *
   * @param game the game's name on the command line
   * @param board the word for one of its grids
   * @param symbols the upper-case symbol of each code, with a space for an unused code
   */
  public Alphabet(String game, String board, String symbols) {
    this.game = game;
    this.board = board;
    this.symbols = symbols;
    this.ascii = symbols.getBytes(US_ASCII);
    if (symbols.length() > MOST_CODES || !symbols.startsWith(".O")) {
      throw new IllegalArgumentException("an alphabet is . and O, then up to six more codes");
    }
    // Grids and rows are written for two planes or three.
    this.planes = symbols.length() <= MOST_CODES / 2 ? 2 : 3;
    Arrays.fill(codes, (byte) NONE);
    Arrays.fill(lanes, Row.NO_CELL);
    for (int code = 0; code < symbols.length(); code++) {
      char symbol = symbols.charAt(code);
      if (symbol != ' ') {
        define(symbol, code);
        define(Character.toLowerCase(symbol), code);
      }
    }
  }

  private void define(char symbol, int code) {
    codes[symbol] = (byte) code;
    lanes[symbol] = Row.spread(code);
  }

  public String game() {
    return game;
  }

  public String board() {
    return board;
  }

  /** Bits per cell. */
  int planes() {
    return planes;
  }

  /** The code of a symbol in either letter case, or {@link #NONE}. */
  public int code(int character) {
    return character >= 0 && character < codes.length ? codes[character] : NONE;
  }

  public boolean has(int character) {
    return code(character) != NONE;
  }

  public char symbol(int code) {
    return symbols.charAt(code);
  }

  /** The symbols with spaces between them, for messages. */
  public String listed() {
    return String.join(" ", symbols.replace(" ", "").split(""));
  }
}
