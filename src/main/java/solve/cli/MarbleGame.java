package solve.cli;

import solve.grid.Alphabet;
import solve.grid.Puzzle;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;
import solve.output.MarbleReport;
import solve.output.Report;
import solve.practice.Exercise;
import solve.practice.MarbleExercise;

/** The marble game. */
final class MarbleGame implements Game {
  private record WithAlgorithm(MarbleSolver algorithm) implements Solver {
    @Override
    public Report solve(Puzzle puzzle) {
      return new MarbleReport(puzzle, algorithm.solve(puzzle));
    }
  }

  @Override
  public Alphabet alphabet() {
    return MarbleRules.ALPHABET;
  }

  @Override
  public boolean takesNum() {
    return true;
  }

  @Override
  public Usage usage() {
    return new Usage(
            name(), "Lists the launch points whose marble reaches a hole within num steps.")
        .example("solve marble --num 5 plate.txt", "prints [[0,1],[1,0],...]")
        .example("solve marble -n 5 --show plate.txt", "draw the paths that score")
        .example("solve marble --explain 0,1 plate.txt", "one marble, and the num it needs")
        .footer("Cells: . empty, O hole, W turns counter-clockwise, E turns clockwise.")
        .option("-n --num", "N", "The most steps a marble may take. Overrides the input's num.")
        .choice(
            "--algorithm",
            "NAME",
            Usage.labels(MarbleSolver.values()),
            "auto (default), reverse or forward. The answer is the same.");
  }

  @Override
  public String listHelp() {
    return "One line per launch point that scores: ROW COL STEPS.";
  }

  @Override
  public Solver solver(Arguments arguments) {
    return new WithAlgorithm(arguments.choice("--algorithm", MarbleSolver.values()));
  }

  @Override
  public Exercise exercise() {
    return MarbleExercise.INSTANCE;
  }
}
