package solve.output;

import java.util.Optional;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Trail;
import solve.input.FoundPuzzle;
import solve.output.picture.TerminalDrawing;
import solve.support.Wording;

/**
 * How each solved puzzle is printed.
 *
 * @param table whether the game's own table takes the place of the answer line
 * @param withSource whether each line of an answer starts with the puzzle's place
 */
public record View(
    boolean list, boolean show, boolean json, boolean table, boolean withSource, Screen screen) {
  public void print(
      FoundPuzzle found, Report report, Optional<Explanation> explained, Printer out) {
    if (json) {
      JsonLines.write(out, found, report, list, explained);
      return;
    }
    if (show) {
      TerminalDrawing.draw(report.scene(explained), out, screen);
    }
    String label = withSource ? Wording.escaped(found.label()) : "";
    if (table) {
      report.table(out, label);
    }
    if (list && explained.isPresent()) {
      listSteps(found.puzzle().grid(), explained.get().trail(), label, out);
    } else if (list) {
      report.list(out, label);
    } else if (explained.isPresent()) {
      out.print(label).line(explained.get().text());
    } else if (!table) {
      report.answer(withSource ? out.print(label) : out);
    }
  }

  /** Prints a line for each cell of a path: STEP ROW COL SYMBOL MOVE. */
  private static void listSteps(Grid grid, Trail path, String label, Printer out) {
    Position cell = path.start();
    for (long step = 0; step <= path.steps(); step++) {
      out.print(label).print(step).print(' ');
      out.print(cell.row()).print(' ').print(cell.col()).print(' ');
      out.print(grid.alphabet().symbol(grid.get(cell))).print(' ');
      if (step == path.steps()) {
        out.line("-");
      } else {
        out.line(path.move(step).word());
        cell = cell.step(path.move(step));
      }
    }
  }
}
