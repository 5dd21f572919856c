package solve.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.Puzzles.maze;
import static solve.Puzzles.plate;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Puzzles;
import solve.grid.Puzzle;

class JudgesTest {
  private static final Judge MARBLE = MarbleJudge.INSTANCE;
  private static final Judge MAZE = MazeJudge.INSTANCE;
  private static final String SECOND_EXAMPLE = "..... ..E.. .WO.. .....";

  private static List<Reason> judge(Puzzle puzzle, String output) {
    return Puzzles.gameOf(puzzle).judge().check(puzzle, output);
  }

  @ParameterizedTest
  @CsvSource({
    ".O. ..W ..., 0 0, extra corner",
    ".O. ..W ..., 1 1, extra inside",
    ".O. ..W ..., 0 1, extra hole",
    ".O. ..W ..., 1 2, extra turner",
    ".O. ..W ..., 1 0, extra leaves",
    ".O. ..W ..., 2 1, extra out-of-steps",
    ".O. ..W ..., 3 0, extra off the plate",
    ".O. ..W ..., 0 3, extra off the plate",
    ".O. ..W ..., -1 0, extra off the plate",
    ".WO, 0 1, extra thin-plate",
    ". W O, 1 0, extra thin-plate",
    "W.W WOW WWW, '', missing hole",
    "W.W WOW WWW, 0 1 0 1, repeated point"
  })
  void eachWayOfBeingWrongHasACauseOfItsOwn(String rows, String output, String cause) {
    assertThat(judge(plate(rows, 1), output)).map(Reason::cause).containsExactly(cause);
  }

  @Test
  void fivePointsAreShownAndTheRestCounted() {
    String five = "9 1 9 2 9 3 9 4 9 5 9 5 ";
    assertThat(judge(plate("O", 1), five)).hasSize(5);
    assertThat(judge(plate("O", 1), five + "9 6"))
        .map(Reason::text)
        .hasSize(6)
        .endsWith("and 1 more extra");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2                    | too many | the output is 2,
          0                    | too few  | the output is 0,
          -1                   | too few  | the output is -1,
          999999999999999999   | too many | is 999999999999999999,
          1000000000000000000  | form     | more than 18 digits
          -0                   | form     | found "-0"
          - 1                  | form     | found "- 1"
          -                    | form     | found "-"
          1-1                  | form     | found "1-1"
          1 -1                 | form     | it has several
          1,                   | form     | found "1,"
          1 x                  | form     | found "x"
          abcdefghijklmnopqrstuvwxyz0123  | form | z0123"
          abcdefghijklmnopqrstuvwxyz01234 | form | z0123 ..."
          """)
  void aCountIsWrongOrMalformed(String output, String cause, String words) {
    Reason reason = judge(maze("OR"), output).get(0);
    assertThat(reason.cause()).isEqualTo(cause);
    assertThat(reason.text()).contains(words);
  }

  @Test
  void aStrayBracketOrWordIsQuotedToTheEndOfItsLine() {
    assertThat(judge(plate("O", 1), "[]] x\n1").get(0).text()).endsWith("found \"] x\"");
    assertThat(judge(plate("O", 1), "[\u00A0x").get(0).text()).endsWith("found \"x\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[] | true",
        "[[0,1],[-3,2]] | true",
        "[0,1,3,2] | false",
        "[[]] | false",
        "[[0,1,3,2]] | false",
        "[[[0,1]]] | false",
        "0 1 | false",
        "[[0,1],] | false"
      })
  void aFunctionMustReturnPairs(String result, boolean fits) {
    assertThat(MARBLE.signature().checkResult(result).isEmpty()).isEqualTo(fits);
  }

  @Test
  void aFunctionMustReturnAWholeNumber() {
    assertThat(List.of("10", "-1", "[10]", "10.0", "true"))
        .filteredOn(result -> MAZE.signature().checkResult(result).isEmpty())
        .containsExactly("10", "-1");
  }

  @Test
  void theJudgeGetsItsNumbersAsInts() {
    assertThat(MARBLE.numbers(plate("O", 7))).containsExactly(7L);
    assertThat(MARBLE.numbers(plate("O", 1L << 40))).containsExactly(2_147_483_647L);
    assertThat(MAZE.numbers(maze("O.. ..."))).containsExactly(2L, 3L);
    assertThat(MARBLE.signature().parameters("int %s", "String[] %s"))
        .isEqualTo("(int num, String[] plate)");
    assertThat(MAZE.signature().parameters("%s", "%s")).isEqualTo("(N, M, data)");
  }

  @Test
  void depthIsTheLongestWalkThatASolutionMustMake() {
    assertThat(MARBLE.depth(plate(SECOND_EXAMPLE, 5))).isEqualTo(3);
    assertThat(MARBLE.depth(plate(SECOND_EXAMPLE, 2))).isEqualTo(2);
    assertThat(MARBLE.depth(plate("...", 2))).isZero();
    assertThat(MAZE.depth(maze(".UO L.R D.."))).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ... .O. ...    | 3x3 plate has num 9, 1 hole and a longest path of 1 step
          ..... ..... .O... | 3x5 plate has num 9, 1 hole and a longest path of 4 steps
          OO             | 1x2 plate has num 9, 2 holes and a longest path of 0 steps
          W.W W.W        | 2x3 plate has num 9, 0 holes and a longest path of 1 step
          WOW W.W        | 2x3 plate has num 9, 1 hole and a longest path of 1 step
          """)
  void describesAPlate(String rows, String line) {
    assertThat(MARBLE.describe(plate(rows, 9))).isEqualTo("the " + line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RLO     | 1x3 maze has 0 floor cells, 2 conveyors whose ride never ends, and no other cell that reaches an exit
          O       | 1x1 maze has 0 floor cells, 0 conveyors whose ride never ends, and no other cell that reaches an exit
          .       | 1x1 maze has 1 floor cell, 0 conveyors whose ride never ends, and no exit
          O.. RRL | 2x3 maze has 2 floor cells, 3 conveyors whose ride never ends, and cells up to 2 steps from an exit
          """)
  void describesAMaze(String rows, String line) {
    assertThat(MAZE.describe(maze(rows))).isEqualTo("the " + line);
  }
}
