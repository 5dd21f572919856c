package solve.maze;

import java.util.Arrays;
import solve.grid.CellSet;
import solve.grid.Direction;
import solve.grid.Grid;

/**
 * Reverse reachability from the exits, flooding a word of 32 cells at a time.
 *
 * <p>A cell is free if it is an exit, or may step onto a free cell. With the maze in bit planes,
 * "may step left" is a mask, and so are the other three. Cells that have just become free are
 * spread along their word by arithmetic:
 *
 * <pre>
 *   cells      . . R . O . L R .
 *   just free  0 0 0 0 1 0 0 0 0
 *   spread     1 1 1 1 1 1 1 0 0     the last R points away, and cuts off what lies behind it
 * </pre>
 *
 * Then they are swept up and down their strip of 32 columns, whose words are neighbours in memory
 * (see {@link Grid}). Only what branches off a sweep waits in a queue. A word is spread again only
 * when one of its cells has become free, so at most 32 times: time is linear in the cells. Space is
 * one bit per cell, and the queue.
 */
public final class MazeSolver {
  // The codes of the directions, as constants that the compiler can fold into the masks.
  private static final int UP = 0;
  private static final int RIGHT = 1;
  private static final int DOWN = 2;
  private static final int LEFT = 3;

  private static final int OPPOSITE = 2;

  // The planes of a maze. The first two are the bits of a conveyor's direction.
  private static final int SIDEWAYS = 0;
  private static final int DOWN_OR_LEFT = 1;
  private static final int CONVEYORS = 2;

  /** The first and the last cell of a word. */
  private static final int ENDS = 1 | 1 << 31;

  private final Grid maze;

  // From a word to the one below it, and to the one on its right.
  private final int downwards;
  private final int across;

  /** Per word: the cells that are not known to be free. */
  private final int[] trapped;

  /**
   * The queue, as a ring buffer. An entry's high half is a word's number, and its low half the
   * cells of that word that may step onto a free cell.
   */
  private long[] waiting = new long[16];

  // The ring holds size entries from head on, modulo its length, which is a power of two.
  private int head;
  private int size;

  private MazeSolver(Grid maze, CellSet cells) {
    this.maze = maze;
    downwards = maze.wordStep(Direction.DOWN);
    across = maze.wordStep(Direction.RIGHT);
    trapped = cells.words();
  }

  public static MazeAnswer solve(Grid maze) {
    CellSet trapped = CellSet.all(maze);
    MazeSolver solver = new MazeSolver(maze, trapped);
    for (int word = maze.nextGoals(0); word < maze.words(); word = maze.nextGoals(word + 1)) {
      solver.enqueue(word, maze.goals(word));
      while (solver.size > 0) {
        solver.takeNext();
      }
    }
    return new MazeAnswer(maze, trapped);
  }

  private void takeNext() {
    long entry = waiting[head++ & (waiting.length - 1)];
    size--;
    int word = (int) (entry >>> 32);
    int cells = (int) entry & trapped[word];
    if (cells != 0) {
      int fresh = spread(word, cells);
      sweep(word, fresh, -downwards, DOWN);
      sweep(word, fresh, downwards, UP);
    }
  }

  /** Follows free cells up or down a strip, for as long as each word has cells that step back. */
  private void sweep(int from, int cells, int step, int back) {
    int fresh = cells;
    int behind = trapped[from];
    for (int word = from + step; word >= 0; word += step) {
      int rest = trapped[word];
      int conveyors = maze.plane(word, CONVEYORS);
      int sideways = maze.plane(word, SIDEWAYS);
      int otherSense = maze.plane(word, DOWN_OR_LEFT) ^ everyCellIf(back >> 1);
      fresh &= rest & ~(conveyors & (sideways | otherSense));
      if (fresh == 0) {
        return;
      }
      rest &= ~fresh;
      // Along a ride nothing joins from the side, and there is nothing to spread.
      int beside = (fresh << 1 | fresh >>> 1) & rest & (sideways | ~conveyors);
      if (((fresh & ENDS) | beside) == 0) {
        trapped[word] = rest;
      } else {
        fresh = spread(word, fresh);
      }
      if ((fresh & behind) != 0) {
        offer(word - step, fresh, back ^ OPPOSITE);
      }
      behind = rest & ~fresh;
    }
  }

  /** Frees some cells of a word, and all cells of that word that can reach them. Returns both. */
  private int spread(int word, int cells) {
    int fresh = cells;
    int leftwards = movers(word, LEFT) & ~cells;
    int rightwards = movers(word, RIGHT) & ~cells;
    if (((cells << 1 & leftwards) | (cells >>> 1 & rightwards)) != 0) {
      fresh = runsRightOf(cells, leftwards) | runsLeftOf(cells, rightwards);
    }
    trapped[word] &= ~fresh;
    if ((fresh & ENDS) != 0) {
      offer(word - across, fresh << 31, RIGHT);
      offer(word + across, fresh >>> 31, LEFT);
    }
    return fresh;
  }

  /** The trapped cells of a word that may step in a direction. */
  private int movers(int word, int direction) {
    int otherAxis = maze.plane(word, SIDEWAYS) ^ everyCellIf(direction & 1);
    int otherSense = maze.plane(word, DOWN_OR_LEFT) ^ everyCellIf(direction >> 1);
    return trapped[word] & ~(maze.plane(word, CONVEYORS) & (otherAxis | otherSense));
  }

  /** All ones for a 1, and none for a 0. */
  private static int everyCellIf(int bit) {
    return -bit;
  }

  /**
   * The runs of ones in {@code open} that begin just right of a seed, in the next higher bit. A
   * carry sweeps each away.
   */
  private static int runsRightOf(int seeds, int open) {
    return open & ~(open + (seeds << 1 & open));
  }

  /** The runs of ones in {@code open} that begin just left of a seed, by doubling the reach. */
  private static int runsLeftOf(int seeds, int open) {
    int open2 = open & open >>> 1;
    int open4 = open2 & open2 >>> 2;
    int open8 = open4 & open4 >>> 4;
    int reached = seeds | (seeds >>> 1 & open);
    reached |= reached >>> 2 & open2;
    reached |= reached >>> 4 & open4;
    reached |= reached >>> 8 & open8;
    return reached | (reached >>> 16 & open8 & open8 >>> 8);
  }

  /** Queues those of a word's {@code cells} that may step in a direction. */
  private void offer(int word, int cells, int direction) {
    if ((word | (trapped.length - 1 - word)) >= 0 && (cells & trapped[word]) != 0) {
      enqueue(word, cells & movers(word, direction));
    }
  }

  private void enqueue(int word, int cells) {
    if (cells != 0) {
      if (size == waiting.length) {
        // Laid twice in a row, the ring keeps its order from the head on.
        waiting = Arrays.copyOf(waiting, 2 * size);
        System.arraycopy(waiting, 0, waiting, size, size);
      }
      waiting[(head + size++) & (waiting.length - 1)] =
          (long) word << 32 | Integer.toUnsignedLong(cells);
    }
  }
}
