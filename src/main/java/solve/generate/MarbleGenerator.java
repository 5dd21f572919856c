package solve.generate;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.marble.Launch;
import solve.marble.MarbleAnswer;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;

/** Makes plates. Golden files pin every random draw: a better board must be a new kind. */
public final class MarbleGenerator implements Generator {
  /** Typed as the interface, so that verifying a caller's bytecode does not load this class. */
  public static final Generator INSTANCE = new MarbleGenerator();

  static final List<String> KINDS = List.of("random", "sparse", "dense", "longest");

  private static final int ATTEMPTS = 8;
  private static final int MOST_SPARSE_HOLES = 20;

  private MarbleGenerator() {}

  @Override
  public Size judgeSize() {
    return new Size(1000, 1000);
  }

  @Override
  public List<String> kinds() {
    return KINDS;
  }

  @Override
  public TestSet tests(Size largest, long seed) {
    return MarbleTestSet.upTo(largest, seed);
  }

  @Override
  public boolean mayClear(int cell) {
    return true;
  }

  /**
   * Shrinking changes the paths' lengths, so this also tries nums at and just below the new
   * lengths.
   */
  @Override
  public List<Puzzle> puzzlesOn(Grid cut, long num) {
    LongSummaryStatistics steps = MarbleSolver.pathLengths(cut);
    LongStream nums =
        steps.getCount() == 0
            ? LongStream.of(num)
            : LongStream.of(
                num, steps.getMax(), steps.getMax() - 1L, steps.getMin(), steps.getMin() - 1L);
    return nums.map(choice -> Math.max(1, Math.min(MarbleRules.JUDGE_LIMIT, choice)))
        .distinct()
        .mapToObj(choice -> new Puzzle(cut, choice))
        .toList();
  }

  @Override
  public Puzzle generate(String kind, Size size, SeededRandom random) {
    Grid plate = new Grid(MarbleRules.ALPHABET, size.rows(), size.cols());
    if (kind.equals("longest")) {
      return longest(plate, size, random);
    }
    int across = size.rows() + size.cols();
    for (int attempt = 1; ; attempt++) {
      switch (kind) {
        case "dense" -> fill(plate, 25, 50, random);
        case "sparse" -> scatter(plate, 20, Math.min(MOST_SPARSE_HOLES, 1 + across / 16), random);
        default ->
            scatter(plate, random.between(10, 50), random.between(1, 1 + across / 4), random);
      }
      MarbleAnswer all = MarbleSolver.AUTO.solve(plate, Long.MAX_VALUE);
      long[] steps =
          StreamSupport.stream(all.spliterator(), false).mapToLong(Launch::steps).toArray();
      long num = chooseNum(steps, random);
      int scoring = 0;
      for (long length : steps) {
        scoring += length <= num ? 1 : 0;
      }
      if (attempt == ATTEMPTS || (scoring > 0 && scoring < all.launchPoints())) {
        return new Puzzle(plate, num);
      }
    }
  }

  private static void fill(Grid plate, int holePercent, int turnerPercent, SeededRandom random) {
    IntUnaryOperator cellOfRoll =
        roll -> {
          if (roll < 2 * turnerPercent) {
            return roll % 2 == 0 ? MarbleRules.CLOCKWISE : MarbleRules.COUNTER_CLOCKWISE;
          }
          return roll >= 200 - 2 * holePercent ? MarbleRules.HOLE : MarbleRules.EMPTY;
        };
    new RandomCells(plate, 200, cellOfRoll).fill(random);
  }

  private static void scatter(Grid plate, int turnerPercent, int holes, SeededRandom random) {
    fill(plate, 0, turnerPercent, random);
    for (int hole = 0; hole < holes; hole++) {
      plate.set(plate.position(random.below(plate.cells())), MarbleRules.HOLE);
    }
  }

  /** Mostly a path's length or one less, which catches a solution that is off by one step. */
  private static long chooseNum(long[] steps, SeededRandom random) {
    long length = steps.length == 0 ? 1 : steps[random.below(steps.length)];
    int roll = random.below(5);
    long num = roll == 4 ? random.between(1, MarbleRules.JUDGE_LIMIT) : length - roll % 2;
    return Math.max(1, Math.min(MarbleRules.JUDGE_LIMIT, num));
  }

  /** A serpentine path. Its first lane is left out, because a corner is no launch point. */
  private static Puzzle longest(Grid plate, Size size, SeededRandom random) {
    boolean vertical = random.chance(50) ? size.cols() > 2 : size.rows() <= 2;
    Serpentine walk = new Serpentine(size, vertical, random);
    int first = walk.laneLength();
    if (first < 2 || plate.cells() < 3 * first) {
      scatter(plate, 0, 1, random); // No launch point fits.
      return new Puzzle(plate, 1);
    }
    int last = plate.cells() - 1 - random.below(1 + plate.cells() / 10);
    for (int step = first + 1; step < last; step++) {
      if (walk.move(step) != walk.move(step - 1)) {
        boolean clockwise = walk.move(step) == walk.move(step - 1).clockwise();
        plate.set(
            walk.cell(step), clockwise ? MarbleRules.CLOCKWISE : MarbleRules.COUNTER_CLOCKWISE);
      }
    }
    plate.set(walk.cell(last), MarbleRules.HOLE);
    return new Puzzle(plate, last - first);
  }
}
