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
    return CrashClassifier.classify(Puzzles.maze("O"), exitCode, errors, "SortedList"::equals);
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
          what():  std::bad_alloc                                     | OUT_OF_MEMORY | memory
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
          this needs a newer Python                                    | newer Python
          Error: Could not find or load main class Main                | no main method
          """)
  void whatThisMachineLacksIsAnError(String errors, String reason) {
    assertThatThrownBy(() -> classify(1, errors))
        .isInstanceOf(SolveException.class)
        .hasMessageContaining(reason);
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
