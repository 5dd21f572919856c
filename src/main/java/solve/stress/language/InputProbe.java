package solve.stress.language;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.stress.process.ProcessSolution;

/**
 * Runs a file that names standard input as a whole program, to see whether it is one. A template
 * often names standard input in a file that only prints its author's tests.
 *
 * @param output what the program printed for the first example
 */
record InputProbe(Behaviour behaviour, String output) {
  enum Behaviour {
    /** The file reads its puzzle or crashes, so it is tested as a program. */
    PROGRAM,
    /** The file exits with 0 although no input has come. */
    IGNORES_INPUT,
    /**
     * The file waits for input, and then prints one text for two puzzles: its tests, or an
     * exception that it caught.
     */
    PRINTS_THE_SAME
  }

  /** A program that takes this much longer without input than with it is waiting for that input. */
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  static InputProbe run(ProcessSolution program, List<Puzzle> examples, boolean hasFunction) {
    ProcessSolution patient =
        program.within(Collections.max(List.of(PATIENCE, program.limits().time())));
    long start = System.nanoTime();
    Optional<String> first = patient.outputFor(examples.get(0));
    Duration usualTime = Duration.ofNanos(System.nanoTime() - start);
    if (first.isEmpty()) {
      return new InputProbe(Behaviour.PROGRAM, "");
    }
    String output = first.get();
    boolean same = first.equals(patient.outputFor(examples.get(1)));
    // A program may poll its input without waiting. Tests that print the time differ too, but are
    // no answer.
    if (!same && (!hasFunction || program.judge().check(examples.get(0), output).isEmpty())) {
      return new InputProbe(Behaviour.PROGRAM, output);
    }
    if (program.within(usualTime.plus(PATIENCE)).endsWithoutInput()) {
      return new InputProbe(Behaviour.IGNORES_INPUT, output);
    }
    boolean setAside = hasFunction && same && !output.isBlank();
    return new InputProbe(setAside ? Behaviour.PRINTS_THE_SAME : Behaviour.PROGRAM, output);
  }
}
