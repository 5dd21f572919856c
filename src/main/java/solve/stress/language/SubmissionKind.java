package solve.stress.language;

import java.util.Optional;
import solve.judge.Signature;

/** What a judge would get of a source file, and so what is tested. */
enum SubmissionKind {
  /** What stands between an editor plugin's markers, with what LeetCode supplies. */
  REGION,
  /** The whole file, exactly as saved. */
  PROGRAM,
  /** The judge's function, with what its judge supplies and perhaps less the author's tests. */
  FUNCTION;

  /** Goes by the text alone. A program may yet turn out to ignore its input. */
  static SubmissionKind choose(SourceFile file, Signature signature, Optional<TestAs> as) {
    if (as.equals(Optional.of(TestAs.PROGRAM))) {
      return PROGRAM;
    }
    if (!file.namesFunction(signature)) {
      if (!file.readsInput() || as.isPresent()) {
        throw file.nothingToRun("`" + file.declaration(signature) + "`");
      }
      return PROGRAM;
    }
    if (file.hasRegion) {
      return REGION;
    }
    if (as.isPresent()) {
      return FUNCTION;
    }
    // "solution" is a common name for a whole program's helper; "ballGame" is the judge's alone.
    boolean starts = file.source().has(file.language().entryPoint());
    return file.readsInput() && starts && !signature.onLeetCode() ? PROGRAM : FUNCTION;
  }
}
