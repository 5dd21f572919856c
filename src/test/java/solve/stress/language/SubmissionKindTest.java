package solve.stress.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.judge.Judge;
import solve.judge.MarbleJudge;
import solve.judge.MazeJudge;
import solve.support.SolveException;

/** Which part of a file is tested. In these sources a slash ends a line. */
class SubmissionKindTest {
  private static SourceFile file(String text) {
    return new SourceFile("mine.py", text.replace('/', '\n').getBytes(UTF_8));
  }

  private static SubmissionKind choose(String text) {
    Judge judge = text.contains("ballGame") ? MarbleJudge.INSTANCE : MazeJudge.INSTANCE;
    return SubmissionKind.choose(file(text), judge.signature(), Optional.empty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          def solution(N, M, data): pass                                      | FUNCTION
          def solution(N, M, data): pass/# input()                            | FUNCTION
          print(input())                                                      | PROGRAM
          def solution(grid): pass/input()                                    | PROGRAM
          def solution(N, M, data): pass/input()                              | PROGRAM
          def ballGame(num, plate): pass/input()                              | FUNCTION
          /# @lc code=start/def solution(N, M, data): pass/# @lc code=end/input() | REGION
          /# @leet start/def solution(N, M, data): pass/# @leet end/input()        | REGION
          /# @lc code=begin/def solution(N, M, data): pass/# @lc code=end          | REGION
          /#leetcode submit region begin/def ballGame(a, b): input()/#leetcode submit region end | REGION
          """)
  void followsWhatAJudgeWouldGet(String text, SubmissionKind submission) {
    assertThat(choose(text)).isEqualTo(submission);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          def count(N, M, data): pass                                        | reads no standard input
          def solution(N, M, data): pass/# @lc code=start/input()/# @lc code=end | in its marked region
          /# @lc code=start/def solution(N, M, data): pass                   | one marker at the start
          /# @lc code=end/def solution(N, M, data): pass/# @lc code=start    | one marker at the start
          /# @lc code=start/def solution(N, M, data): pass/# @lc code=start  | one marker at the start
          """)
  void refusesAnyOtherFile(String text, String reason) {
    assertThatThrownBy(() -> choose(text))
        .isInstanceOf(SolveException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aRegionKeepsItsLinesAndTheFilesEncoding() {
    SourceFile file = file("# coding: gbk/import a/# @lc code=start/b = 1/# @lc code=end/c = 2/");
    assertThat(file.source().text().lines().map(String::strip))
        .containsExactly("# coding: gbk", "", "# @lc code=start", "b = 1", "", "");
  }

  @Test
  void aSearchEndsWhenItsBudgetIsSpent() {
    SearchBudget budget = new SearchBudget("a.cpp");
    budget.spend(999_000_000);
    assertThat(SourceText.of("/* x ".repeat(100), SourceText.LIKE_C, budget).has("x")).isTrue();
    assertThatThrownBy(() -> SourceText.of("/* x ".repeat(1000), SourceText.LIKE_C, budget))
        .hasMessageContaining("a.cpp is too long or too tangled");
  }

  @Test
  void aFileKeepsItsBytes() {
    byte[] gbk = {'#', (byte) 0xC3, (byte) 0xD4, '\r', '\n'};
    assertThat(new SourceFile("a.py", gbk).source().text().getBytes(ISO_8859_1)).isEqualTo(gbk);
  }
}
