package solve.judge;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.marble.MarbleExplainer;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;
import solve.support.Wording;

/** The marble game as LeetCode judges it. */
public final class MarbleJudge implements Judge {
  /** Of the interface's type, so that a run that only solves loads neither. */
  public static final Judge INSTANCE = new MarbleJudge();

  private MarbleJudge() {}

  @Override
  public Signature signature() {
    return new Signature(
        "ballGame",
        List.of("num"),
        "plate",
        Signature.RowType.STRING,
        Signature.ResultType.POINTS,
        Signature.Site.LEETCODE);
  }

  /** The judge's num is an int. */
  @Override
  public List<Long> numbers(Puzzle puzzle) {
    return List.of(Math.min(puzzle.num(), Integer.MAX_VALUE));
  }

  @Override
  public List<Reason> check(Puzzle puzzle, Reader output) throws IOException {
    return new LaunchPointCheck(puzzle).judge(output);
  }

  @Override
  public long depth(Puzzle puzzle) {
    return Math.min(puzzle.num(), Math.max(0, MarbleSolver.pathLengths(puzzle.grid()).getMax()));
  }

  @Override
  public String describe(Puzzle puzzle) {
    Grid plate = puzzle.grid();

    return "the %s plate has num %s, %s and a longest path of %s"
        .formatted(
            plate.size(),
            puzzle.num(),
            Wording.count(plate.countGoals(), "hole"),
            Wording.count(longestPath(plate), "step"));
  }

  /** The most steps that a marble takes on the plate, whether or not it scores. */
  private static long longestPath(Grid plate) {
    long longest = 0;
    for (int row = 0; row < plate.rows(); row++) {
      for (int col = 0; col < plate.cols(); col++) {
        if (MarbleRules.isLaunchPoint(plate, row, col)) {
          longest =
              Math.max(longest, MarbleExplainer.follow(plate, new Position(row, col)).steps());
        }
      }
    }
    return longest;
  }
}
