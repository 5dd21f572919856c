package solve.generate;

import java.util.List;
import solve.Puzzles;
import solve.grid.Puzzle;
import solve.judge.Reason;

/** A solution with one typical mistake, or with none. */
public interface Mistake {
  Object answer(Puzzle puzzle);

  default List<Reason> reasonsOn(Puzzle puzzle) {
    return Puzzles.gameOf(puzzle).judge().check(puzzle, answer(puzzle).toString());
  }
}
