package solve.practice;

import java.util.Optional;

/** Someone's solution, under test. */
public interface Solution {
  /** Puts a problem to it, and returns its failure, if any. */
  Optional<Failure> attempt(Problem problem);
}
