package solve.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Boards;
import solve.Oracle;
import solve.generate.MazeGenerator;
import solve.generate.SeededRandom;
import solve.grid.Explanation;
import solve.grid.GoalCursor;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Size;
import solve.support.Wording;

@Tag("slow")
class MazeSolverTest {
  @ParameterizedTest
  @CsvSource({"1,1", "1,5", "5,1", "2,2", "2,3", "3,2"})
  void everyTinyMazeAgreesWithTheOracle(int rows, int cols) {
    for (int number = 0; number < Math.pow(6, rows * cols); number++) {
      assertAgrees(Boards.numbered(number, ".OUDLR", rows, cols));
    }
  }

  @Test
  void randomMazesAgreeWithTheOracle() {
    Random random = new Random(1);
    for (int cols : Boards.WIDTHS) {
      for (String cells :
          List.of("UDLR", "....UDLR", ".........UDLR", "RRRRRRRR.D", "LLLLLLLL.U", "UD.", ".")) {
        for (int rarity : new int[] {1, 10, 60}) {
          assertAgrees(
              Boards.random(random, cells.repeat(rarity) + "O", 1 + random.nextInt(30), cols));
        }
      }
    }
  }

  private static void assertAgrees(List<String> maze) {
    int[][] steps = Oracle.distances(maze);
    List<String> expected = new ArrayList<>();
    for (Position cell : Oracle.cells(maze)) {
      if (steps[cell.row()][cell.col()] == Oracle.TRAPPED) {
        expected.add(cell + " " + Oracle.cause(maze, cell));
      }
    }
    MazeAnswer answer = MazeSolver.solve(Boards.grid(MazeRules.ALPHABET, maze));
    Distances distances = new Distances(answer.maze());
    List<Position> misplaced =
        Oracle.cells(maze).stream()
            .filter(
                cell ->
                    (distances.at(cell.row(), cell.col()) & Oracle.TRAPPED)
                        != steps[cell.row()][cell.col()])
            .toList();
    assertThat(misplaced).as(maze::toString).isEmpty();
    Causes causes = answer.causes();
    List<String> actual = new ArrayList<>();
    answer
        .trapped()
        .forEach(cell -> actual.add(cell + " " + causes.at(cell.row(), cell.col()).label()));
    assertThat(actual).as(maze::toString).isEqualTo(expected).hasSize(answer.trapped().size());
    for (MazeOutcome cause : MazeOutcome.CAUSES) {
      assertThat((long) causes.count(cause))
          .isEqualTo(expected.stream().filter(line -> line.endsWith(cause.label())).count());
    }
  }

  @ParameterizedTest
  @CsvSource({"1000,1001,1", "1000,1001,2", "1000,1001,3", "1,1000000,1", "1000000,1,1"})
  void ridesOverAMillionCells(int rows, int cols, int seed) {
    Grid snake =
        MazeGenerator.INSTANCE
            .generate("snake", new Size(rows, cols), new SeededRandom(seed))
            .grid();
    assertThat(MazeSolver.solve(snake).trapped().size()).isZero();

    assertThat(new Distances(snake).greatest()).isEqualTo(rows * cols - 1);
    snake.set(new GoalCursor(snake).stream().findFirst().orElseThrow(), MazeRules.FLOOR);
    assertThat(MazeSolver.solve(snake).causes().count(MazeOutcome.ENCLOSED)).isEqualTo(rows * cols);
  }

  @Test
  void explanationsAgreeWithTheOracle() {
    Random random = new Random(2);
    for (int round = 0; round < 300; round++) {
      // Some mazes are wider than a word of cells.
      int cols = round % 30 == 0 ? 70 : 1 + random.nextInt(8);
      List<String> maze =
          Boards.random(random, "....UDLR".repeat(3) + "O", 1 + random.nextInt(8), cols);
      Grid grid = Boards.grid(MazeRules.ALPHABET, maze);
      int[][] steps = Oracle.distances(maze);
      for (Position cell : Oracle.cells(maze)) {
        Explanation actual = MazeExplainer.explain(MazeSolver.solve(grid), cell);
        List<Position> path = Boards.cells(actual.trail());
        if (steps[cell.row()][cell.col()] == Oracle.TRAPPED) {
          assertThat(Wording.label(actual.outcome())).isEqualTo(Oracle.cause(maze, cell));
          assertThat(path).isEqualTo(Oracle.ride(maze, cell));
          continue;
        }
        assertThat(actual.outcome()).isSameAs(MazeOutcome.EXIT);
        assertThat(path).startsWith(cell).hasSize(steps[cell.row()][cell.col()] + 1);
        assertThat(Oracle.at(maze, path.get(path.size() - 1))).isEqualTo('O');
        for (int i = 1; i < path.size(); i++) {
          assertThat(Oracle.moves(maze, path.get(i - 1))).contains(path.get(i));
        }
      }
    }
  }
}
