package solve;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import solve.generate.MarbleGenerator;
import solve.generate.MazeGenerator;
import solve.generate.TestSet;
import solve.grid.Puzzle;
import solve.judge.MarbleJudge;
import solve.judge.MazeJudge;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;
import solve.output.MarbleReport;
import solve.output.MazeReport;
import solve.stress.StressGame;

/** Puzzles to and from text, with spaces between the rows. */
public final class Puzzles {
  public static final StressGame MARBLE =
      new StressGame(
          "marble",
          MarbleGenerator.INSTANCE,
          MarbleJudge.INSTANCE,
          plate -> new MarbleReport(plate, MarbleSolver.AUTO.solve(plate.grid(), plate.num())));
  public static final StressGame MAZE =
      new StressGame(
          "maze",
          MazeGenerator.INSTANCE,
          MazeJudge.INSTANCE,
          maze -> new MazeReport(MazeSolver.solve(maze.grid()), false));

  private Puzzles() {}

  public static Puzzle maze(String rows) {
    return new Puzzle(Boards.grid(MazeRules.ALPHABET, List.of(rows.split(" ", -1))));
  }

  /** All floor, but for an exit in the corner. */
  public static Puzzle openMaze(int rows, int cols) {
    return maze("O" + String.join(" ", Collections.nCopies(rows, ".".repeat(cols))).substring(1));
  }

  public static Puzzle plate(String rows, long num) {
    return new Puzzle(Boards.grid(MarbleRules.ALPHABET, List.of(rows.split(" ", -1))), num);
  }

  public static String text(Puzzle puzzle) {
    String rows = String.join(" ", Boards.rows(puzzle.grid()));
    return puzzle.hasNum() ? rows + " num " + puzzle.num() : rows;
  }

  public static StressGame gameOf(Puzzle puzzle) {
    return puzzle.hasNum() ? MARBLE : MAZE;
  }

  public static List<Puzzle> all(TestSet set) {
    return IntStream.range(0, set.size()).mapToObj(set::get).toList();
  }
}
