package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandsTest {
  private static final String PLATE = "..E.\n.EOW\n..W.\n";
  private static final String MAZE = ".....\n.RRD.\n.U.DR\n.ULL.\n....O\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          marble --num 4 | marble-1 | [[2,1]]
          marble --num 5 | marble-2 | [[0,1],[1,0],[2,4],[3,2]]
          marble -n 3    | marble-3 | []
          maze           | maze-1   | 10
          maze           | maze-2   | 2
          maze           | maze-3   | 8
          """)
  void solvesTheExamples(String command, String example, String answer) {
    assertThat(Run.line("", command + " testdata/examples/" + example + ".txt").answer())
        .isEqualTo(answer + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          marble --num -1                     | is not a whole number
          marble --num 9223372036854775808    | is not a whole number
          marble -n 1 --algorithm quick       | AUTO, REVERSE, FORWARD
          maze --num 3                        | there is no option --num
          maze --list --show                  | --list does not go with --show
          maze --show --json                  | --show does not go with --json
          maze --explain 1                    | ROW,COL
          maze --explain [1,1)                | ROW,COL
          maze --explain (1,1]                | ROW,COL
          maze --explain (5,0)                | from 0,0 to 4,4
          maze --explain 5,0                  | from 0,0 to 4,4
          maze --image x.gif                  | .svg or .png
          maze --image no/such/folder.png     | no such folder
          maze --color sometimes              | AUTO, ALWAYS, NEVER
          maze missing.txt                    | cannot read missing.txt
          maze testdata                       | cannot read testdata
          maze @testdata/examples/maze-1.txt  | cannot read @testdata
          maze --list - testdata/examples/maze-1.txt | second puzzle
          mace                                | did you mean maze?
          help stres                          | did you mean stress?
          maze --explian 0,0                  | did you mean --explain
          testdata/examples/maze-1.txt --show | `solve maze testdata/examples/maze-1.txt --show`
          check maze a b c d                  | one argument too many
          maze --list --distances             | --list does not go with --distances
          generate maze --tests x --count 2   | --num or --count
          stress pom.xml                      | end in .py, .java
          stress maze --save pom.xml/x -- true | no such folder
          stress maze --save src/bench/Empty.java -- true | is a source file
          generate chess                      | marble or maze
          generate maze --kind dense          | random, open, loops, snake
          generate maze --num 3               | --num does not go with maze
          generate marble --num 0             | from 1
          generate maze --size 0x4            | ROWSxCOLS
          generate maze --size 40000x40000    | limit
          check maze - -                      | only one
          check maze -                        | OUTPUT
          stress maze                         | COMMAND
          stress maze --timeout 0 -- true     | --timeout
          """)
  void refusesBadUsageInOneLine(String command, String reason) {
    assertThat(Run.line(MAZE, command).refusal()).contains(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--help", "marble -h", "maze -h", "generate -h", "check -h", "stress -h"})
  void helpPutsExamplesFirst(String command) {
    assertThat(Run.line("", command).answer())
        .containsSubsequence("Examples:\n  solve ", "Usage: solve");
  }

  @Test
  void printsJsonALinePerPuzzle() {
    assertThat(Run.line("title\n" + PLATE, "marble -n 4 --json --explain 2,1").answer())
        .isEqualTo(
            """
            {"puzzle":"marble","source":"stdin","line":2,"rows":3,"cols":4,"num":4,\
            "launches":[{"at":[2,1],"steps":2,"hole":[1,2]}],\
            "explain":{"outcome":"hole","steps":2,"path":[[2,1],[1,1],[1,2]]}}
            """);
    assertThat(Run.line("1 1\nO\n1 3\nOR.\n", "maze --json --list").answer())
        .isEqualTo(
            """
            {"puzzle":"maze","source":"stdin","line":2,"rows":1,"cols":1,"exits":1,"trapped":0,\
            "causes":{"loop":0,"wall":0,"enclosed":0},"cells":[]}
            {"puzzle":"maze","source":"stdin","line":4,"rows":1,"cols":3,"exits":1,"trapped":2,\
            "causes":{"loop":0,"wall":0,"enclosed":2},\
            "cells":[{"at":[0,1],"cause":"enclosed"},{"at":[0,2],"cause":"enclosed"}]}
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          marble -n 2 | ..E./.EOW/..W. | 2,1 | scores: it reaches the hole at 1,2 in 2 steps
          marble -n 1 | ..E./.EOW/..W. | 2,1 | needs 2 steps to reach the hole at 1,2, but num is 1
          marble -n 9 | ..E./.EOW/..W. | 1,0 | reaches 2,1 in 2 steps and leaves the plate over the bottom edge
          marble -n 9 | ..E./.EOW/..W. | 0,2 | it is a turner (E), not an empty cell
          marble -n 9 | ..E./.EOW/..W. | 0,0 | it is a corner
          marble -n 9 | ..E./.EOW/..W. | 1,1 | it is not on the edge
          marble -n 9 | .O./...        | 0,1 | it is a hole
          marble -n 9 | ..O.           | 0,1 | one cell high has none
          marble      | EEO/EWE/E.E    | 2,1 | (see --explain 2,1 --list). Step 5 enters 1,1 a second time.
          maze        | .RD/O.L        | 0,1 | the exit at 1,0 is 4 steps away
          maze        | RRD/.UL        | 0,0 | reaches 0,1 in 1 step, then circles a ring of 4 conveyors
          maze        | RU/.O          | 0,0 | that conveyor points off the top edge
          maze        | OR.            | 0,1 | ends after 1 step at 0,2, on floor
          """)
  void explainsInWords(String command, String rows, String cell, String words) {
    assertThat(Run.line(rows.replace('/', '\n'), command + " --explain " + cell).answer())
        .contains(words)
        .hasLineCount(1);
  }

  @Test
  void listsAnExplainedPathStepByStep() {
    assertThat(Run.line(PLATE, "marble --explain 1,0 --list").answer())
        .isEqualTo("0 1 0 . right\n1 1 1 E down\n2 2 1 . -\n");
    assertThat(Run.line("rd\nul\n", "maze --explain 0,1 --list -H").answer())
        .isEqualTo(
            """
            stdin:1: 0 0 1 D down
            stdin:1: 1 1 1 L left
            stdin:1: 2 1 0 U up
            stdin:1: 3 0 0 R -
            """);
    assertThat(Run.line(PLATE, "marble --explain 1,2 --list").answer()).isEqualTo("0 1 2 O -\n");
    assertThat(Run.line("OR\n", "maze --explain 0,1 --list --json").answer())
        .contains("\"cells\":[{", "\"explain\":{");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-H", "--keep-going"})
  void listsSeveralPuzzlesWhenEachLineNamesItsSource(String option) {
    assertThat(Run.line("1 2\nOR\n1 1\nO\n1 2\nLO\n", "maze --list " + option).answer())
        .isEqualTo("stdin:2: 0 1 wall\nstdin:6: 0 0 wall\n");
  }

  @Test
  void answersInOrderUntilTheFirstBadPuzzle() {
    Run run = Run.line("1 2\n.O\n1 2\n.X\n1 1\nO\n", "maze testdata/examples/maze-1.txt -");
    assertThat(run.out()).isEqualTo("10\n0\n");
    assertThat(run.err()).startsWith("solve: stdin:4:2: found 'X'");
    assertThat(run.exitCode()).isEqualTo(2);
  }

  @Test
  void usersTextStaysText(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a\"\u001b[31m\n.txt"), "O\n");
    assertThat(Run.of("", "maze", "--json", file.toString()).answer())
        .contains("a\\\"\\u001B[31m\\n.txt");
    Files.writeString(file, "..\u0007..\n");
    assertThat(Run.of("", "maze", file.toString()).refusal())
        .contains("a\"\\u001B[31m\\n.txt:1:3: found '\\u0007'");
  }

  @Test
  void hintsOnceThatItWaitsForATerminal() {
    Run run =
        Run.on(new Terminal(true, false, false, 80, true, UTF_8), MAZE.getBytes(UTF_8), "maze");
    assertThat(run.out()).isEqualTo("10\n");
    assertThat(run.err()).contains("waiting").hasLineCount(1);
  }

  @Test
  void printsAnAnswerBeforeWaitingForMoreThanTheNextLine() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<String> printedAtEachRead = new ArrayList<>();
    Iterator<String> lines = List.of("1 2\n", "OR\n", "1 1\n").iterator();
    InputStream typed =
        new InputStream() {
          @Override
          public int read() {
            throw new UnsupportedOperationException();
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            printedAtEachRead.add(out.toString(UTF_8));
            byte[] line = lines.hasNext() ? lines.next().getBytes(UTF_8) : new byte[0];
            System.arraycopy(line, 0, buffer, offset, line.length);
            return line.length == 0 ? -1 : line.length;
          }
        };
    Main.run(new Console(typed, out, new ByteArrayOutputStream(), Terminal.NONE), "maze");
    assertThat(printedAtEachRead).containsExactly("", "", "", "1\n");
  }

  @Test
  void printsDistancesAsATableInJsonAndInADrawing() {
    assertThat(Run.line("O.R\nU.L\n", "maze --distances").answer()).isEqualTo("0 1 -\n1 2 3\n");
    assertThat(Run.line("O.R\nU.L\n", "maze --distances --json").answer())
        .endsWith("\"distances\":[[0,1,null],[1,2,3]]}\n");
    assertThat(Run.line("O.R\nU.L\n", "maze --distances --show --ascii").answer())
        .contains("0  0O  1.   >!\n1  1^  2.  3<\n")
        .endsWith("\n1\n");
    assertThat(Run.line("1 1\nO\n1 1\nO\n", "maze --distances").refusal())
        .contains("second puzzle");
  }

  @Test
  void explainsAPlateThatHasNoNum() {
    String plate = "..E.\n.EOW\n..W.\n";
    assertThat(Run.line(plate, "marble --explain [2,1]").answer())
        .contains("when num is 2 or more");
    assertThat(Run.line(plate, "marble --explain 2,1 --json").answer())
        .contains("\"num\":null", "\"outcome\":\"hole\",\"steps\":2");
    assertThat(Run.line("num = 1\n" + plate, "marble --explain 2,1").answer())
        .contains("but num is 1");
  }

  @Test
  void helpIsACommandToo() {
    assertThat(Run.line("", "help").answer()).isEqualTo(Run.line("", "--help").answer());
    assertThat(Run.line("", "help convert").answer())
        .isEqualTo(Run.line("", "convert --help").answer());
  }
}
