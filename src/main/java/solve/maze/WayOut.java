package solve.maze;

import java.util.ArrayDeque;
import java.util.Queue;
import solve.grid.CellSet;
import solve.grid.Direction;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Trail;
import solve.grid.TwoBitArray;

/** Finds a shortest way from a free cell to an exit, breadth first, at three bits a cell. */
final class WayOut {
  private final Grid maze;

  /** The cells that are not worth entering: the trapped ones, and those already reached. */
  private final CellSet closed;

  /** Per cell that was reached: the code of the move that entered it. */
  private final TwoBitArray enteredBy;

  private final Queue<Position> queue = new ArrayDeque<>();

  private WayOut(MazeAnswer answer) {
    maze = answer.maze();
    closed = answer.trapped().copy();
    enteredBy = new TwoBitArray(maze.cells());
  }

  static Trail from(Position start, MazeAnswer answer) {
    WayOut search = new WayOut(answer);
    search.closed.add(start.row(), start.col());
    Position cell = start;
    while (search.moveOn(cell.row(), cell.col())) {
      cell = search.queue.remove();
    }
    return search.trail(start, cell);
  }

  /** Queues the cells that a player may step to from this one. Returns false on an exit. */
  private boolean moveOn(int row, int col) {
    int cell = maze.get(row, col);
    if (cell == MazeRules.FLOOR) {
      enter(row - 1, col, Direction.UP);
      enter(row, col + 1, Direction.RIGHT);
      enter(row + 1, col, Direction.DOWN);
      enter(row, col - 1, Direction.LEFT);
    } else if (cell != MazeRules.EXIT) {
      Direction move = MazeRules.direction(cell);
      enter(row + move.rowStep(), col + move.colStep(), move);
    }
    return cell != MazeRules.EXIT;
  }

  private void enter(int row, int col, Direction move) {
    if (maze.contains(row, col) && closed.add(row, col)) {
      enteredBy.set(row * maze.cols() + col, move.code());
      queue.add(new Position(row, col));
    }
  }

  private Trail trail(Position start, Position exit) {
    Trail back = new Trail(exit);
    while (maze.index(back.end()) != maze.index(start)) {
      back.add(Direction.of(enteredBy.get(maze.index(back.end()))).opposite());
    }
    return back.reversed();
  }
}
