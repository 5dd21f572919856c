package solve.marble;

import solve.grid.Direction;
import solve.grid.Grid;

/**
 * Rays that move in step. A ray is a marble's path followed backwards: it ends in a hole, or is
 * lost off the plate.
 *
 * <p>A frontier holds a few thousand rays, so it stays in the cache, while stepping all of them
 * together overlaps their misses on the plate.
 */
final class Frontier {
  /** A multiple of four, so that rays sent in twos or fours fill it exactly. */
  static final int MOST_RAYS = 2048;

  /**
   * A ray is one long, {@code (row << 32) + (col << 2) + heading}, so that a step is one addition.
   * Adding {@code STEP[4 * cell + heading]} undoes the cell's turn and moves the ray on.
   */
  private static final long[] STEP = new long[16];

  static {
    for (Direction marble : Direction.values()) {
      Direction onwards = marble.opposite();
      for (int cell = 0; cell < 4; cell++) {
        int arriving = MarbleRules.turn(marble, cell).opposite().code();
        STEP[4 * cell + arriving] =
            ray(onwards.rowStep(), onwards.colStep()) + onwards.code() - arriving;
      }
    }
  }

  private final Grid plate;

  // For i below size: rays[i] has just entered its cell, and set out from the cell origins[i].
  private final long[] rays;
  private final int[] origins;
  private int size;

  // The rays that the latest advance found off the plate, in the same form.
  private final long[] lostRays;
  private final int[] lostOrigins;

  Frontier(Grid plate, int capacity) {
    this.plate = plate;
    rays = new long[capacity];
    origins = new int[capacity];
    lostRays = new long[capacity];
    lostOrigins = new int[capacity];
  }

  private static long ray(int row, int col) {
    return ((long) row << 32) + ((long) col << 2);
  }

  private static int row(long ray) {
    return (int) (ray >> 32);
  }

  private static int col(long ray) {
    return (int) ray >> 2;
  }

  boolean isEmpty() {
    return size == 0;
  }

  boolean isFull() {
    return size == rays.length;
  }

  void clear() {
    size = 0;
  }

  /** Adds a ray that has just left a cell, in the direction whose code is {@code heading}. */
  void send(int row, int col, int heading) {
    rays[size] = ray(row, col) + heading + STEP[heading];
    origins[size++] = row * plate.cols() + col;
  }

  /** Drops the rays in holes and off the plate, moves the rest on, and counts the lost ones. */
  int advance() {
    int kept = 0;
    int lost = 0;
    for (int i = 0; i < size; i++) {
      long ray = rays[i];
      // Unpacked in place: most runs are over before the JIT would inline the calls.
      int row = (int) (ray >> 32);
      int col = (int) ray >> 2;
      if (plate.contains(row, col)) {
        int cell = plate.get(row, col);
        rays[kept] = ray + STEP[4 * cell + ((int) ray & 3)];
        origins[kept] = origins[i];
        // Adds 0 for a hole and 1 for any other cell: a branch here is often mispredicted.
        kept += ~(1 << MarbleRules.HOLE) >> cell & 1;
      } else {
        lostRays[lost] = ray;
        lostOrigins[lost++] = origins[i];
      }
    }
    size = kept;
    return lost;
  }

  /** Drops the rays that are {@code depth} or more cells in from every edge. */
  void dropFrom(int depth) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      long ray = rays[i];
      rays[kept] = ray;
      origins[kept] = origins[i];
      kept += depth(row(ray), col(ray)) < depth ? 1 : 0;
    }
    size = kept;
  }

  /** How far a cell is from the nearest edge: 0 on the edge, and -1 off the plate. */
  private int depth(int row, int col) {
    int fromTopOrBottom = Math.min(row, plate.rows() - 1 - row);
    int fromSide = Math.min(col, plate.cols() - 1 - col);
    return Math.min(fromTopOrBottom, fromSide);
  }

  /** The row from which a ray left the plate. {@code lost} numbers the last advance's lost rays. */
  int lostRow(int lost) {
    return row(stepBack(lostRays[lost]));
  }

  int lostCol(int lost) {
    return col(stepBack(lostRays[lost]));
  }

  /** The index of the cell from which that ray was sent. */
  int lostOrigin(int lost) {
    return lostOrigins[lost];
  }

  private static long stepBack(long ray) {
    return ray - STEP[(int) ray & 3];
  }
}
