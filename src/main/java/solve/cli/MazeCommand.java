package solve.cli;

import solve.input.FoundPuzzle;
import solve.output.MazeReport;
import solve.output.Report;

/** {@code solve maze}. */
final class MazeCommand implements Command {
  @Override
  public Usage usage() {
    return View.declare(
        new Usage("maze", "Counts the cells of a conveyor maze from which no exit can be reached.")
            .example("solve maze maze.txt", "prints the count")
            .example("cat maze.txt | solve maze --show", "draw the trapped cells, by cause")
            .example("solve maze --explain 1,1 maze.txt", "what happens from one cell")
            .footer("Cells: . floor, O exit, U D L R conveyors."),
        "One line per trapped cell: ROW COL CAUSE (loop, wall or enclosed).");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    return new View(Game.MAZE, arguments, console) {
      @Override
      Report solve(FoundPuzzle puzzle) {
        return new MazeReport(puzzle.puzzle().grid());
      }
    }.run();
  }
}
