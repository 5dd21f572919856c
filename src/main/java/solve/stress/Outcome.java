package solve.stress;

import java.util.function.Supplier;
import solve.support.SolveException;

/** The result for one file or command: a verdict, or the error that kept it from being tested. */
public sealed interface Outcome {
  /** From best to worst. */
  enum Status {
    PASSED,
    FAILED,
    ERROR
  }

  /** Runs a test, and keeps its error in place of a verdict. */
  static Outcome of(String submission, String file, Supplier<StressResult> test) {
    try {
      return new Tested(submission, test.get());
    } catch (SolveException error) {
      return new Untestable(submission, file, error);
    }
  }

  /** The path of what was handed in: the file itself, or the folder or zip that holds it. */
  String submission();

  String file();

  Status status();

  /** The verdict in one word, for JSON and CSV. */
  String verdict();

  /**
   * The verdict or the error, to stand beside the file's name. It is not yet safe for a terminal.
   */
  String summary();

  record Tested(String submission, StressResult result) implements Outcome {
    @Override
    public String file() {
      return result.file();
    }

    @Override
    public Status status() {
      return result.failure().isEmpty() ? Status.PASSED : Status.FAILED;
    }

    @Override
    public String verdict() {
      return result.verdict();
    }

    @Override
    public String summary() {
      return result.summary();
    }
  }

  record Untestable(String submission, String file, SolveException error) implements Outcome {
    @Override
    public Status status() {
      return Status.ERROR;
    }

    @Override
    public String verdict() {
      return "error";
    }

    @Override
    public String summary() {
      return "error: " + error.getMessage().replace(file + " ", "it ");
    }
  }
}
