package solve.stress.grading;

import java.util.function.Supplier;
import solve.stress.language.SourceFile;
import solve.support.SolveException;

/**
 * What gets one line of a class's run.
 *
 * @param file the path of a source file, or of what could not be tested
 * @param source reads the file when its turn has come, or throws the error that stands in its place
 */
public record Entry(String submission, String file, Supplier<SourceFile> source) {
  static Entry ofError(String submission, String file, SolveException error) {
    return new Entry(
        submission,
        file,
        () -> {
          throw error;
        });
  }

  /**
   * Turns any fault of ours into the error of the file that caused it, so that the class goes on.
   */
  static <T> T containFaults(String file, Supplier<T> work) {
    try {
      return work.get();
    } catch (SolveException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      throw new SolveException(
          file + " caused an internal error (" + e + "); test it alone to see more");
    }
  }
}
