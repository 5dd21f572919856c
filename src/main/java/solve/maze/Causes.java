package solve.maze;

import solve.grid.CellSet;
import solve.grid.Direction;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.TwoBitArray;

/**
 * Why each trapped cell is trapped.
 *
 * <p>Each cell of a ride is first labelled {@code loop}, as a guess. If the ride runs into a cell
 * with that label, the guess was right. Otherwise a second pass writes the true cause. No cell is
 * ridden more than twice, and two bits per cell are all the memory.
 */
public final class Causes {
  private final Grid maze;

  /** Per cell: its outcome's code. A trapped cell has {@code EXIT}'s until it is labelled. */
  private final TwoBitArray labels;

  private final int[] counts = new int[MazeOutcome.values().length];

  Causes(Grid maze, CellSet trapped) {
    this.maze = maze;
    labels = new TwoBitArray(maze.cells());
    for (Position cell : trapped) {
      MazeOutcome cause = relabel(cell.row(), cell.col(), MazeOutcome.EXIT, MazeOutcome.LOOP);
      if (cause != MazeOutcome.LOOP) {
        relabel(cell.row(), cell.col(), MazeOutcome.LOOP, cause);
      }
      counts[cause.code()]++;
    }
  }

  /** Relabels a ride's cells while they have the old label, and returns what the ride ran into. */
  private MazeOutcome relabel(int startRow, int startCol, MazeOutcome old, MazeOutcome label) {
    int row = startRow;
    int col = startCol;
    while (maze.contains(row, col)) {
      int cell = maze.get(row, col);
      int index = row * maze.cols() + col;
      if (!MazeRules.isConveyor(cell)) {
        labels.set(index, MazeOutcome.ENCLOSED.code());
      }
      if (labels.get(index) != old.code()) {
        return at(row, col);
      }
      labels.set(index, label.code());
      Direction direction = MazeRules.direction(cell);
      row += direction.rowStep();
      col += direction.colStep();
    }
    return MazeOutcome.WALL;
  }

  /** A trapped cell's cause, or {@code EXIT} for a free one. */
  public MazeOutcome at(int row, int col) {
    return MazeOutcome.of(labels.get(row * maze.cols() + col));
  }

  public int count(MazeOutcome cause) {
    return counts[cause.code()];
  }
}
