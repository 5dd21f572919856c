package solve.marble;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Boards;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.input.FoundPuzzle;
import solve.output.MarbleReport;
import solve.output.Printer;
import solve.output.Report;
import solve.output.Screen;
import solve.output.View;

/** A path can have four steps for each of 10⁹ cells, which is more than an int holds. */
class LongPathTest {
  private static final Grid PLATE =
      Boards.grid(MarbleRules.ALPHABET, List.of("..E.", ".EOW", "..W."));

  @ParameterizedTest
  @EnumSource(names = {"REVERSE", "FORWARD"})
  void aNumPastThirtyTwoBitsIsNotCutShort(MarbleSolver solver) {
    assertThat(solver.solve(PLATE, 1L << 32))
        .containsExactly(new Launch(new Position(2, 1), 2, new Position(1, 2)));
  }

  @Test
  void stepsAreKeptAndPrintedPastThirtyTwoBits() {
    Puzzle puzzle = new Puzzle(PLATE, 4_000_000_000L);
    MarbleAnswer answer = new MarbleAnswer(PLATE);
    answer.add(2, 1, puzzle.num(), 6);
    Report report = new MarbleReport(puzzle, answer);
    FoundPuzzle found = new FoundPuzzle(puzzle, "in", 1);
    View json = new View(false, false, true, false, false, new Screen(80, false, false));
    assertThat(Printer.text(out -> report.list(out, ""))).isEqualTo("2 1 4000000000\n");
    assertThat(Printer.text(out -> json.print(found, report, Optional.empty(), out)))
        .contains("\"steps\":4000000000,");
  }
}
