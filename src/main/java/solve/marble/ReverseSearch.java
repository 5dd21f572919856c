package solve.marble;

import solve.grid.Direction;
import solve.grid.Grid;
import solve.grid.Position;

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
  private static final int RAYS_PER_WORD = 4 * Integer.SIZE;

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
    int capacity = (int) Math.min(4L * plate.cells(), BATCH + RAYS_PER_WORD);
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

  static MarbleAnswer solve(Grid plate, long num) {
    ReverseSearch search = new ReverseSearch(plate);
    int word = plate.nextGoals(0);
    while (word < plate.words()) {
      search.size = 0;
      for (; word < plate.words() && search.size < BATCH; word = plate.nextGoals(word + 1)) {
        search.addRays(word);
      }
      for (int steps = 0; search.size > 0 && steps <= num; steps++) {
        for (int lost = search.advance() - 1; lost >= 0; lost--) {
          search.land(lost, steps);
        }
      }
    }
    return search.answer;
  }

  /** Sends four rays out of each hole of a word. */
  private void addRays(int word) {
    Position first = plate.position(word, 0);
    long firstRay = ray(first.row(), first.col());
    int firstHole = plate.index(first);
    for (int goals = plate.goals(word); goals != 0; goals &= goals - 1) {
      int bit = Integer.numberOfTrailingZeros(goals);
      for (int heading = 0; heading < 4; heading++) {
        rays[size] = firstRay + 4L * bit + heading + STEP[heading];
        holes[size++] = firstHole + bit;
      }
    }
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
  private void land(int lost, int steps) {
    long last = lostRays[lost] - STEP[(int) lostRays[lost] & 3];
    int row = (int) (last >> 32);
    int col = (int) last >> 2;
    if (MarbleRules.isLaunchPoint(plate, row, col)) {
      answer.add(row, col, steps, lostHoles[lost]);
    }
  }
}
