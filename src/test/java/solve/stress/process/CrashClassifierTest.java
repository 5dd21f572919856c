package solve.stress.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Puzzles;
import solve.support.SolveException;

class CrashClassifierTest {
  private static Failure classify(int exitCode, String errors) {
    CrashClassifier classifier =
        new CrashClassifier(
            List.of(CrashPatterns.values()),
            false,
            name -> name.equals("SortedList") ? NameOrigin.JUDGE : NameOrigin.NOWHERE);
    return classifier.classify(Puzzles.maze("O"), exitCode, errors);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          AttributeError: 'Solution' object has no attribute 'cache'  | CRASH         | AttributeError
          AttributeError: 'Solution' object has no attribute 'memo'   | CRASH         | AttributeError
          ImportError: cannot import name 'dequeue'                   | CRASH         | ImportError
          TypeError: 'type' object is not subscriptable               | CRASH         | TypeError
          NameError: name 'trapepd' is not defined                    | CRASH         | NameError
          RecursionError: maximum recursion depth exceeded            | CRASH         | stack
          no word of why                                              | CRASH         | exit code 1
          java.lang.OutOfMemoryError: unable to create native thread  | CRASH         | OutOfMemoryError
          java.lang.OutOfMemoryError: Java heap space                 | OUT_OF_MEMORY | memory
          MemoryError                                                 | OUT_OF_MEMORY | memory
          terminate called after throwing 'std::bad_alloc'                                     | OUT_OF_MEMORY | memory
          FATAL ERROR: JavaScript heap out of memory                  | OUT_OF_MEMORY | memory
          fatal error: runtime: out of memory                         | OUT_OF_MEMORY | memory
          memory allocation of 8000000000000 bytes failed             | OUT_OF_MEMORY | memory
          """)
  void namesASolutionsOwnFailure(String errors, Failure.Kind kind, String cause) {
    assertThat(classify(1, errors))
        .returns(kind, Failure::kind)
        .returns(List.of(cause), Failure::causes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ModuleNotFoundError: No module named 'numpy'                 | not installed
          Error: Cannot find module 'lodash'                           | not installed
          NameError: name 'SortedList' is not defined                  | not installed
          bwrap: Creating new namespace failed                         | try again
          ImportError: libm.so: cannot open shared object file         | not installed
          this needs a newer Python                                    | newer Python
          Error: Could not find or load main class Main                | no main method
          """)
  void whatThisMachineLacksIsAnError(String errors, String reason) {
    assertThatThrownBy(() -> classify(1, errors))
        .isInstanceOf(SolveException.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
    PYTHON     | ~    f(x)  # %s\\nIndexError: list index~                | IndexError
    PYTHON     | %s\\nDuring handling ...\\nKeyError: 1                   | KeyError
    PYTHON     | %s\\nTraceback:\\n  File a.py\\nStopIteration            | exit code 1
          PYTHON     | ValueError: not a %s                                     | ValueError
    JAVASCRIPT | f(x) // %s\\n^\\nTypeError: f is not a function          | TypeError
    JAVA       | java.lang.IllegalStateException: %s                      | IllegalStateException
    GO         | panic: %s                                                | exit code 1
    RUST       | %s\\nthread 'main' panicked at a.rs:1:1                  | exit code 1
    """)
  void onlyTheRuntimesOwnErrorLineCounts(CrashPatterns language, String errors, String cause) {
    CrashClassifier classifier =
        new CrashClassifier(List.of(language), false, name -> NameOrigin.JUDGE);
    for (String decoy :
        List.of(
            "java.lang.OutOfMemoryError",
            "MemoryError",
            "RecursionError",
            "ModuleNotFoundError",
            "Error: Cannot find module 'a'",
            "NameError: name 'a' is not defined",
            "std::bad_alloc")) {
      assertThat(
              classifier.classify(Puzzles.maze("O"), 1, errors.translateEscapes().formatted(decoy)))
          .returns(Failure.Kind.CRASH, Failure::kind)
          .returns(List.of(cause), Failure::causes);
    }
  }

  @ParameterizedTest
  @CsvSource({"true, 9, never end", "true, 1000, sys.setrecursionlimit", "false, 1000, never end"})
  void anOverflowGetsTheHintThatFitsItsBoard(boolean usualStack, int cells, String hint) {
    CrashClassifier classifier =
        new CrashClassifier(List.of(CrashPatterns.PYTHON), usualStack, name -> NameOrigin.NOWHERE);
    assertThat(
            classifier
                .classify(Puzzles.maze("O".repeat(cells)), 1, "RecursionError: deep")
                .reasons())
        .last()
        .asString()
        .contains(hint);
  }

  @Test
  void aTraceHasNoFrameOfOurs() {
    assertThat(
            classify(1, "at solution (mine.js:3)\nat solve_driver.cjs:9\nat node:internal/main")
                .reasons())
        .containsExactly(
            "it ended with exit code 1; on standard error:", "  at solution (mine.js:3)");
  }

  @ParameterizedTest
  @CsvSource({
    "ERROR: AddressSanitizer: heap-buffer-overflow, true",
    "a.cpp:3:5: runtime error: signed integer overflow, true",
    "ERROR: AddressSanitizer: stack-overflow, false",
    "ERROR: AddressSanitizer: allocator is out of memory, false"
  })
  void aSanitizerThatRunsOutOfRoomHasFoundNothing(String errors, boolean finding) {
    assertThat(CrashClassifier.isSanitizerFinding(classify(1, errors))).isEqualTo(finding);
  }
}
