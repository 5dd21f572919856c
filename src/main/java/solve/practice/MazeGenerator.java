package solve.practice;

import java.util.List;
import solve.grid.Direction;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;

/** Makes mazes. Golden files pin every draw of the dice: a better board must be a new kind. */
final class MazeGenerator {
  static final List<String> KINDS = List.of("random", "open", "loops", "snake");

  private static final int ATTEMPTS = 8;
  private static final int CELLS_PER_RING = 40;
  private static final int LONGEST_RING_SIDE = 6;

  private MazeGenerator() {}

  static Puzzle generate(String kind, Size size, Dice dice) {
    Grid maze = new Grid(MazeRules.ALPHABET, size.rows(), size.cols());
    switch (kind) {
      case "open" -> maze.set(anyCell(maze, dice), MazeRules.EXIT);
      case "snake" -> snake(maze, new Serpentine(size, dice.chance(50), dice));
      default -> scatter(maze, kind.equals("loops"), dice);
    }
    return new Puzzle(maze);
  }

  private static Position anyCell(Grid maze, Dice dice) {
    return maze.position(dice.below(maze.cells()));
  }

  private static void snake(Grid maze, Serpentine walk) {
    for (int step = 0; step < maze.cells() - 1; step++) {
      maze.set(walk.cell(step), MazeRules.conveyor(walk.move(step)));
    }
    maze.set(walk.cell(maze.cells() - 1), MazeRules.EXIT);
  }

  /** Draws again while nothing is trapped, or the exit is shut in. */
  private static void scatter(Grid maze, boolean rings, Dice dice) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      fill(maze, rings ? 10 : dice.between(25, 50), dice);
      if (rings && maze.rows() > 1 && maze.cols() > 1) {
        for (int ring = 0; ring <= maze.cells() / CELLS_PER_RING; ring++) {
          drawRing(maze, dice);
        }
      }
      Position exit = anyCell(maze, dice);
      for (int i = 0; i < ATTEMPTS && maze.get(exit) != MazeRules.FLOOR; i++) {
        exit = anyCell(maze, dice);
      }
      maze.set(exit, MazeRules.EXIT);
      int trapped = MazeSolver.solve(maze).trapped().size();
      if (trapped > 0 && trapped <= 0.8 * maze.cells()) {
        return;
      }
    }
  }

  private static void fill(Grid maze, int conveyorPercent, Dice dice) {
    for (int row = 0; row < maze.rows(); row++) {
      for (int col = 0; col < maze.cols(); col++) {
        int roll = dice.below(400);
        maze.set(
            row,
            col,
            roll < 4 * conveyorPercent ? MazeRules.conveyor(Direction.of(roll)) : MazeRules.FLOOR);
      }
    }
  }

  private static void drawRing(Grid maze, Dice dice) {
    int height = dice.between(2, Math.min(LONGEST_RING_SIDE, maze.rows()));
    int width = dice.between(2, Math.min(LONGEST_RING_SIDE, maze.cols()));
    Position cell =
        new Position(dice.between(0, maze.rows() - height), dice.between(0, maze.cols() - width));
    boolean clockwise = dice.chance(50);
    Direction way = clockwise ? Direction.RIGHT : Direction.DOWN;
    for (int side = 0; side < 4; side++) {
      for (int step = 1; step < (way.rowStep() == 0 ? width : height); step++) {
        maze.set(cell, MazeRules.conveyor(way));
        cell = cell.step(way);
      }
      way = clockwise ? way.clockwise() : way.counterClockwise();
    }
  }
}
