package solve.grid;

/** A fault that the user can mend. Its message is shown as it is, and the run exits with 2. */
public final class SolveException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SolveException(String message) {
    super(message, null, false, false);
  }
}
