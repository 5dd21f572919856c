package solve.marble;

import solve.grid.Direction;
import solve.grid.Grid;
import solve.grid.Position;

/**
 * Rolls a marble from every launch point.
 *
 * <p>A step can be undone, so no two marbles ever share a cell and a heading, and a marble that
 * came from outside never cycles. All launches together therefore take at most four steps per cell,
 * whatever {@code num} is, and nothing needs to be remembered.
 */
final class ForwardSimulation {
  private ForwardSimulation() {}

  static MarbleAnswer solve(Grid plate, long num) {
    MarbleAnswer answer = new MarbleAnswer(plate);
    Rim rim = new Rim(plate);
    for (int slot = 0; slot < rim.size(); slot++) {
      Position launch = rim.cell(slot);
      if (plate.get(launch) == MarbleRules.EMPTY) {
        roll(plate, launch, num, answer);
      }
    }
    return answer;
  }

  private static void roll(Grid plate, Position launch, long num, MarbleAnswer answer) {
    Direction heading = MarbleRules.inward(plate, launch);
    int row = launch.row();
    int col = launch.col();
    for (long steps = 1; steps <= num; steps++) {
      row += heading.rowStep();
      col += heading.colStep();
      if (!plate.contains(row, col)) {
        return;
      }
      int cell = plate.get(row, col);
      if (cell == MarbleRules.HOLE) {
        answer.add(launch.row(), launch.col(), steps, row * plate.cols() + col);
        return;
      }
      heading = MarbleRules.turn(heading, cell);
    }
  }
}
