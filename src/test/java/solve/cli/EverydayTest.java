package solve.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Boards;
import solve.support.Host;

/** Many files, one puzzle of many, convert, distances, and what is said of a slip in usage. */
class EverydayTest {
  private static final String MAZE_1 = "testdata/examples/maze-1.txt";
  private static final String MAZE_2 = "testdata/examples/maze-2.txt";
  private static final String PAGE =
      "Input: num = 4, plate = [\"..E.\",\".EOW\",\"..W.\"]\nInput: num = 1, plate = [\"...\",\".O.\"]\n";

  private static Run run(String input, String command) {
    return Run.of(input, Run.words(command));
  }

  @Test
  void keepsGoingPastABadFileAndSaysWhoseEachAnswerIs() {
    Run run = run(".X\n", "maze -k " + MAZE_1 + " - missing " + MAZE_2);
    assertThat(run.out()).isEqualTo(MAZE_1 + ":1: 10\n" + MAZE_2 + ":1: 2\n");
    assertThat(run.err().lines()).hasSize(2).first().asString().startsWith("solve: stdin:1:2:");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run("\nO.R\n", "maze -H --list").answer()).isEqualTo("stdin:2: 0 2 wall\n");
    assertThat(run("O\n", "maze -k --json").answer()).startsWith("{");
  }

  @Test
  void takesOnePuzzleOfMany() {
    assertThat(run(PAGE, "marble --case 2 --list").answer()).isEqualTo("0 1 1\n");
    assertThat(run("", "maze --case 2 " + MAZE_1 + " " + MAZE_2 + " missing").answer())
        .isEqualTo("2\n");
    assertThat(run(PAGE, "marble --case 3").refusal()).contains("has 2 puzzles");
    assertThat(run(PAGE, "marble --list").refusal()).contains("stdin:2:1:", "--case");
  }

  @Test
  void convertGivesBackWhatGenerateMade() {
    Random random = new Random(1);
    for (int round = 0; round < 400; round++) {
      Game game = Games.ALL.get(round % Games.ALL.size());
      List<String> kinds = game.exercise().kinds();
      String size =
          (1 + random.nextInt(4)) + "x" + Boards.WIDTHS[random.nextInt(Boards.WIDTHS.length)];
      String options =
          " --count 3 --kind "
              + kinds.get(random.nextInt(kinds.size()))
              + " --size "
              + size
              + " --seed "
              + round;
      String rows = run("", "generate " + game.name() + options).answer();
      String literal = run(rows, "convert " + game.name() + " --strict --format literal").answer();
      assertThat(literal)
          .isEqualTo(run("", "generate " + game.name() + options + " --format literal").answer());
      assertThat(run(literal, "convert " + game.name() + " --strict").answer()).isEqualTo(rows);
    }
  }

  @Test
  void printsDistancesAsATableInJsonAndInADrawing() {
    assertThat(run("O.R\nU.L\n", "maze --distances").answer()).isEqualTo("0 1 -\n1 2 3\n");
    assertThat(run("O.R\nU.L\n", "maze --distances --json").answer())
        .endsWith("\"distances\":[[0,1,null],[1,2,3]]}\n");
    assertThat(run("O.R\nU.L\n", "maze --distances --show --ascii").answer())
        .contains("0  0O  1.   >!\n1  1^  2.  3<\n")
        .endsWith("\n1\n");
    assertThat(run("1 1\nO\n1 1\nO\n", "maze --distances").refusal()).contains("second puzzle");
  }

  @Test
  void explainsAPlateThatHasNoNum() {
    String plate = "..E.\n.EOW\n..W.\n";
    assertThat(run(plate, "marble --explain [2,1]").answer()).contains("when num is 2 or more");
    assertThat(run(plate, "marble --explain 2,1 --json").answer())
        .contains("\"num\":null", "\"outcome\":\"hole\",\"steps\":2");
    assertThat(run("num = 1\n" + plate, "marble --explain 2,1").answer()).contains("but num is 1");
  }

  @ParameterizedTest
  @CsvSource({
    "marble, 9x9",
    "marble, 300x300",
    "maze, 9x9",
    "maze, 300x300",
    "maze --distances, 300x300"
  })
  void anAsciiDrawingHasOnlyAsciiAndTheSameLayout(String command, String size) {
    String board =
        run("", "generate " + Run.words(command)[0] + " --seed 3 --size " + size).answer();
    String usual = run(board, command + " --show --explain 0,4").answer();
    assertThat(run(board, command + " --show --explain 0,4 --ascii").answer())
        .matches("[\\n -~]*")
        .hasSameSizeAs(usual);
  }

  @Test
  void aTerminalThatIsNotUtf8GetsAsciiAndItsOwnEncoding() {
    Terminal console = new Terminal(false, true, true, 80, false, US_ASCII);
    assertThat(Run.on(console, new byte[0], "maze", MAZE_1, "--show").answer())
        .contains("^>v<")
        .matches("[\\n -~]*");
    assertThat(Run.on(console, "…O\n".getBytes(UTF_8), "maze").refusal())
        .contains("found '?' (U+2026)");
  }

  @ParameterizedTest
  @CsvSource({"'',xterm,true", "1,xterm,false", "'',dumb,false"})
  void theEnvironmentCanTurnColourOff(String noColour, String term, boolean coloured) {
    Terminal terminal = Terminal.of("1", 80, Map.of("NO_COLOR", noColour, "TERM", term));
    assertThat(Run.on(terminal, new byte[0], "maze", MAZE_1, "--show").answer().contains("\u001b["))
        .isEqualTo(coloured);
  }

  @Test
  void aGridOutsideAPagesExamplesGetsARemark() {
    Run run = run("Input: [\".O\"]\nOutput: 0\nmine = [\"O.\"]\n", "maze");
    assertThat(run.out()).isEqualTo("0\n");
    assertThat(run.err()).startsWith("solve: stdin:3:8: this grid was not read").hasLineCount(1);
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void helpIsACommandToo() {
    assertThat(run("", "help").answer()).isEqualTo(run("", "--help").answer());
    assertThat(run("", "help convert").answer()).isEqualTo(run("", "convert --help").answer());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "x-UTF-16LE-BOM"})
  void checkRefusesAnAnswerThatIsNotUtf8(String encoding) {
    byte[] answer = "10\r\n".getBytes(Charset.forName(encoding));
    assertThat(Run.on(Terminal.NONE, answer, "check", "maze", MAZE_1, "-").refusal())
        .contains("save the file as UTF-8");
  }

  @Test
  void aReplacedFileKeepsItsPermissionsAndAReadOnlyOneIsRefused(@TempDir Path folder)
      throws IOException {
    assumeTrue(Host.THIS == Host.UNIX);
    Path image = Files.writeString(folder.resolve("old.svg"), "old");
    Files.setPosixFilePermissions(image, PosixFilePermissions.fromString("r--r--r--"));
    assertThat(Run.of("O\n", "maze", "--image", image.toString()).refusal()).contains("read-only");
    assertThat(image).hasContent("old");
    Files.setPosixFilePermissions(image, PosixFilePermissions.fromString("rw-------"));
    Run.of("O\n", "maze", "--image", image.toString()).answer();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(image)))
        .isEqualTo("rw-------");
    assertThat(image).content().startsWith("<svg");
  }

  @Test
  void writesATestSetThatCheckAccepts(@TempDir Path folder) {
    String[] command = {
      "generate", "marble", "--size", "20x20", "--tests", folder.resolve("new").toString()
    };
    Run.of("", command).answer();
    File[] inputs =
        folder.resolve("new").toFile().listFiles((parent, name) -> name.matches("\\d\\d\\.in"));
    assertThat(inputs).hasSizeBetween(30, 60);
    for (File input : inputs) {
      assertThat(
              Run.of("", "check", "marble", input.getPath(), input.getPath().replace(".in", ".out"))
                  .answer())
          .isEqualTo("accepted\n");
    }
    assertThat(Run.of("", command).refusal()).contains("new or an empty folder");
  }
}
