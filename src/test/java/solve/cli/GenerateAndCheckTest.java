package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateAndCheckTest {
  private static final String CHECK_PLATE = "check marble --num 5 testdata/examples/marble-2.txt -";
  private static final String CHECK_MAZE = "check maze testdata/examples/maze-1.txt -";

  /** These files are a promise to users: a seed gives the same bytes in every release. */
  @ParameterizedTest
  @ValueSource(strings = {"marble", "maze"})
  void seedsArePinned(String puzzle) throws IOException {
    Game game = Games.ALL.get(Games.names().indexOf(puzzle));
    StringBuilder all = new StringBuilder();
    for (String kind : game.exercise().kinds()) {
      for (String options :
          new String[] {
            "--seed 1 --count 2", "--seed -7 --size 3x40 --format literal", "--seed 9 --size 2x1"
          }) {
        String command = "generate " + puzzle + " --kind " + kind + " " + options;
        String text = Run.of("", Run.words(command)).answer();
        assertThat(Run.of(text, puzzle).answer()).hasLineCount(options.contains("--count") ? 2 : 1);
        all.append("$ solve ").append(command).append('\n').append(text);
      }
      String large = "generate " + puzzle + " --kind " + kind + " --seed 1 --size 1000x1100";
      all.append("$ solve ")
          .append(large)
          .append("\nhashCode ")
          .append(Run.of("", Run.words(large)).answer().hashCode())
          .append('\n');
    }
    Golden.assertMatches("generate-" + puzzle + ".txt", all.toString());
  }

  @Test
  void aChosenSeedIsPrintedAndRepeatsTheBoard() {
    Run first = Run.of("", Run.words("generate marble --num 12"));
    String seed = first.err().replaceAll("\\D", "");
    assertThat(first.out()).startsWith("10 10 12\n");
    assertThat(Run.of("", Run.words("generate marble --num 12 --seed " + seed)).answer())
        .isEqualTo(first.out());
  }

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
    assertThat(Run.of(output, Run.words(CHECK_PLATE)).answer()).isEqualTo("accepted\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "[]", "[[]]"})
  void emptyOutputMeansNoLaunchPoints(String output) {
    assertThat(
            Run.of(output, Run.words("check marble -n 3 testdata/examples/marble-3.txt -"))
                .answer())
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
    Run run = Run.of(output, Run.words(CHECK_PLATE));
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
    Run run = Run.of(output, Run.words(CHECK_MAZE));
    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(run.out()).contains(words);
  }

  @ParameterizedTest
  @ValueSource(strings = {"marble", "maze"})
  void aSeedVariesATestSetWhichIsOtherwiseAlwaysTheSame(String puzzle, @TempDir Path folder)
      throws IOException {
    List<String> plain = testSet(puzzle, folder.resolve("a"));
    List<String> seeded = testSet(puzzle + " --seed 1", folder.resolve("b"));
    assertThat(testSet(puzzle, folder.resolve("c"))).isEqualTo(plain);
    assertThat(testSet(puzzle + " --seed 1", folder.resolve("d"))).isEqualTo(seeded);
    assertThat(seeded).isNotEqualTo(plain).hasSameSizeAs(plain).startsWith(plain.get(0));
  }

  private static List<String> testSet(String options, Path folder) throws IOException {
    List<String> words = new ArrayList<>(List.of(Run.words("generate " + options)));
    words.addAll(List.of("--size", "12x12", "--tests", folder.toString()));
    assertThat(Run.of("", words.toArray(new String[0])).answer()).isEmpty();
    List<String> texts = new ArrayList<>();
    for (String name : new TreeSet<>(List.of(folder.toFile().list()))) {
      texts.add(Files.readString(folder.resolve(name)));
    }
    return texts;
  }

  @Test
  void aWrongReferenceAnswerIsAnError(@TempDir Path folder) throws IOException {
    Path answer = Files.writeString(folder.resolve("answer"), "10\n");
    String[] command = {"check", "maze", "testdata/examples/maze-1.txt", "-", answer.toString()};
    assertThat(Run.of("10", command).answer()).isEqualTo("accepted\n");
    Files.writeString(answer, "11\n");
    assertThat(Run.of("11", command).refusal()).contains("itself wrong");
  }
}
