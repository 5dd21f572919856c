package solve.stress;

import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.stress.Timings.Timing;
import solve.stress.process.Failure;
import solve.stress.process.Note;

/**
 * The results of testing one solution.
 *
 * @param runs how many puzzles were tried, up to and with the first that failed
 * @param score the score over all the puzzles, if the run went on past failures
 */
record Findings(
    int runs,
    Optional<Score> score,
    Timings timings,
    List<Note> notes,
    Optional<Counterexample> counterexample) {
  record Score(int passed, int of) {
    @Override
    public String toString() {
      return passed + " of " + of + " passed";
    }
  }

  /**
   * A failure, shrunk.
   *
   * @param found the size of the puzzle before shrinking
   * @param after the puzzles that the same process must solve first, if the failure needs any
   * @param spent whether shrinking stopped at its budget
   */
  record Counterexample(
      Failure failure, Size found, List<Puzzle> after, boolean spent, Diagnosis diagnosis) {
    /** What further runs have shown about the failure. */
    enum Diagnosis {
      NONE,
      /** The puzzle passes in a new process. */
      KEEPS_STATE,
      /** The whole time limit ran out on a tiny board. */
      NEVER_ENDS
    }

    /** A failure that was not shrunk. */
    static Counterexample asFound(Failure failure, Diagnosis diagnosis) {
      return new Counterexample(failure, failure.puzzle().size(), List.of(), false, diagnosis);
    }
  }

  /** How the time grew, smallest board first; empty unless there is a time-out or a "slow" note. */
  List<Timing> growth() {
    boolean slow = notes.stream().anyMatch(note -> note.kind() == Note.Kind.SLOW);
    boolean late = counterexample.filter(found -> found.failure().isTimeOut()).isPresent();
    return slow || late ? timings.growth() : List.of();
  }
}
