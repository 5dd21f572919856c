package solve.practice.language;

import java.util.List;
import solve.practice.language.SourceText.Span;

/**
 * The parts of a file that may be left out when its toolchain complains of them. In a compiled
 * language they are imports, main and tests: if one was needed after all, the compiler says so.
 */
interface SpareParts {
  List<Span> all();

  /** The tests that loading the file runs. */
  default List<Span> testsThatRun() {
    return List.of();
  }

  /** Whether the function could give another answer without a part, and no error would tell. */
  default boolean maySetUp(Span part) {
    return false;
  }
}
