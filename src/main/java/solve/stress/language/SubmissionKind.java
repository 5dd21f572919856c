package solve.stress.language;

import java.util.function.BooleanSupplier;
import solve.judge.Signature;

/** What a judge would get of a source file, and so what is tested. */
enum SubmissionKind {
  /** What stands between an editor plugin's markers, with what the judge supplies. */
  REGION,
  /** The whole file, exactly as saved. */
  PROGRAM,
  /** The judge's function, with what the judge supplies and perhaps less the author's tests. */
  FUNCTION;

  /**
   * {@code printsNumber} runs the whole program on the first example, and is asked only if needed.
   */
  static SubmissionKind choose(SourceFile file, Signature signature, BooleanSupplier printsNumber) {
    boolean defined = file.defines(signature);
    if (!defined && !file.readsInput()) {
      throw file.nothingToRun("`" + file.declaration(signature) + "`");
    }
    if (file.hasRegion()) {
      return REGION;
    }
    // "solution" is a common name for a whole program's helper; "ballGame" is the judge's alone.
    return !defined
            || (file.readsInput() && !signature.givesPoints() && printsNumber.getAsBoolean())
        ? PROGRAM
        : FUNCTION;
  }
}
