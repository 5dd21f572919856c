package solve.marble;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Boards;
import solve.Oracle;
import solve.generate.MarbleGenerator;
import solve.generate.SeededRandom;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.grid.Trail;

@Tag("slow")
class MarbleSolverTest {
  @ParameterizedTest
  @CsvSource({"1,1", "1,4", "4,1", "2,2", "2,3", "3,2", "2,4", "4,2", "3,3"})
  void everyTinyPlateAgreesWithTheOracle(int rows, int cols) {
    for (int number = 0; number < 1 << (2 * rows * cols); number++) {
      assertAgrees(
          Boards.numbered(number, ".OWE", rows, cols),
          number % 7 == 0 ? Long.MAX_VALUE : number % 5);
    }
  }

  @Test
  void randomPlatesAgreeWithTheOracle() {
    Random random = new Random(1);
    for (int cols : Boards.WIDTHS) {
      for (String symbols :
          List.of(".OWE", "WE".repeat(6) + ".".repeat(40) + "O", "....O", "WE.")) {
        for (long num : new long[] {0, 1, 2, 7, 40, Long.MAX_VALUE}) {
          assertAgrees(Boards.random(random, symbols, 1 + random.nextInt(70), cols), num);
        }
      }
    }
  }

  /** The search leaves out inner holes only where no marble gets to them. */
  @Test
  void aPlateFullOfHolesWithALaneToItsMiddleAgreesWithTheOracle() {
    Random random = new Random(3);
    for (int round = 0; round < 48; round++) {
      int side = 100 + random.nextInt(100);
      List<String> plate = Boards.random(random, ".OWE", side, side);
      int lane = random.nextInt(1, side - 1);
      for (int depth = 25 + random.nextInt(side / 2); depth >= 0; depth--) {
        int along = round % 2 == 0 ? depth : side - 1 - depth;
        int row = round % 4 < 2 ? lane : along;
        int col = round % 4 < 2 ? along : lane;
        plate.set(row, plate.get(row).substring(0, col) + "." + plate.get(row).substring(col + 1));
      }
      assertAgrees(plate, Long.MAX_VALUE);
    }
  }

  /** This fence has more rays than one frontier holds; the lane crosses it early or late. */
  @ParameterizedTest
  @CsvSource({"100,1200,0,100", "100,1200,0,1150", "1200,100,100,0", "1200,100,1150,0"})
  void aLongFenceIsTriedAllAlong(int rows, int cols, int launchRow, int launchCol) {
    Grid plate = Boards.grid(MarbleRules.ALPHABET, Collections.nCopies(rows, "O".repeat(cols)));
    int rowStep = launchRow == 0 ? 1 : 0;
    int colStep = 1 - rowStep;
    for (int step = 0; step < 50; step++) {
      plate.set(launchRow + step * rowStep, launchCol + step * colStep, MarbleRules.EMPTY);
    }
    Position hole = new Position(launchRow + 50 * rowStep, launchCol + 50 * colStep);
    assertThat(MarbleSolver.REVERSE.solve(plate, 50))
        .containsExactly(new Launch(new Position(launchRow, launchCol), 50, hole));
  }

  private static void assertAgrees(List<String> plate, long num) {
    List<Launch> expected = new ArrayList<>();
    for (Position cell : Oracle.cells(plate)) {
      List<Position> path = Oracle.roll(plate, cell);
      int steps = path.size() - 1;
      if (steps >= 0 && steps <= num && Oracle.at(plate, path.get(steps)) == 'O') {
        expected.add(new Launch(cell, steps, path.get(steps)));
      }
    }
    Grid grid = Boards.grid(MarbleRules.ALPHABET, plate);
    for (MarbleSolver solver : List.of(MarbleSolver.REVERSE, MarbleSolver.FORWARD)) {
      List<Launch> actual = new ArrayList<>();
      solver.solve(grid, num).forEach(actual::add);
      assertThat(actual).as(() -> solver + " on " + plate + " with " + num).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @EnumSource
  void followsAPathOfMoreThanAMillionStepsToTheStep(MarbleSolver solver) {
    Puzzle longest =
        MarbleGenerator.INSTANCE.generate("longest", new Size(1100, 1100), new SeededRandom(1));
    assertThat(longest.num()).isGreaterThan(1_000_000);
    assertThat(solver.solve(longest.grid(), longest.num()))
        .anyMatch(launch -> launch.steps() == longest.num());
    assertThat(solver.solve(longest.grid(), longest.num() - 1))
        .noneMatch(launch -> launch.steps() == longest.num());
  }

  @ParameterizedTest
  @CsvSource({"1000,5000,REVERSE", "1001,3994,REVERSE", "1001,3995,FORWARD", "1001,5000,FORWARD"})
  void autoSimulatesOnlyLargePlatesWithMoreHolesThanLaunchPoints(
      int rows, int holes, MarbleSolver expected) {
    Grid plate = new Grid(MarbleRules.ALPHABET, rows, 1000);
    for (int hole = 0; hole < holes; hole++) {
      plate.set(1 + hole / 900, 1 + hole % 900, MarbleRules.HOLE);
    }
    assertThat(MarbleSolver.AUTO.choose(plate)).isEqualTo(expected);
  }

  private static Optional<Trail.Revisit> firstRevisit(List<Position> path) {
    for (int step = 0; step < path.size(); step++) {
      if (path.indexOf(path.get(step)) < step) {
        return Optional.of(new Trail.Revisit(path.get(step), step));
      }
    }
    return Optional.empty();
  }

  @Test
  void explanationsAgreeWithTheOracle() {
    Random random = new Random(2);
    for (int round = 0; round < 300; round++) {
      List<String> plate =
          Boards.random(random, "......WEO", 1 + random.nextInt(8), 1 + random.nextInt(8));
      Grid grid = Boards.grid(MarbleRules.ALPHABET, plate);
      int num = random.nextInt(6);
      for (Position cell : Oracle.cells(plate)) {
        List<Position> path = Oracle.roll(plate, cell);
        MarbleOutcome expected = MarbleOutcome.NOT_A_LAUNCH_POINT;
        if (!path.isEmpty()) {
          MarbleOutcome inHole =
              path.size() - 1 <= num ? MarbleOutcome.HOLE : MarbleOutcome.OUT_OF_STEPS;
          expected =
              Oracle.at(plate, path.get(path.size() - 1)) == 'O' ? inHole : MarbleOutcome.LEAVES;
        }
        Explanation actual = MarbleExplainer.explain(new Puzzle(grid, num), cell);
        assertThat(actual.outcome()).as("%s of %s", cell, plate).isSameAs(expected);
        assertThat(Boards.cells(actual.trail())).isEqualTo(path.isEmpty() ? List.of(cell) : path);
        assertThat(actual.trail().firstRevisit(grid)).isEqualTo(firstRevisit(path));
        assertThat(actual.text().contains("second time")).isEqualTo(firstRevisit(path).isPresent());
      }
    }
  }
}
