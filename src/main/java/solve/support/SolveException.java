package solve.support;

import java.io.IOException;
import java.util.List;

/** An error that the user can correct. Its message is shown as it is, and the run exits with 2. */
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

  /** For a file that cannot be read or written. Java puts the reason in brackets after the path. */
  public static SolveException ofFile(String verb, String file, IOException e) {
    String reason =
        String.valueOf(e.getMessage()).replaceFirst("(?s).*(?: \\(|: )([^:()]+)\\)?$", "$1");
    return new SolveException("cannot " + verb + " " + file + ": " + reason);
  }

  /** The message and its details as lines that are safe on a terminal. */
  public String text() {
    StringBuilder text = new StringBuilder(Wording.escaped(getMessage()));
    text.append(details.isEmpty() ? "\n" : ":\n");
    details.forEach(line -> text.append("  ").append(Wording.escaped(line)).append('\n'));
    return text.toString();
  }

  public List<String> details() {
    return details;
  }
}
