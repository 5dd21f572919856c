package solve.support;

import java.util.List;

/** A fault that the user can mend. Its message is shown as it is, and the run exits with 2. */
public final class SolveException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<String> details;

  public SolveException(String message) {
    this(message, List.of());
  }

  /** With lines to go under the message, such as a compiler's. */
  public SolveException(String message, List<String> details) {
    super(message, null, false, false);
    this.details = details;
  }

  public List<String> details() {
    return details;
  }
}
