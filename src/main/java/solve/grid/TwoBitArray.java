package solve.grid;

import java.util.Arrays;

/** Values from 0 to 3, sixteen to an int. All start as 0. A path may need more than 2³¹ of them. */
public final class TwoBitArray {
  private int[] words;

  /** Makes room for {@code capacity} values; setting a later one grows the array. */
  public TwoBitArray(int capacity) {
    words = new int[(capacity >>> 4) + 1];
  }

  public int get(long index) {
    return words[(int) (index >>> 4)] >>> shift(index) & 3;
  }

  public void set(long index, int value) {
    int word = (int) (index >>> 4);
    if (word >= words.length) {
      words = Arrays.copyOf(words, word + word / 2 + 1);
    }
    words[word] = (words[word] & ~(3 << shift(index))) | value << shift(index);
  }

  private static int shift(long index) {
    return 2 * ((int) index & 15);
  }
}
