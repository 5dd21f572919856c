package solve.stress.grading;

import java.util.function.Supplier;
import solve.support.SolveException;

/** Is told what a folder or a zip holds. A path here is the name that users see. */
interface ContentVisitor {
  /**
   * A file with the ending of a known language.
   *
   * @param now reads it, during this call only
   * @param later reads it at any time, which for a zip means opening that again
   */
  void onSource(String path, Supplier<byte[]> now, Supplier<byte[]> later);

  /** Any other file, a link, or a folder that is not entered. */
  void onOther(String path);

  /** A folder or a zip that cannot be read. */
  void onError(String path, SolveException error);
}
