package solve.maze;

import java.util.Arrays;
import solve.grid.Grid;

/**
 * Reverse reachability from the exits, flooding a word of 32 cells at a time.
 *
 * <p>A cell is free when it may step onto a free cell. With the maze in bit planes, "may step left"
 * is a mask, and so are the other three. Cells that have just become free are spread along their
 * word by arithmetic, then offered to the words above, below and beside it:
 *
 * <pre>
 *   cells      . . R . O . L R .
 *   just free  0 0 0 0 1 0 0 0 0
 *   spread     1 1 1 1 1 1 1 0 0     the last R points away, and cuts off what lies behind it
 * </pre>
 *
 * A word is taken up again only when one of its cells has become free, so at most 32 times: time is
 * linear in the cells. Space is one bit per cell, and the list of waiting words.
 */
public final class MazeSolver {
  // Bits 0 and 1 of each direction's code, spread over a word.
  private static final int UP = 0;
  private static final int RIGHT = 1;
  private static final int DOWN = 2;
  private static final int LEFT = 3;

  private final Grid maze;
  private final int stride;

  /** Per word: the cells that are not known to be free. */
  private final int[] trapped;

  /** A stack of pairs: a word, and its cells that are free but not yet spread. */
  private int[] waiting = new int[64];

  private int size;

  private MazeSolver(Grid maze) {
    this.maze = maze;
    stride = maze.stride();
    trapped = new int[maze.words()];
    Arrays.fill(trapped, -1);
    for (int last = stride - 1; last < trapped.length; last += stride) {
      trapped[last] = (1 << maze.cols()) - 1;
    }
  }

  public static MazeAnswer solve(Grid maze) {
    MazeSolver solver = new MazeSolver(maze);
    for (int word = 0; word < maze.words(); word++) {
      solver.free(word, maze.goals(word) & solver.trapped[word]);
      while (solver.size > 0) {
        solver.spread();
      }
    }
    return new MazeAnswer(maze, solver.trapped);
  }

  private void spread() {
    int fresh = waiting[--size];
    int word = waiting[--size];
    if (((fresh << 1 | fresh >>> 1) & trapped[word]) != 0) {
      fresh |= runsAbove(fresh, movers(word, LEFT)) | runsBelow(fresh, movers(word, RIGHT));
      trapped[word] &= ~fresh;
    }
    offer(word - stride, fresh, DOWN);
    offer(word + stride, fresh, UP);
    offer(word - 1, fresh << 31, RIGHT);
    offer(word + 1, fresh >>> 31, LEFT);
  }

  /** The trapped cells of a word that may step in a direction. */
  private int movers(int word, int direction) {
    int otherWay =
        (maze.plane(word, 0) ^ -(direction & 1)) | (maze.plane(word, 1) ^ -(direction >> 1));
    return trapped[word] & ~(maze.plane(word, 2) & otherWay);
  }

  /** The runs of ones in {@code open} that begin just above a seed; a carry sweeps each away. */
  private static int runsAbove(int seeds, int open) {
    return open & ~(open + (seeds << 1 & open));
  }

  /** The runs of ones in {@code open} that begin just below a seed, by doubling the reach. */
  private static int runsBelow(int seeds, int open) {
    int reached = seeds;
    int bridge = open;
    for (int reach = 1; reach < Integer.SIZE; reach *= 2) {
      reached |= reached >>> reach & bridge;
      bridge &= bridge >>> reach;
    }
    return reached;
  }

  /** Frees those of a word's {@code cells} that may step in a direction. */
  private void offer(int word, int cells, int direction) {
    if (cells != 0 && word >= 0 && word < trapped.length && (cells & trapped[word]) != 0) {
      free(word, cells & movers(word, direction));
    }
  }

  private void free(int word, int cells) {
    if (cells != 0) {
      trapped[word] &= ~cells;
      if (size == waiting.length) {
        waiting = Arrays.copyOf(waiting, 2 * size);
      }
      waiting[size++] = word;
      waiting[size++] = cells;
    }
  }
}
