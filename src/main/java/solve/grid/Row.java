package solve.grid;

import java.util.Arrays;

/**
 * One row on its way from text into a {@link Grid}, already in the grid's layout.
 *
 * <p>Text is packed 16 cells at a time with no branch per cell. A table gives each byte a long of
 * four 16-bit lanes: one bit of its code in each of the first three, and "no cell" in the fourth.
 * Shifting each entry by its place and OR-ing them yields 16 bits of every plane at once, and the
 * fourth lane tells where the run of cells ends.
 */
public final class Row {
  /** How many bytes past the end of the text {@link #append(byte[], int, int)} may look at. */
  public static final int SLACK = 32;

  private static final int LANE = 16;
  private static final long EVERY_PLANE = 1L | 1L << LANE | 1L << 2 * LANE;
  static final long NO_CELL = 1L << 3 * LANE;

  private final long[] table;
  private final int planes;
  private int[] words = new int[12];
  private int length;

  public Row(Alphabet alphabet) {
    table = alphabet.lanes;
    planes = alphabet.planes();
  }

  static long spread(int code) {
    return (code & 1L) | (code >> 1 & 1L) << LANE | (code >> 2 & 1L) << 2 * LANE;
  }

  public int length() {
    return length;
  }

  public void clear() {
    Arrays.fill(words, 0, Grid.stride(length) * planes, 0);
    length = 0;
  }

  public void append(int code) {
    reserve(1);
    deposit(spread(code), 1);
  }

  /** Appends the run of cells that starts at {@code from}, and returns where it ends. */
  public int append(byte[] text, int from, int to) {
    int at = from;
    while (true) {
      int room = Math.min(LANE - length % LANE, to - at);
      long lanes = pack(text, at);
      int count = Math.min(room, Integer.numberOfTrailingZeros((int) (lanes >>> 3 * LANE)));
      reserve(count);
      deposit(lanes & EVERY_PLANE * ((1L << count) - 1), count);
      at += count;
      if (count < room || at == to) {
        return at;
      }
    }
  }

  private long pack(byte[] text, int at) {
    long lanes = 0;
    for (int i = 0; i < LANE; i++) {
      lanes |= table[text[at + i] & 0xFF] << i;
    }
    return lanes;
  }

  private void reserve(int cells) {
    int needed = Grid.stride(length + cells) * planes;
    if (needed > words.length) {
      words = Arrays.copyOf(words, 2 * needed);
    }
  }

  private void deposit(long lanes, int count) {
    int first = (length >>> 5) * planes;
    for (int plane = 0; plane < planes; plane++) {
      words[first + plane] |= ((int) (lanes >>> plane * LANE) & 0xFFFF) << length;
    }
    length += count;
  }

  int[] words() {
    return words;
  }
}
