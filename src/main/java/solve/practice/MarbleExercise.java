package solve.practice;

import java.io.IOException;
import java.io.Reader;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.LongStream;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.marble.Launch;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;

/** The marble game as an exercise. */
public final class MarbleExercise implements Exercise {
  @Override
  public boolean takesNum() {
    return true;
  }

  @Override
  public List<String> kinds() {
    return List.of("random", "sparse", "dense", "longest");
  }

  @Override
  public Puzzle generate(String kind, Size size, Dice dice) {
    return MarbleGenerator.generate(kind, size, dice);
  }

  @Override
  public List<String> judge(Puzzle puzzle, Reader output) throws IOException {
    return new MarbleJudge(puzzle).judge(output);
  }

  @Override
  public boolean mayClear(int cell) {
    return true;
  }

  /** A cut changes the paths, so a num that sat on the edge of one must be chosen anew. */
  @Override
  public List<Puzzle> puzzlesOn(Grid cut, long num) {
    IntSummaryStatistics steps = new IntSummaryStatistics();
    for (Launch launch : MarbleSolver.AUTO.solve(cut, Long.MAX_VALUE)) {
      steps.accept(launch.steps());
    }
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
}
