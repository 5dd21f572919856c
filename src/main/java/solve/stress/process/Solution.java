package solve.stress.process;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import solve.grid.Puzzle;

/** Someone's solution, under test. */
public interface Solution {
  /**
   * What came of some puzzles.
   *
   * @param passed how long each took that it got right, up to the failure
   * @param passedOver by their place in that list, the wrong answers that it went on past
   */
  record Trial(List<Duration> passed, Optional<Failure> failure, Map<Integer, Failure> passedOver) {
    public Trial(List<Duration> passed, Optional<Failure> failure) {
      this(passed, failure, Map.of());
    }
  }

  /** Puts puzzles to a new process, until the first failure. It may also stop early with none. */
  Trial attempt(List<Puzzle> puzzles);

  /** The same solution with another limit on the time of each puzzle. */
  Solution within(Duration limit);

  /** The same solution with an eighth of its memory, but enough to start. */
  default Solution withLessMemory() {
    return this;
  }

  /** The same solution, whose process goes on after a wrong answer, as it would on a judge. */
  default Solution pastWrongAnswers() {
    return this;
  }

  /** How many puzzles one process can take. */
  int puzzlesPerProcess();

  /** That the file was mended, or that a check cannot be made. */
  default List<Note> notes() {
    return List.of();
  }

  /** The same solution in a slower build, in which no limit makes a failure. */
  default Optional<Solution> sanitized() {
    return Optional.empty();
  }

  /** The same solution with only the stack that its language gives, if it now has more. */
  default Optional<Solution> onDefaultStack() {
    return Optional.empty();
  }

  /** A failure with whatever more a slower, watched run can tell of it. */
  default Failure examine(Failure failure) {
    return failure;
  }
}
