package solve.cli;

import solve.grid.Alphabet;
import solve.grid.Puzzle;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;
import solve.output.MazeReport;
import solve.output.Report;
import solve.practice.Exercise;
import solve.practice.MazeExercise;

/** The conveyor maze. */
final class MazeGame implements Game {
  private record WithDistances(boolean distances) implements Solver {
    @Override
    public Report solve(Puzzle puzzle) {
      return new MazeReport(MazeSolver.solve(puzzle.grid()), distances);
    }

    @Override
    public String tableOption() {
      return distances ? "--distances" : "";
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
  public Usage usage() {
    return new Usage(
            name(), "Counts the cells of a conveyor maze from which no exit can be reached.")
        .example("solve maze maze.txt", "prints the count")
        .example("cat maze.txt | solve maze --show", "draw the trapped cells, by cause")
        .example("solve maze --explain 1,1 maze.txt", "what happens from one cell")
        .example("solve maze -k tests/*.in", "many files, going on past a bad one")
        .footer("Cells: . floor, O exit, U D L R conveyors.")
        .flag("--distances", "Each cell's fewest steps to an exit, or - if it is trapped.");
  }

  @Override
  public String listHelp() {
    return "One line per trapped cell: ROW COL CAUSE (loop, wall or enclosed).";
  }

  @Override
  public Solver solver(Arguments arguments) {
    return new WithDistances(arguments.flag("--distances"));
  }

  @Override
  public Exercise exercise() {
    return MazeExercise.INSTANCE;
  }
}
