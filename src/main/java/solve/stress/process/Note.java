package solve.stress.process;

/** Something to know beside a verdict. It changes neither the verdict nor the exit code. */
public record Note(Kind kind, String text, boolean onlyOnFailure) {
  public enum Kind {
    SLOW,
    STACK,
    MENDED,
    UNCHECKED
  }

  public Note(Kind kind, String text) {
    this(kind, text, false);
  }

  /** Names what was not checked, and could be the cause of a failure. */
  public static Note onFailure(String text) {
    return new Note(Kind.UNCHECKED, text, true);
  }
}
