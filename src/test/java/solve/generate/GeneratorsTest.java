package solve.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Boards;
import solve.Oracle;
import solve.Puzzles;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.marble.MarbleAnswer;
import solve.marble.MarbleSolver;
import solve.maze.MazeOutcome;
import solve.maze.MazeSolver;

class GeneratorsTest {
  private static final Generator MARBLE = MarbleGenerator.INSTANCE;
  private static final Generator MAZE = MazeGenerator.INSTANCE;

  private static List<Puzzle> hundred(Generator generator, String kind) {
    return IntStream.range(0, 100)
        .mapToObj(seed -> generator.generate(kind, new Size(10, 10), new SeededRandom(seed)))
        .toList();
  }

  private static int scoring(Puzzle puzzle, long num) {
    return MarbleSolver.AUTO.solve(puzzle.grid(), num).size();
  }

  @Test
  void everyKindFitsEverySmallSize() {
    SeededRandom random = new SeededRandom(1);
    for (int cells = 0; cells < 12 * 12; cells++) {
      Size size = new Size(1 + cells / 12, 1 + cells % 12);
      for (String kind : MAZE.kinds()) {
        Puzzle maze = MAZE.generate(kind, size, random);
        assertThat(maze.size()).isEqualTo(size);
        assertThat(maze.grid().countGoals()).isOne();
      }
      for (String kind : MARBLE.kinds()) {
        assertThat(MARBLE.generate(kind, size, random).num()).isBetween(1L, 1_000_000L);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "sparse", "dense"})
  void platesAreWorthSolving(String kind) {
    List<Puzzle> plates = hundred(MARBLE, kind);
    assertThat(plates)
        .filteredOn(
            plate -> {
              MarbleAnswer answer = MarbleSolver.AUTO.solve(plate.grid(), plate.num());
              return answer.size() > 0 && answer.size() < answer.launchPoints();
            })
        .hasSizeGreaterThan(90);
    assertThat(plates)
        .filteredOn(plate -> scoring(plate, plate.num() - 1) < scoring(plate, plate.num()))
        .hasSizeGreaterThan(30);
    assertThat(plates)
        .filteredOn(plate -> scoring(plate, plate.num() + 1) > scoring(plate, plate.num()))
        .hasSizeGreaterThan(30);
  }

  @Test
  void mazesAreWorthSolving() {
    assertThat(hundred(MAZE, "random"))
        .map(maze -> MazeSolver.solve(maze.grid()).trapped().size())
        .filteredOn(trapped -> trapped > 0 && trapped <= 80)
        .hasSizeGreaterThan(90);
    assertThat(hundred(MAZE, "loops"))
        .allMatch(maze -> MazeSolver.solve(maze.grid()).causes().count(MazeOutcome.LOOP) >= 4);
  }

  @Test
  void longestAndSnakeCoverTheBoard() {
    for (int seed = 0; seed < 60; seed++) {
      Size size = new Size(10 + seed % 3, 10 + seed % 7 * 5);
      Puzzle plate = MARBLE.generate("longest", size, new SeededRandom(seed));
      assertThat(MarbleSolver.FORWARD.solve(plate.grid(), plate.num()))
          .anyMatch(launch -> 2 * launch.steps() >= plate.grid().cells());

      List<String> snake = Boards.rows(MAZE.generate("snake", size, new SeededRandom(seed)).grid());
      int[][] steps = Oracle.distances(snake);
      List<Position> cells = Oracle.cells(snake);
      assertThat(cells.stream().mapToInt(cell -> steps[cell.row()][cell.col()]).max())
          .hasValue(cells.size() - 1);
    }
  }

  @Test
  void aCutPlateIsTriedWithNumAtAndJustUnderItsLongestAndShortestPaths() {
    assertThat(MARBLE.puzzlesOn(Puzzles.plate("..... ..E.. .WO.. .....", 1).grid(), 9))
        .map(Puzzle::num)
        .containsExactly(9L, 3L, 2L, 1L);
    assertThat(MARBLE.puzzlesOn(Puzzles.plate("W.W W.W W.W WOW", 1).grid(), 9))
        .map(Puzzle::num)
        .containsExactly(9L, 3L, 2L);
    assertThat(MARBLE.puzzlesOn(Puzzles.plate("...", 1).grid(), 1L << 40))
        .map(Puzzle::num)
        .containsExactly(1_000_000L);
  }
}
