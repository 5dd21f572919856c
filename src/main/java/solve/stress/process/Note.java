package solve.stress.process;

/** Something to know beside a verdict. It changes neither the verdict nor the exit code. */
public record Note(Kind kind, String text) {
  public enum Kind {
    SLOW,
    STACK,
    MENDED,
    UNCHECKED
  }
}
