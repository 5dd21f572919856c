package solve.output.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import solve.Boards;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;
import solve.output.MarbleReport;
import solve.output.MazeReport;
import solve.output.Printer;
import solve.output.Report;
import solve.output.Screen;

class TerminalDrawingTest {
  /** The marble from 2,1 crosses the middle three times. */
  private static final List<String> KNOT = List.of("EEO", "EWE", "E.E");

  private static final Screen SCREEN = new Screen(80, false, false);

  private static Report plate(List<String> rows) {
    Puzzle puzzle = new Puzzle(Boards.grid(MarbleRules.ALPHABET, rows), 999);
    return new MarbleReport(puzzle, MarbleSolver.AUTO.solve(puzzle));
  }

  private static Scene explained(Report report, int row, int col) {
    return report.scene(Optional.of(report.explain(new Position(row, col))));
  }

  private static String draw(Scene scene, Screen screen) {
    return Printer.text(out -> TerminalDrawing.draw(scene, out, screen));
  }

  /** A plate on which the marble from 0,1 rolls straight down into a hole in the last row. */
  private static Report shaft(int rows) {
    List<String> plate = new ArrayList<>(Collections.nCopies(rows - 1, "W.W"));
    plate.add("WOW");
    return plate(plate);
  }

  @Test
  void numbersTheStepsOfAPathThatComesBack() {
    assertThat(draw(explained(plate(KNOT), 2, 1), SCREEN))
        .contains(
            """
               0      1     2
            0  E━━━━4▶E━━13▶O
               ▲3     ▼5▲12
            1  E◀2━11▶W━━━6▶E
               ▲10    ▲1    ▼7
            2  E◀━━━━━◆◀8━━━E
            """,
            "step number");
  }

  @Test
  void keepsTheArrowheadsInAsciiAndWhereTheNumbersDoNotFit() {
    assertThat(draw(explained(plate(KNOT), 2, 1), new Screen(16, false, true)))
        .contains(
            """
               0  1  2
            0  E=>E=>O
               ^  v^
            1  E<>W=>E
               ^  ^  v
            2  E<=S<=E
            """)
        .doesNotContain("step number");
  }

  @Test
  void showsTheWayRoundARing() {
    Report ring =
        new MazeReport(
            MazeSolver.solve(Boards.grid(MazeRules.ALPHABET, List.of("RD", "UL", "O."))), false);
    assertThat(draw(explained(ring, 0, 0), SCREEN))
        .contains(
            """
            0 ◆⇒@▶⇓@
                  ▼
            1  ⇑@◀⇐@
            2  O  ·
            """,
            "━▶ ⇒  its path");
  }

  @Test
  void aTallBoardHasLinesBetweenItsRowsOnlyForTheExplainedPath() {
    String step = "\n       │\n";
    assertThat(draw(shaft(20).scene(Optional.empty()), SCREEN)).contains(step);
    assertThat(draw(shaft(21).scene(Optional.empty()), SCREEN)).doesNotContain(step);
    assertThat(draw(explained(shaft(21), 0, 1), SCREEN))
        .contains(" 0  W  ◆  W\n       ▼\n 1  W  ┃  W\n 2  W  ┃  W\n");
  }

  @Test
  void anExplainedPathStaysOnAScreenOf24Lines() {
    assertThat(draw(explained(shaft(5), 0, 1), SCREEN))
        .containsSubsequence("4  W  O  W", "its path");
    assertThat(draw(explained(shaft(9), 0, 1), SCREEN))
        .contains("its path, to 8,1\n\n   0  1  2\n")
        .endsWith("\n      ▼\n8  W  O  W\n\n");
    assertThat(draw(explained(shaft(10), 0, 1), SCREEN)).containsOnlyOnce("▼");
    List<String> upwards = new ArrayList<>(Collections.nCopies(10, "W.W"));
    upwards.set(0, "WOW");
    assertThat(draw(explained(plate(upwards), 9, 1), SCREEN)).containsOnlyOnce("▲");
  }

  @Test
  void aCloseUpEndsWithItsLastRowThoughThePathGoesOn() {
    List<String> ride = new ArrayList<>(Collections.nCopies(300, "D"));
    Report maze = new MazeReport(MazeSolver.solve(Boards.grid(MazeRules.ALPHABET, ride)), false);
    assertThat(draw(explained(maze, 0, 0), SCREEN)).endsWith("\n     ▼\n 12  ⇓!\n\n");
  }

  @Test
  void aCompactDrawingAddsALineOnlyForAStepThatNoCellShows() {
    Scene scene = plate(List.of("W.WW", "WWEW", "WW.W", "WWOW")).scene(Optional.empty());
    Scene knot = plate(KNOT).scene(Optional.empty());
    assertThat(Printer.text(out -> TerminalDrawing.drawCompactly(scene, out, SCREEN)))
        .contains("0  W  ▼  W  W\n1  W  W──E  W\n2  W  W  │  W\n3  W  W  O  W\n");
    assertThat(Printer.text(out -> TerminalDrawing.drawCompactly(knot, out, SCREEN)))
        .contains("0  E──E──O\n   │  │\n1  E──W──E\n   │  │  │\n2  E──▲──E\n");
  }
}
