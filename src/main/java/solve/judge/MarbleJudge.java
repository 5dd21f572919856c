package solve.judge;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.marble.MarbleSolver;
import solve.marble.PlateSurvey;
import solve.support.Wording;

/** The marble game as LeetCode judges it. */
public final class MarbleJudge implements Judge {
  /** Of the interface's type, so that a run that only solves loads neither. */
  public static final Judge INSTANCE = new MarbleJudge();

  private MarbleJudge() {}

  @Override
  public Signature signature() {
    return new Signature("ballGame", List.of("num"), "plate", false, true, true);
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
    PlateSurvey survey = PlateSurvey.of(plate);
    return "the %s plate has num %s, %s and a longest path of %s%s"
        .formatted(
            plate.size(),
            puzzle.num(),
            Wording.count(plate.countGoals(), "hole"),
            Wording.count(survey.longestPath(), "step"),
            survey.holeOnRing() ? "; some holes lie on rings: does each walk stop at a hole?" : "");
  }
}
