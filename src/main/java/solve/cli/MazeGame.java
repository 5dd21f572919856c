package solve.cli;

import solve.cli.CommandBuilder.Option;
import solve.generate.Generator;
import solve.generate.MazeGenerator;
import solve.grid.Alphabet;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.judge.MazeJudge;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;
import solve.output.MazeReport;
import solve.output.Report;

/** The conveyor maze. */
final class MazeGame implements Game {
  private record WithDistances(Option<Boolean> distances) implements Solver {
    @Override
    public Report solve(Puzzle puzzle) {
      return new MazeReport(MazeSolver.solve(puzzle.grid()), distances.isOn());
    }

    @Override
    public String tableOption() {
      return distances.isOn() ? "--distances" : "";
    }
  }

  @Override
  public Alphabet alphabet() {
    return MazeRules.ALPHABET;
  }

  @Override
  public boolean takesNum() {
    return false;
  }

  @Override
  public Solver declare(CommandBuilder command) {
    command
        .spec()
        .usageMessage()
        .header(
            "Counts the cells of a conveyor maze from which no exit can be reached.",
            "",
            "Examples:",
            "  solve maze maze.txt                   prints the count",
            "  cat maze.txt | solve maze --show      draw the trapped cells, by cause",
            "  solve maze --explain 1,1 maze.txt     what happens from one cell",
            "  solve maze -k tests/*.in              many files, going on past a bad one",
            "")
        .footer("Cells: . floor, O exit, U D L R conveyors.");
    return new WithDistances(
        command.flag("Each cell's fewest steps to an exit, or - if it is trapped.", "--distances"));
  }

  @Override
  public String listHelp() {
    return "One line per trapped cell: ROW COL CAUSE (loop, wall or enclosed).";
  }

  @Override
  public Report solve(Puzzle puzzle) {
    return new MazeReport(MazeSolver.solve(puzzle.grid()), false);
  }

  @Override
  public Generator generator() {
    return MazeGenerator.INSTANCE;
  }

  @Override
  public Judge judge() {
    return MazeJudge.INSTANCE;
  }
}
