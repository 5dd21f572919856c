package solve.practice;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.marble.Launch;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;
import solve.marble.PlateSurvey;
import solve.support.Wording;

/** The marble game as an exercise. */
public final class MarbleExercise implements Exercise {
  /** Of the interface's type, so that a run that only solves loads neither. */
  public static final Exercise INSTANCE = new MarbleExercise();

  private MarbleExercise() {}

  @Override
  public Signature signature() {
    return new Signature("ballGame", List.of("num"), "plate", false, true);
  }

  /** The judge's num is an int. */
  @Override
  public List<Long> numbers(Puzzle puzzle) {
    return List.of(Math.min(puzzle.num(), Integer.MAX_VALUE));
  }

  @Override
  public Size judgeSize() {
    return new Size(1000, 1000);
  }

  @Override
  public List<String> kinds() {
    return MarbleGenerator.KINDS;
  }

  @Override
  public TestSet tests(Size largest, long seed) {
    return MarbleTests.upTo(largest, seed);
  }

  @Override
  public Puzzle generate(String kind, Size size, Dice dice) {
    return MarbleGenerator.generate(kind, size, dice);
  }

  @Override
  public List<Reason> judge(Puzzle puzzle, Reader output) throws IOException {
    return new MarbleJudge(puzzle).judge(output);
  }

  @Override
  public long depth(Puzzle puzzle) {
    return Math.min(puzzle.num(), Math.max(0, stepsToHoles(puzzle.grid()).getMax()));
  }

  @Override
  public String describe(Puzzle puzzle) {
    Grid plate = puzzle.grid();
    PlateSurvey survey = PlateSurvey.of(plate);
    return "the %s plate has num %s, %s and a longest path of %s%s"
        .formatted(
            plate.size(),
            puzzle.num(),
            Wording.count(plate.countGoals(), "hole"),
            Wording.count(survey.longestPath(), "step"),
            survey.holeOnRing() ? "; a walk that does not stop at holes can circle for ever" : "");
  }

  @Override
  public boolean mayClear(int cell) {
    return true;
  }

  /** A cut changes the paths, so a num that sat on the edge of one must be chosen anew. */
  @Override
  public List<Puzzle> puzzlesOn(Grid cut, long num) {
    LongSummaryStatistics steps = stepsToHoles(cut);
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

  /** The lengths of the paths that end in a hole, whatever num is. */
  static LongSummaryStatistics stepsToHoles(Grid plate) {
    LongSummaryStatistics steps = new LongSummaryStatistics();
    for (Launch launch : MarbleSolver.AUTO.solve(plate, Long.MAX_VALUE)) {
      steps.accept(launch.steps());
    }
    return steps;
  }
}
