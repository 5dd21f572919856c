package solve.marble;

import solve.grid.Direction;
import solve.grid.Goals;
import solve.grid.Grid;

/**
 * Breadth-first search backwards from the holes.
 *
 * <p>A step can be undone, so the paths into the holes never merge or branch. The search therefore
 * needs no distances and no visited table, only a frontier of rays, four from each hole. A ray ends
 * in a hole, or runs off the plate; if it does so from a launch point, that launch scores.
 *
 * <pre>
 *   . . E .      The ray that leaves O to the left runs off from the empty cell at 2,1:
 *   . E-O W      one step to E, which it takes counter-clockwise, and one step down.
 *   . | W .
 * </pre>
 *
 * Rays are independent, so the frontier is filled a few thousand at a time and stays in the cache,
 * while stepping all of it together overlaps its misses on the plate. Time is linear in the cells.
 */
final class ReverseSearch {
  private static final int BATCH = 2048;

  /** How far from the edge the fence of {@link #isFenced} stands. */
  private static final int FENCE = 32;

  /**
   * A ray is one long, {@code (row << 32) + (col << 2) + heading}, so that a step is one addition.
   * By {@code 4 * cell + heading}, this is what undoes the cell's turn and moves the ray on.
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
  private final MarbleAnswer answer;

  // The frontier: rays[i] has just entered its cell, and came from the hole with index holes[i].
  private final long[] rays;
  private final int[] holes;
  private int size;

  // The rays that the latest step found off the plate, in the same form.
  private final long[] lostRays;
  private final int[] lostHoles;

  private ReverseSearch(Grid plate) {
    int capacity = (int) Math.min(4L * plate.cells(), BATCH);
    this.plate = plate;
    answer = new MarbleAnswer(plate);
    rays = new long[capacity];
    holes = new int[capacity];
    lostRays = new long[capacity];
    lostHoles = new int[capacity];
  }

  private static long ray(int row, int col) {
    return ((long) row << 32) + ((long) col << 2);
  }

  /** Every marble starts with {@code taken} steps to its count. */
  static MarbleAnswer solve(Grid plate, long num, long taken) {
    ReverseSearch search = new ReverseSearch(plate);
    Goals holes = search.isFenced() ? new Goals(plate, FENCE) : new Goals(plate);
    while (search.fill(holes)) {
      for (long steps = taken; search.size > 0 && steps <= num; steps++) {
        for (int lost = search.advance() - 1; lost >= 0; lost--) {
          search.land(lost, steps);
        }
      }
    }
    return search.answer;
  }

  /**
   * Whether the holes far from the edge can be left out. Their rays must cross a fence around them,
   * so they can if no ray that starts outwards from that fence gets off the plate.
   */
  private boolean isFenced() {
    int bottom = plate.rows() - 1 - FENCE;
    int right = plate.cols() - 1 - FENCE;
    int rim = 2 * (plate.rows() + plate.cols());
    if (Math.min(bottom, right) < 2 * FENCE || plate.countGoals(rim) < rim) {
      return false;
    }
    boolean holds = true;
    for (int col = FENCE; col <= right && holds; col++) {
      send(FENCE, col, Direction.UP.code());
      send(bottom, col, Direction.DOWN.code());
      holds = size < BATCH || noneLeaves();
    }
    for (int row = FENCE; row <= bottom && holds; row++) {
      send(row, FENCE, Direction.LEFT.code());
      send(row, right, Direction.RIGHT.code());
      holds = size < BATCH || noneLeaves();
    }
    return holds && noneLeaves();
  }

  /** Follows the frontier, and tells whether all of it ends in holes or turns back inside. */
  private boolean noneLeaves() {
    int lost = 0;
    while (size > 0 && lost == 0) {
      lost = advance();
      int kept = 0;
      for (int i = 0; i < size; i++) {
        int row = (int) (rays[i] >> 32);
        int col = (int) rays[i] >> 2;
        rays[kept] = rays[i];
        kept +=
            Math.min(Math.min(row, plate.rows() - 1 - row), Math.min(col, plate.cols() - 1 - col))
                    < FENCE
                ? 1
                : 0;
      }
      size = kept;
    }
    return lost == 0;
  }

  /** Starts a frontier with four rays from each of the next holes, if there are any. */
  private boolean fill(Goals goals) {
    size = 0;
    while (size < rays.length && goals.next()) {
      for (int heading = 0; heading < 4; heading++) {
        send(goals.row(), goals.col(), heading);
      }
    }
    return size > 0;
  }

  private void send(int row, int col, int heading) {
    rays[size] = ray(row, col) + heading + STEP[heading];
    holes[size++] = row * plate.cols() + col;
  }

  /** Moves every ray on by one cell, and returns how many were off the plate. */
  private int advance() {
    int kept = 0;
    int lost = 0;
    for (int i = 0; i < size; i++) {
      long ray = rays[i];
      int row = (int) (ray >> 32);
      int col = (int) ray >> 2;
      if (plate.contains(row, col)) {
        int cell = plate.get(row, col);
        rays[kept] = ray + STEP[4 * cell + ((int) ray & 3)];
        holes[kept] = holes[i];
        // Adds 0 for a hole and 1 for any other cell: a branch here is often mispredicted.
        kept += ~(1 << MarbleRules.HOLE) >> cell & 1;
      } else {
        lostRays[lost] = ray;
        lostHoles[lost++] = holes[i];
      }
    }
    size = kept;
    return lost;
  }

  /** Scores a lost ray if its last cell, {@code steps} steps from its hole, is a launch point. */
  private void land(int lost, long steps) {
    long last = lostRays[lost] - STEP[(int) lostRays[lost] & 3];
    int row = (int) (last >> 32);
    int col = (int) last >> 2;
    if (MarbleRules.isLaunchPoint(plate, row, col)) {
      answer.add(row, col, steps, lostHoles[lost]);
    }
  }
}
