package solve.stress;

import java.util.Iterator;
import java.util.List;
import solve.generate.Generator;
import solve.generate.SeededRandom;
import solve.generate.TestSet;
import solve.grid.Puzzle;
import solve.grid.Size;

/**
 * The puzzles of a stress run. Most mistakes show on a tiny board, where they are also easiest to
 * read. So the small curated puzzles come first, then random ones that grow from tiny, and last the
 * large curated ones.
 */
final class Schedule implements Iterator<Puzzle> {
  private static final int SMALL_CELLS = 200;
  private static final int TINY_SIDE = 9;
  private static final int THIN_PERCENT = 15;

  /** At most this many of the random boards, and a quarter of them, are more than tiny. */
  private static final int MOST_GROWING = 60;

  private static final int LONGEST_GROWING_SIDE = 150;

  private final Generator generator;
  private final TestSet tests;
  private final int runs;
  private final Size largest;
  private final SeededRandom random;

  /** How many curated puzzles come before the random ones. */
  private int small;

  /** How many puzzles have been given out. */
  private int run;

  Schedule(Generator generator, int runs, Size largest, SeededRandom random) {
    this.generator = generator;
    this.tests = generator.tests(largest, 0);
    this.runs = runs;
    this.largest = largest;
    this.random = random;
    while (small < tests.size() - 1 && tests.sizeOf(small).cells() <= SMALL_CELLS) {
      small++;
    }
  }

  @Override
  public boolean hasNext() {
    return run < runs;
  }

  @Override
  public Puzzle next() {
    int index = run++;
    int drawn = runs - tests.size();
    if (drawn < 0) {
      // Too few runs for them all: an even spread that ends in the largest.
      return tests.get((index + 1) * tests.size() / runs - 1);
    }
    if (isCurated(index)) {
      return tests.get(index < small ? index : index - drawn);
    }
    List<String> kinds = generator.kinds();
    String kind = kinds.get(index % 2 == 0 ? 0 : index / 2 % kinds.size());
    return generator.generate(kind, size(index - small, drawn), random);
  }

  /** Whether the puzzle at this place, counted from 0, is of the curated set. */
  boolean isCurated(int index) {
    return index < small || index >= small + runs - tests.size();
  }

  private Size size(int index, int drawn) {
    int growing = Math.min(MOST_GROWING, drawn / 4);
    int tiny = drawn - growing;
    double longest = Math.max(largest.rows(), largest.cols()) / 3.0;
    double growth = Math.max(1, Math.min(LONGEST_GROWING_SIDE, longest) / TINY_SIDE);
    int side =
        index < tiny
            ? 3 + (int) ((TINY_SIDE - 2L) * index / tiny)
            : (int) (TINY_SIDE * StrictMath.pow(growth, (index - tiny + 1.0) / growing));
    int first = random.between(side / 2, side);
    int second =
        random.chance(THIN_PERCENT)
            ? random.between(1, 2)
            : random.between(Math.max(2, side / 2), side);
    boolean tall = random.chance(50);
    return new Size(
        Math.min(largest.rows(), tall ? first : second),
        Math.min(largest.cols(), tall ? second : first));
  }
}
