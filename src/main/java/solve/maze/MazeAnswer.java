package solve.maze;

import java.util.Iterator;
import java.util.NoSuchElementException;
import solve.grid.Grid;
import solve.grid.Position;

/** The trapped cells of a maze, sorted by row and then by column. */
public final class MazeAnswer implements Iterable<Position> {
  private final Grid maze;

  /** One bit per cell, in the grid's words. */
  private final int[] trapped;

  MazeAnswer(Grid maze, int[] trapped) {
    this.maze = maze;
    this.trapped = trapped;
  }

  /** The number of trapped cells. */
  public int size() {
    int count = 0;
    for (int word : trapped) {
      count += Integer.bitCount(word);
    }
    return count;
  }

  public boolean isTrapped(int row, int col) {
    return (trapped[maze.word(row, col)] >>> col & 1) != 0;
  }

  @Override
  public Iterator<Position> iterator() {
    return new Iterator<>() {
      private int word;
      private int cells = trapped[0];

      @Override
      public boolean hasNext() {
        // The last word of the last row comes just before the last strip's spare one.
        while (cells == 0 && word != trapped.length - 2) {
          word += maze.stride();
          word -= word < trapped.length ? 0 : trapped.length - 1;
          cells = trapped[word];
        }
        return cells != 0;
      }

      @Override
      public Position next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        int bit = Integer.numberOfTrailingZeros(cells);
        cells &= cells - 1;
        return maze.position(word, bit);
      }
    };
  }

  /** Works out why each cell is trapped, which the count alone does not need. */
  public Causes causes() {
    return new Causes(maze, this);
  }
}
