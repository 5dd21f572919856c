package solve.stress;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import solve.grid.Puzzle;
import solve.input.FoundPuzzle;
import solve.stress.process.Failure;
import solve.stress.process.Note;
import solve.support.Wording;

/**
 * The verdict on one solution, with all that a report says of it.
 *
 * @param origin where the puzzle that failed was read, if it was given in a file
 * @param call writes the code that calls the function on a puzzle; empty for a whole program
 */
public record StressResult(
    StressGame game,
    String file,
    long seed,
    Findings findings,
    Optional<FoundPuzzle> origin,
    Optional<Function<Puzzle, String>> call) {
  private static final int LONGEST_PRINTED_SIDE = 24;

  static boolean isPrintable(Puzzle puzzle) {
    return Math.max(puzzle.grid().rows(), puzzle.grid().cols()) <= LONGEST_PRINTED_SIDE;
  }

  Optional<Failure> failure() {
    return findings.counterexample().map(Findings.Counterexample::failure);
  }

  boolean hasDiagnosis(Findings.Counterexample.Diagnosis diagnosis) {
    return findings.counterexample().filter(found -> found.diagnosis() == diagnosis).isPresent();
  }

  /**
   * Whether the solution crashed or passed a limit without one right answer, as under a broken
   * toolchain.
   */
  boolean neverAnswered() {
    return findings.timings().slowest().isEmpty()
        && failure().filter(failure -> failure.kind() != Failure.Kind.WRONG_ANSWER).isPresent();
  }

  String verdict() {
    return failure().map(failure -> Wording.label(failure.kind())).orElse("passed");
  }

  /** How many puzzles were tried. */
  public int runs() {
    return findings.score().map(Findings.Score::of).orElse(findings.runs());
  }

  /** How many puzzles the solution got right, if the run went on past failures. */
  public Optional<Integer> passed() {
    return findings.score().map(Findings.Score::passed);
  }

  public List<Note> notes() {
    return findings.notes();
  }

  public String tested() {
    return call.isPresent() ? "function" : "program";
  }

  /** The code that calls the function on a puzzle, if that is small enough to print. */
  Optional<String> callOn(Puzzle puzzle) {
    return call.filter(code -> isPrintable(puzzle)).map(code -> code.apply(puzzle));
  }

  /** The verdict in a few words, for a list of several files. */
  String summary() {
    String verdict =
        failure()
            .map(failure -> failure.kind().words() + " on " + failure.puzzle().size())
            .orElse("passed");
    if (hasDiagnosis(Findings.Counterexample.Diagnosis.KEEPS_STATE)) {
      verdict += ", as it keeps state between calls";
    }
    verdict += findings.score().map(score -> "; " + score).orElse("");
    String notes =
        findings.notes().stream()
            .filter(note -> !note.onlyOnFailure())
            .map(note -> Wording.label(note.kind()))
            .distinct()
            .collect(Collectors.joining(", "));
    return notes.isEmpty() ? verdict : verdict + " (" + notes + ")";
  }
}
