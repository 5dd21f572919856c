package solve.stress.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.judge.MazeJudge;
import solve.stress.process.Note;
import solve.support.SolveException;

/** What is left out of a function's file after each error, and what never is. */
class PatchedSourceTest {
  private static final String CPP =
      """
      #include "debug.h"
      using namespace debug;
      int solution(int N, int M, vector<vector<char>>& data) { return 0; }
      int main() {
        show();
      }
      """;
  private static final String PYTHON =
      """
      import pytest
      TABLE = []
      TABLE.append(open("table").read())
      def solution(N, M, data):
          return TABLE[0]
      answer = solution(1, 1, [])
      assert answer == 0
      def test(): solution(1, 1, [])
      """;

  private static PatchedSource saved(String name, String text) {
    SourceFile file = new SourceFile(name, text.getBytes(UTF_8));
    List<RemovableSpan> parts =
        file.language().removable(file.source(), MazeJudge.INSTANCE.signature());
    return new PatchedSource(file.source(), parts, List.of());
  }

  private static BuildError compiling(String output) {
    return BuildError.ofCompiling("mine", List.of(output), Pattern.compile("^(\\d+):"));
  }

  private static BuildError loading(String... output) {
    return BuildError.ofLoading(new SolveException("cannot be loaded", List.of(output)));
  }

  /** The lines that are blank after the errors, each of which must be mended. */
  private static List<Integer> leftOut(PatchedSource saved, BuildError... errors) {
    PatchedSource patched = saved;
    for (BuildError error : errors) {
      patched = patched.withoutFailingParts(error).orElseThrow();
    }
    List<String> lines = patched.source().text().lines().toList();
    assertThat(lines).hasSize((int) saved.source().text().lines().count());
    return IntStream.range(0, lines.size())
        .filter(line -> lines.get(line).isBlank())
        .mapToObj(line -> line + 1)
        .toList();
  }

  @Test
  void aMissingImportTakesWithItWhatNamesItAndTheMainThatNeedsIt() {
    assertThat(
            leftOut(
                saved("a.cpp", CPP),
                compiling("1: No such file"),
                compiling("2: error"),
                compiling("5: error")))
        .containsExactly(1, 2, 4, 5, 6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1: error: expected a file name", "2: error", "3: error", "no line"})
  void anyOtherErrorStands(String error) {
    assertThat(saved("a.cpp", CPP).withoutFailingParts(compiling(error))).isEmpty();
  }

  @Test
  void aBrokenMainGoes() {
    assertThat(leftOut(saved("a.cpp", CPP), compiling("5: error"))).containsExactly(4, 5, 6);
  }

  @Test
  void nothingIsLeftOutOfAWholeProgram() {
    PatchedSource program = PatchedSource.unedited(saved("a.cpp", CPP).source());
    assertThat(program.withoutFailingParts(compiling("1: No such file"))).isEmpty();
  }

  @Test
  void aMistypedPackageOfTheJdkIsNoMissingLibrary() {
    PatchedSource java = saved("A.java", "import java.utils.*;\n");
    assertThat(java.withoutFailingParts(compiling("1: package java.utils does not exist")))
        .isEmpty();
    assertThat(java.withoutFailingParts(compiling("1: package org.junit does not exist")))
        .isPresent();
  }

  @Test
  void aScriptsTestsGoButNotWhatSetsUpItsFunction() {
    PatchedSource python = saved("a.py", PYTHON);
    assertThat(leftOut(python, loading("its top level stopped at line 7"))).containsExactly(7);
    assertThat(leftOut(python, loading("it was still running"))).containsExactly(6, 7);
    assertThat(
            python.withoutFailingParts(loading("No such file", "its top level stopped at line 3")))
        .isEmpty();
  }

  @Test
  void aNoteSaysWhatWentAndItsNamesCountAsLost() {
    PatchedSource patched =
        saved("a.py", PYTHON)
            .withoutFailingParts(
                loading("No module named 'pytest'", "its top level stopped at line 1"))
            .orElseThrow();
    assertThat(patched.notes())
        .map(Note::text)
        .containsExactly(
            "left out what needs a library or file that is not installed, at line 1: import pytest");
    assertThat(List.of("pytest", "test")).filteredOn(patched::hasLost).containsExactly("pytest");
  }

  @ParameterizedTest
  @CsvSource({
    "a.py, 'class A:', '    x = (1, 2)'",
    "a.js, 'class A {', '  x = `a`;'",
    "a.cpp, /*, x",
    "A.java, class A {, @A"
  })
  void aLongFileDoesNotOverflowOurStack(String name, String first, String line) {
    String text = first + "\n" + (line + "\n").repeat(3000) + "*/\n";
    assertThat(saved(name, text).withoutFailingParts(compiling("2: error"))).isEmpty();
  }
}
