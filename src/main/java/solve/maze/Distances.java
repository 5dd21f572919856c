package solve.maze;

import java.util.Arrays;
import solve.grid.Direction;
import solve.grid.GoalCursor;
import solve.grid.Grid;

/**
 * Each cell's fewest steps to an exit, by breadth-first search backwards from all exits.
 *
 * <p>Time is linear in the cells. Space is four bytes a cell, and two levels of the search.
 */
public final class Distances {
  public static final int TRAPPED = -1;

  private final Grid maze;

  /** Per cell: one more than its distance, or 0 until it is reached. */
  private final int[] levels;

  /** The indexes of the cells on the level that is being found. */
  private int[] next = new int[16];

  private int size;
  private int greatest = TRAPPED;

  public Distances(Grid maze) {
    this.maze = maze;
    levels = new int[maze.cells()];
    for (GoalCursor exits = new GoalCursor(maze); exits.next(); ) {
      reach(exits.row(), exits.col());
    }
    int[] level = new int[16];
    while (size > 0) {
      int[] spare = level;
      int count = size;
      level = next;
      next = spare;
      size = 0;
      greatest++;
      for (int i = 0; i < count; i++) {
        searchFrom(level[i] / maze.cols(), level[i] % maze.cols());
      }
    }
  }

  /** Reaches the neighbours that may step onto a cell. */
  private void searchFrom(int row, int col) {
    for (int code = 0; code < 4; code++) {
      Direction move = Direction.of(code);
      int fromRow = row - move.rowStep();
      int fromCol = col - move.colStep();
      if (maze.contains(fromRow, fromCol)
          && at(fromRow, fromCol) == TRAPPED
          && MazeRules.allows(maze.get(fromRow, fromCol), move)) {
        reach(fromRow, fromCol);
      }
    }
  }

  private void reach(int row, int col) {
    if (size == next.length) {
      next = Arrays.copyOf(next, size + size / 2);
    }
    next[size++] = row * maze.cols() + col;
    levels[row * maze.cols() + col] = greatest + 2;
  }

  /** A cell's distance, or {@link #TRAPPED}. */
  public int at(int row, int col) {
    return levels[row * maze.cols() + col] - 1;
  }

  /** The greatest distance, or {@link #TRAPPED} if the maze has no exit. */
  public int greatest() {
    return greatest;
  }
}
