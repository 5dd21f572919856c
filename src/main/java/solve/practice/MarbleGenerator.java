package solve.practice;

import java.util.List;
import java.util.stream.StreamSupport;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.marble.Launch;
import solve.marble.MarbleAnswer;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;

/** Makes plates. Golden files pin every draw of the dice: a better board must be a new kind. */
final class MarbleGenerator {
  static final List<String> KINDS = List.of("random", "sparse", "dense", "longest");

  private static final int ATTEMPTS = 8;
  private static final int MOST_SPARSE_HOLES = 20;

  private MarbleGenerator() {}

  static Puzzle generate(String kind, Size size, Dice dice) {
    Grid plate = new Grid(MarbleRules.ALPHABET, size.rows(), size.cols());
    if (kind.equals("longest")) {
      return longest(plate, size, dice);
    }
    int across = size.rows() + size.cols();
    for (int attempt = 1; ; attempt++) {
      switch (kind) {
        case "dense" -> fill(plate, 25, 50, dice);
        case "sparse" -> scatter(plate, 20, Math.min(MOST_SPARSE_HOLES, 1 + across / 16), dice);
        default -> scatter(plate, dice.between(10, 50), dice.between(1, 1 + across / 4), dice);
      }
      MarbleAnswer all = MarbleSolver.AUTO.solve(plate, Long.MAX_VALUE);
      long[] steps =
          StreamSupport.stream(all.spliterator(), false).mapToLong(Launch::steps).toArray();
      long num = chooseNum(steps, dice);
      int scoring = 0;
      for (long length : steps) {
        scoring += length <= num ? 1 : 0;
      }
      if (attempt == ATTEMPTS || (scoring > 0 && scoring < all.launchPoints())) {
        return new Puzzle(plate, num);
      }
    }
  }

  private static void fill(Grid plate, int holePercent, int turnerPercent, Dice dice) {
    for (int row = 0; row < plate.rows(); row++) {
      for (int col = 0; col < plate.cols(); col++) {
        int roll = dice.below(200);
        int turner = roll % 2 == 0 ? MarbleRules.CLOCKWISE : MarbleRules.COUNTER_CLOCKWISE;
        int other = roll >= 200 - 2 * holePercent ? MarbleRules.HOLE : MarbleRules.EMPTY;
        plate.set(row, col, roll < 2 * turnerPercent ? turner : other);
      }
    }
  }

  private static void scatter(Grid plate, int turnerPercent, int holes, Dice dice) {
    fill(plate, 0, turnerPercent, dice);
    for (int hole = 0; hole < holes; hole++) {
      plate.set(plate.position(dice.below(plate.cells())), MarbleRules.HOLE);
    }
  }

  /** Mostly on a path's length or one short of it, where a slip by one step shows. */
  private static long chooseNum(long[] steps, Dice dice) {
    long length = steps.length == 0 ? 1 : steps[dice.below(steps.length)];
    int roll = dice.below(5);
    long num = roll == 4 ? dice.between(1, MarbleRules.JUDGE_LIMIT) : length - roll % 2;
    return Math.max(1, Math.min(MarbleRules.JUDGE_LIMIT, num));
  }

  /** A serpentine less its first lane, so that it starts beside a corner and not in one. */
  private static Puzzle longest(Grid plate, Size size, Dice dice) {
    boolean vertical = dice.chance(50) ? size.cols() > 2 : size.rows() <= 2;
    Serpentine walk = new Serpentine(size, vertical, dice);
    int first = walk.laneLength();
    if (first < 2 || plate.cells() < 3 * first) {
      scatter(plate, 0, 1, dice); // No launch point fits.
      return new Puzzle(plate, 1);
    }
    int last = plate.cells() - 1 - dice.below(1 + plate.cells() / 10);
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
