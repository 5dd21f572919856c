package solve.cli;

import solve.input.FoundPuzzle;
import solve.marble.MarbleSolver;
import solve.output.MarbleReport;
import solve.output.Report;

/** {@code solve marble}. */
final class MarbleCommand implements Command {
  @Override
  public Usage usage() {
    return View.declare(
        new Usage("marble", "Lists the launch points whose marble reaches a hole within num steps.")
            .example("solve marble --num 5 plate.txt", "prints [[0,1],[1,0],...]")
            .example("solve marble -n 5 --show plate.txt", "draw the paths that score")
            .example("solve marble --explain 0,1 page.txt", "one marble; num is in the page")
            .footer("Cells: . empty, O hole, W turns counter-clockwise, E turns clockwise.")
            .option("-n --num", "N", "The most steps a marble may take. Overrides the input's num.")
            .choice(
                "--algorithm",
                "NAME",
                Usage.labels(MarbleSolver.values()),
                "auto (default), reverse or forward. The answer is the same."),
        "One line per launch point that scores: ROW COL STEPS.");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    MarbleSolver solver = arguments.choice("--algorithm", MarbleSolver.values());
    return new View(Game.MARBLE, arguments, console) {
      @Override
      Report solve(FoundPuzzle puzzle) {
        return new MarbleReport(puzzle.puzzle().grid(), puzzle.puzzle().num(), solver);
      }
    }.run();
  }
}
