package solve.grid;

import java.util.Arrays;

/**
 * One row on its way from text into a {@link Grid}, packed into words and planes.
 *
 * <p>Text is packed 16 cells at a time with no branch per cell. A table gives each byte a long of
 * four 16-bit lanes: one bit of its code in each of the first three, and "no cell" in the fourth.
 * Shifting each entry by its place and OR-ing them yields 16 bits of every plane at once, and the
 * fourth lane tells where the run of cells ends.
 */
public final class Row {
  /** How many bytes past the end of the text {@link #append(byte[], int, int)} may look at. */
  public static final int SLACK = 32;

  /** Bounds the room that is set aside for a run before its length is known. */
  private static final int MOST_AT_ONCE = 4096;

  private static final int LANE = 16;
  private static final long EVERY_PLANE = 1L | 1L << LANE | 1L << (2 * LANE);
  static final long NO_CELL = 1L << (3 * LANE);

  private final long[] table;
  private final int planes;
  private int[] words = new int[12];
  private int length;

  public Row(Alphabet alphabet) {
    table = alphabet.lanes;
    planes = alphabet.planes();
  }

  public int get(int col) {
    int code = 0;
    for (int plane = 0; plane < planes; plane++) {
      code |= (words[(col >>> 5) * planes + plane] >>> col & 1) << plane;
    }
    return code;
  }

  static long spread(int code) {
    return (code & 1L) | (code >> 1 & 1L) << LANE | (code >> 2 & 1L) << (2 * LANE);
  }

  public int length() {
    return length;
  }

  public void clear() {
    Arrays.fill(words, 0, Grid.strips(length) * planes, 0);
    length = 0;
  }

  /** Replaces the row by {@code count} bytes of text. Returns false if one of them is no cell. */
  public boolean set(byte[] text, int from, int count) {
    if (count > LANE || length > LANE) {
      clear();
      return append(text, from, from + count) == from + count;
    }
    long lanes = pack(table, text, from) & (EVERY_PLANE | NO_CELL) * ((1L << count) - 1);
    words[0] = (char) lanes;
    words[1] = (char) (lanes >>> LANE);
    words[2] = (char) (lanes >>> (2 * LANE));
    length = count;
    return lanes >>> (3 * LANE) == 0;
  }

  public void append(int code) {
    reserve(1);
    deposit(spread(code), 1);
  }

  /** Appends the run of cells that starts at {@code from}, and returns where it ends. */
  public int append(byte[] text, int from, int to) {
    int at = from;
    while (true) {
      if (length % Integer.SIZE == 0 && to - at >= Integer.SIZE) {
        reserve(Math.min(to - at, MOST_AT_ONCE));
        at = appendWords(text, at, Math.min(to, at + MOST_AT_ONCE));
      }
      int room = Math.min(LANE - length % LANE, to - at);
      long lanes = pack(table, text, at);
      int count = Math.min(room, Integer.numberOfTrailingZeros((int) (lanes >>> (3 * LANE))));
      reserve(count);
      deposit(lanes & EVERY_PLANE * ((1L << count) - 1), count);
      at += count;
      if (count < room || at == to) {
        return at;
      }
    }
  }

  /**
   * Appends cells that stand {@code period} bytes apart, for as long as the bytes around each
   * repeat those around the one that ends at {@code from}. Returns where the last cell ends.
   */
  public int appendSpaced(byte[] text, int from, int to, int period) {
    int at = from;
    int room;
    int count;
    do {
      room = Math.min(LANE - length % LANE, (to - 1 - at) / period);
      long lanes = 0;
      for (count = 0; count < room && repeats(text, at, period); count++) {
        at += period;
        lanes |= table[text[at - 1] & 0xFF] << count;
      }
      reserve(count);
      deposit(lanes, count);
    } while (count == room && room > 0);
    return at;
  }

  private boolean repeats(byte[] text, int at, int period) {
    int difference = text[at + period] ^ text[at];
    for (int i = at; i < at + period - 1; i++) {
      difference |= text[i] ^ text[i - period];
    }
    return difference == 0 && table[text[at + period - 1] & 0xFF] != NO_CELL;
  }

  /** Appends whole words for as long as the run lasts, and returns where they end. */
  private int appendWords(byte[] text, int from, int to) {
    int first = (length >>> 5) * planes;
    int at = from;
    for (; at + Integer.SIZE <= to; at += Integer.SIZE) {
      long low = pack(table, text, at);
      long high = pack(table, text, at + LANE);
      if ((low | high) >>> (3 * LANE) != 0) {
        break;
      }
      // With two planes the third is zero, and lands in the next word, which is still empty.
      words[first] = (char) low | (int) high << LANE;
      words[first + 1] = (int) low >>> LANE | (int) (high >>> LANE) << LANE;
      words[first + 2] = (int) (low >>> (2 * LANE)) | (int) (high >>> (2 * LANE)) << LANE;
      first += planes;
    }
    length += at - from;
    return at;
  }

  /** Written out, because a short run is over before the compiler would unroll a loop. */
  private static long pack(long[] table, byte[] text, int at) {
    return table[text[at + 15] & 0xFF] << 15
        | table[text[at + 14] & 0xFF] << 14
        | table[text[at + 13] & 0xFF] << 13
        | table[text[at + 12] & 0xFF] << 12
        | table[text[at + 11] & 0xFF] << 11
        | table[text[at + 10] & 0xFF] << 10
        | table[text[at + 9] & 0xFF] << 9
        | table[text[at + 8] & 0xFF] << 8
        | table[text[at + 7] & 0xFF] << 7
        | table[text[at + 6] & 0xFF] << 6
        | table[text[at + 5] & 0xFF] << 5
        | table[text[at + 4] & 0xFF] << 4
        | table[text[at + 3] & 0xFF] << 3
        | table[text[at + 2] & 0xFF] << 2
        | table[text[at + 1] & 0xFF] << 1
        | table[text[at] & 0xFF];
  }

  private void reserve(int cells) {
    int needed = (((length + cells) >>> 5) + 1) * planes;
    if (needed > words.length) {
      words = Arrays.copyOf(words, 2 * needed);
    }
  }

  private void deposit(long lanes, int count) {
    int first = (length >>> 5) * planes;
    for (int plane = 0; plane < planes; plane++) {
      words[first + plane] |= ((int) (lanes >>> (plane * LANE)) & 0xFFFF) << length;
    }
    length += count;
  }

  int[] words() {
    return words;
  }
}
