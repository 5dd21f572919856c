package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Many files, and one puzzle of many. */
class InputOptionsTest {
  @Test
  void aSecondPuzzleEndsTheReadingOfAllFiles() {
    assertThat(
            Run.line(
                    "",
                    "maze --list testdata/examples/maze-1.txt testdata/examples/maze-2.txt missing.txt")
                .refusal())
        .contains("found a second puzzle");
  }

  private static final String MAZE_1 = "testdata/examples/maze-1.txt";
  private static final String MAZE_2 = "testdata/examples/maze-2.txt";
  private static final String PAGE =
      "Input: num = 4, plate = [\"..E.\",\".EOW\",\"..W.\"]\nInput: num = 1, plate = [\"...\",\".O.\"]\n";

  @Test
  void keepsGoingPastABadFileAndSaysWhoseEachAnswerIs() {
    Run run = Run.line(".X\n", "maze -k " + MAZE_1 + " - missing " + MAZE_2);
    assertThat(run.out()).isEqualTo(MAZE_1 + ":1: 10\n" + MAZE_2 + ":1: 2\n");
    assertThat(run.err().lines()).hasSize(2).first().asString().startsWith("solve: stdin:1:2:");
    assertThat(run.err()).containsOnlyOnce("the rest of this file was not read");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(Run.line("\nO.R\n", "maze -H --list").answer()).isEqualTo("stdin:2: 0 2 wall\n");
    assertThat(Run.line("O\n", "maze -k --json").answer()).startsWith("{");
  }

  @Test
  void theHelpNamesWithSourceOnlyWhereItIsAnOption() {
    assertThat(Run.line("", "convert --help").answer()).contains("-k").doesNotContain("-H");
    assertThat(Run.line("", "maze --help").answer()).containsIgnoringWhitespaces("Implied by -k");
  }

  @Test
  void takesOnePuzzleOfMany() {
    assertThat(Run.line(PAGE, "marble --case 2 --list").answer()).isEqualTo("0 1 1\n");
    assertThat(Run.line("", "maze --case 2 " + MAZE_1 + " " + MAZE_2 + " missing").answer())
        .isEqualTo("2\n");
    assertThat(Run.line(PAGE, "marble --case 3").refusal()).contains("has 2 puzzles");
    assertThat(Run.line(PAGE, "marble --list").refusal()).contains("stdin:2:1:", "--case");
  }

  @Test
  void aGridOutsideAPagesExamplesGetsARemark() {
    Run run = Run.line("Input: [\".O\"]\nOutput: 0\nmine = [\"O.\"]\n", "maze");
    assertThat(run.out()).isEqualTo("0\n");
    assertThat(run.err()).startsWith("solve: stdin:3:8: this grid was not read").hasLineCount(1);
    assertThat(run.exitCode()).isZero();
  }
}
