package solve.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a terminal's encoding and settings change. */
class TerminalTest {
  private static final String MAZE_1 = "testdata/examples/maze-1.txt";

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
        Run.line("", "generate " + Run.words(command)[0] + " --seed 3 --size " + size).answer();
    String usual = Run.line(board, command + " --show --explain 0,4").answer();
    assertThat(Run.line(board, command + " --show --explain 0,4 --ascii").answer())
        .matches("[\\n -~]*")
        .hasSameSizeAs(usual);
  }

  @Test
  void aTerminalThatIsNotUtf8GetsAsciiAndItsOwnEncoding() {
    Terminal console = new Terminal(false, true, true, 80, false, US_ASCII);
    assertThat(Run.on(console, new byte[0], "maze", MAZE_1, "--show").answer())
        .contains(">@ >@ v@")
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
}
