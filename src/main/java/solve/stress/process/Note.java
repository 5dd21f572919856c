package solve.stress.process;

/** A remark under a verdict. A note changes neither the verdict nor the exit code. */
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

  /** An "unchecked" note that is shown only with a failure, as it names a possible cause. */
  public static Note onFailure(String text) {
    return new Note(Kind.UNCHECKED, text, true);
  }
}
