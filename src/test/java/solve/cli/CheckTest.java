package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
  private static final String MAZE_1 = "testdata/examples/maze-1.txt";
  private static final String CHECK_PLATE = "check marble --num 5 testdata/examples/marble-2.txt -";
  private static final String CHECK_MAZE = "check maze testdata/examples/maze-1.txt -";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[0,1],[1,0],[2,4],[3,2]]",
        "\uFEFF3 2\r\n2 4\r\n1 0\r\n0 1",
        "[(1, 0), (0, 1), (3, 2), (2, 4)]",
        "[[0 1] [1 0] [2 4] [3 2]]",
        "{0,1,1,0;2,4,3,2}"
      })
  void acceptsAnyOrderAndLayout(String output) {
    assertThat(Run.line(output, CHECK_PLATE).answer()).isEqualTo("accepted\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "[]", "[[]]"})
  void emptyOutputMeansNoLaunchPoints(String output) {
    assertThat(Run.line(output, "check marble -n 3 testdata/examples/marble-3.txt -").answer())
        .isEqualTo("accepted\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 1 1 0 2 4               | missing [3,2]: The marble from 3,2 scores
          0 1 1 0 2 4 3 2 0 0       | extra [0,0]: 0,0 is not a launch point: it is a corner
          0 1 1 0 2 4 3 2 0 3       | extra [0,3]: The marble from 0,3 meets no hole
          0 1 1 0 2 4 3 2 4294967296 1 | It is off the 4x5 plate
          0 1 1 0 2 4 3 2 0 1       | repeated [0,1]: It scores, but is given 2 times
          9 1 9 2 9 3 9 4 9 5 9 6 9 7 | and 2 more extra
          4 0 1 1 0 2 4 3 2         | the row 2 has no column
          [0,1,1],[0],[2,4],[3,2]   | the row 1 has no column
          [[0,1],[1,0],[2,4],[3,2]  | never closed
          0 1 1 0 2 4 3 -2          | extra [3,-2]: It is off the 4x5 plate
          0.1 1 0 2 4 3 2           | found "0.1 1 0
          null                      | found "null"
          """)
  void saysWhatIsWrongWithLaunchPoints(String output, String reason) {
    Run run = Run.line(output, CHECK_PLATE);
    assertThat(run.exitCode()).isOne();
    assertThat(run.out()).startsWith("wrong answer\n").contains(reason);
  }

  @ParameterizedTest
  @CsvSource({
    "' 10 ',0,accepted",
    "9,1,'is 10 (8 loop, 1 wall, 1 enclosed)'",
    "-1,1,'the output is -1, but the number of trapped cells is 10'",
    "'',1,empty",
    "10 10,1,several",
    "10.0,1,10.0",
    "[10],1,found"
  })
  void judgesACount(String output, int exitCode, String words) {
    Run run = Run.line(output, CHECK_MAZE);
    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(run.out()).contains(words);
  }

  @Test
  void aWrongReferenceAnswerIsAnError(@TempDir Path folder) throws IOException {
    Path answer = Files.writeString(folder.resolve("answer"), "10\n");
    String[] command = {"check", "maze", "testdata/examples/maze-1.txt", "-", answer.toString()};
    assertThat(Run.of("10", command).answer()).isEqualTo("accepted\n");
    Files.writeString(answer, "11\n");
    assertThat(Run.of("11", command).refusal()).contains("itself wrong");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "x-UTF-16LE-BOM"})
  void checkRefusesAnAnswerThatIsNotUtf8(String encoding) {
    byte[] answer = "10\r\n".getBytes(Charset.forName(encoding));
    assertThat(Run.on(Terminal.NONE, answer, "check", "maze", MAZE_1, "-").refusal())
        .contains("save the file as UTF-8");
  }
}
