package solve.stress.process;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import solve.grid.Puzzle;

/** Someone's solution, under test. */
public interface Solution {
  /**
   * The result of giving some puzzles to one process.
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

  /**
   * Gives puzzles to a new process, up to the first failure. The process may also stop early
   * without failing.
   */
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

  /** Notes on lines that were left out, and on checks that cannot be made. */
  default List<Note> notes() {
    return List.of();
  }

  /** The same solution built with sanitizers. Running out of time or memory there is no failure. */
  default Optional<Solution> sanitized() {
    return Optional.empty();
  }

  /** The same solution with only the stack that its language gives, if it now has more. */
  default Optional<Solution> onDefaultStack() {
    return Optional.empty();
  }

  /** Adds to a failure what a run under the sanitizers shows, such as the line of a crash. */
  default Failure examine(Failure failure) {
    return failure;
  }
}
