package solve.practice;

import java.util.List;
import solve.grid.Puzzle;
import solve.grid.Size;

/**
 * The puzzles of a stress run. Most mistakes show on a tiny board, where they are also easiest to
 * read, so those come first; sizes then grow, and the run ends with every kind at the largest.
 */
public final class Schedule {
  private static final double TINY_SHARE = 0.65;
  private static final int TINY_SIDE = 8;
  private static final int THIN_PERCENT = 15;

  private final Exercise exercise;
  private final int runs;
  private final Size largest;
  private final Dice dice;

  public Schedule(Exercise exercise, int runs, Size largest, Dice dice) {
    this.exercise = exercise;
    this.runs = runs;
    this.largest = largest;
    this.dice = dice;
  }

  /** The puzzle of a run, counted from 0. Runs must be asked for in order. */
  public Puzzle puzzle(int run) {
    List<String> kinds = exercise.kinds();
    int growing = runs - Math.min(kinds.size(), (runs + 1) / 2);
    if (run >= growing) {
      return exercise.generate(kinds.get(run - growing), largest, dice);
    }
    String kind = kinds.get(run % 2 == 0 ? 0 : 1 + run / 2 % (kinds.size() - 1));
    return exercise.generate(kind, size((double) run / growing), dice);
  }

  private Size size(double progress) {
    double longest = Math.max(TINY_SIDE, Math.max(largest.rows(), largest.cols()) / 3.0);
    int side =
        progress < TINY_SHARE
            ? 2 + (int) Math.ceil((TINY_SIDE - 2) * progress / TINY_SHARE)
            : (int)
                (TINY_SIDE
                    * StrictMath.pow(
                        longest / TINY_SIDE, (progress - TINY_SHARE) / (1 - TINY_SHARE)));
    int first = dice.between(side / 2, side);
    int second =
        dice.chance(THIN_PERCENT) ? dice.between(1, 2) : dice.between(Math.max(2, side / 2), side);
    boolean tall = dice.chance(50);
    return new Size(
        Math.min(largest.rows(), tall ? first : second),
        Math.min(largest.cols(), tall ? second : first));
  }
}
