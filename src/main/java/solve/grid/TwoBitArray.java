package solve.grid;

import java.util.Arrays;

/** Values from 0 to 3, sixteen to an int. All start as 0. */
public final class TwoBitArray {
  private int[] words;

  /** Makes room for {@code capacity} values; setting a later one grows the array. */
  public TwoBitArray(int capacity) {
    words = new int[(capacity >>> 4) + 1];
  }

  public int get(int index) {
    return words[index >>> 4] >>> (2 * index) & 3;
  }

  public void set(int index, int value) {
    int word = index >>> 4;
    if (word >= words.length) {
      words = Arrays.copyOf(words, word + word / 2 + 1);
    }
    words[word] = (words[word] & ~(3 << (2 * index))) | value << (2 * index);
  }
}
