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
   * @param answerTimes how long each answer took, up to the failure
   * @param wrongAnswers the wrong answers that did not stop the process, by their index in that
   *     list
   */
  record Trial(
      List<Duration> answerTimes, Optional<Failure> failure, Map<Integer, Failure> wrongAnswers) {
    public Trial(List<Duration> answerTimes, Optional<Failure> failure) {
      this(answerTimes, failure, Map.of());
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
