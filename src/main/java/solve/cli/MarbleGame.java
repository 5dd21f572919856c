package solve.cli;

import solve.cli.CommandBuilder.Option;
import solve.generate.Generator;
import solve.generate.MarbleGenerator;
import solve.grid.Alphabet;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.judge.MarbleJudge;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;
import solve.output.MarbleReport;
import solve.output.Report;

/** The marble game. */
final class MarbleGame implements Game {
  private record WithAlgorithm(Option<MarbleSolver> algorithm) implements Solver {
    @Override
    public Report solve(Puzzle puzzle) {
      MarbleSolver chosen = algorithm.value() == null ? MarbleSolver.AUTO : algorithm.value();
      return new MarbleReport(puzzle, chosen.solve(puzzle));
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
  public Solver declare(CommandBuilder command) {
    command
        .spec()
        .usageMessage()
        .header(
            "Lists the launch points whose marble reaches a hole within num steps.",
            "",
            "Examples:",
            "  solve marble --num 5 plate.txt        prints [[0,1],[1,0],...]",
            "  solve marble -n 5 --show plate.txt    draw the paths that score",
            "  solve marble --explain 0,1 plate.txt  one marble, and the num it needs",
            "")
        .footer("Cells: . empty, O hole, W turns counter-clockwise, E turns clockwise.");
    String help = "auto (default), reverse or forward. The answer is the same.";
    return new WithAlgorithm(command.option(MarbleSolver.class, "NAME", help, "--algorithm"));
  }

  @Override
  public String listHelp() {
    return "One line per launch point that scores: ROW COL STEPS.";
  }

  @Override
  public Report solve(Puzzle puzzle) {
    return new MarbleReport(puzzle, MarbleSolver.AUTO.solve(puzzle));
  }

  @Override
  public Generator generator() {
    return MarbleGenerator.INSTANCE;
  }

  @Override
  public Judge judge() {
    return MarbleJudge.INSTANCE;
  }
}
