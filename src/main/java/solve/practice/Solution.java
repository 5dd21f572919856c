package solve.practice;

import java.util.Optional;
import solve.grid.Puzzle;

/** Someone's solution, under test. */
public interface Solution {
  /** Puts a puzzle to it, and returns its failure, if any. */
  Optional<Failure> attempt(Puzzle puzzle);
}
