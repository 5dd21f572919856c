package solve.generate;

import java.util.List;
import java.util.function.IntUnaryOperator;
import solve.grid.Direction;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;

/** Makes mazes. Golden files pin every random draw: a better board must be a new kind. */
public final class MazeGenerator implements Generator {
  /** Typed as the interface, so that verifying a caller's bytecode does not load this class. */
  public static final Generator INSTANCE = new MazeGenerator();

  static final List<String> KINDS = List.of("random", "open", "loops", "snake");

  private static final int ATTEMPTS = 8;
  private static final int CELLS_PER_RING = 40;
  private static final int LONGEST_RING_SIDE = 6;

  private MazeGenerator() {}

  /** The statement gives no limit; this is the one in public write-ups. */
  @Override
  public Size judgeSize() {
    return new Size(100, 100);
  }

  @Override
  public List<String> kinds() {
    return KINDS;
  }

  @Override
  public TestSet tests(Size largest, long seed) {
    return MazeTestSet.upTo(largest, seed);
  }

  @Override
  public boolean mayClear(int cell) {
    return cell != MazeRules.EXIT;
  }

  /**
   * Solutions may count on there being one exit, so a maze that lost its exit in shrinking gets a
   * new one.
   */
  @Override
  public List<Puzzle> puzzlesOn(Grid cut, long num) {
    if (cut.countGoals() == 0) {
      cut.set(0, 0, MazeRules.EXIT);
    }
    return List.of(new Puzzle(cut, num));
  }

  @Override
  public Puzzle generate(String kind, Size size, SeededRandom random) {
    Grid maze = new Grid(MazeRules.ALPHABET, size.rows(), size.cols());
    switch (kind) {
      case "open" -> maze.set(anyCell(maze, random), MazeRules.EXIT);
      case "snake" -> snake(maze, new Serpentine(size, random.chance(50), random));
      default -> scatter(maze, kind.equals("loops"), random);
    }
    return new Puzzle(maze);
  }

  private static Position anyCell(Grid maze, SeededRandom random) {
    return maze.position(random.below(maze.cells()));
  }

  private static void snake(Grid maze, Serpentine walk) {
    for (int step = 0; step < maze.cells() - 1; step++) {
      maze.set(walk.cell(step), MazeRules.conveyor(walk.move(step)));
    }
    maze.set(walk.cell(maze.cells() - 1), MazeRules.EXIT);
  }

  /** Tries again, a few times, if no cell is trapped or nearly all are. */
  private static void scatter(Grid maze, boolean rings, SeededRandom random) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      fill(maze, rings ? 10 : random.between(25, 50), random);
      if (rings && maze.rows() > 1 && maze.cols() > 1) {
        for (int ring = 0; ring <= maze.cells() / CELLS_PER_RING; ring++) {
          drawRing(maze, random);
        }
      }
      Position exit = anyCell(maze, random);
      for (int i = 0; i < ATTEMPTS && maze.get(exit) != MazeRules.FLOOR; i++) {
        exit = anyCell(maze, random);
      }
      maze.set(exit, MazeRules.EXIT);
      int trapped = MazeSolver.solve(maze).trapped().size();
      if (trapped > 0 && trapped <= 0.8 * maze.cells()) {
        return;
      }
    }
  }

  private static void fill(Grid maze, int conveyorPercent, SeededRandom random) {
    IntUnaryOperator cellOfRoll =
        roll ->
            roll < 4 * conveyorPercent ? MazeRules.conveyor(Direction.of(roll)) : MazeRules.FLOOR;
    new RandomCells(maze, 400, cellOfRoll).fill(random);
  }

  private static void drawRing(Grid maze, SeededRandom random) {
    int height = random.between(2, Math.min(LONGEST_RING_SIDE, maze.rows()));
    int width = random.between(2, Math.min(LONGEST_RING_SIDE, maze.cols()));
    Position cell =
        new Position(
            random.between(0, maze.rows() - height), random.between(0, maze.cols() - width));
    boolean clockwise = random.chance(50);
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
