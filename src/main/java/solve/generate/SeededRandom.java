package solve.generate;

/**
 * Seeded random numbers by the SplitMix64 method. It is written out because the JDK does not
 * promise its generators' sequences, and a seed must give the same puzzle for ever.
 */
public final class SeededRandom {
  /** The seed, plus a fixed step for each number drawn. */
  private long state;

  public SeededRandom(long seed) {
    state = seed;
  }

  public long next() {
    state += 0x9E3779B97F4A7C15L;
    long mixed = (state ^ state >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 31;
  }

  /** From 0 to {@code bound - 1}. */
  int below(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }

  /** From {@code least} to {@code most}, both included. */
  public int between(int least, int most) {
    return least + below(most - least + 1);
  }

  public boolean chance(int percent) {
    return below(100) < percent;
  }
}
