package solve.marble;

import solve.grid.Direction;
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
  private static final int RAYS_PER_WORD = 4 * Integer.SIZE;

  /** By {@code 4 * cell + heading}: where a ray heads next, having undone that cell's turn. */
  private static final int[] UNDO = new int[16];

  private static final int[] ROW_STEP = new int[4];
  private static final int[] COL_STEP = new int[4];

  static {
    for (Direction marble : Direction.values()) {
      ROW_STEP[marble.code()] = marble.rowStep();
      COL_STEP[marble.code()] = marble.colStep();
      for (int cell = 0; cell < 4; cell++) {
        UNDO[4 * cell + MarbleRules.turn(marble, cell).opposite().code()] =
            marble.opposite().code();
      }
    }
  }

  private final Grid plate;
  private final MarbleAnswer answer;

  // The frontier: ray i is on rows[i],cols[i], moves by headings[i] next, and came from holes[i].
  private final int[] rows;
  private final int[] cols;
  private final int[] headings;
  private final int[] holes;
  private int size;

  private ReverseSearch(Grid plate) {
    int capacity = (int) Math.min(4L * plate.cells(), BATCH + RAYS_PER_WORD);
    this.plate = plate;
    answer = new MarbleAnswer(plate);
    rows = new int[capacity];
    cols = new int[capacity];
    headings = new int[capacity];
    holes = new int[capacity];
  }

  static MarbleAnswer solve(Grid plate, long num) {
    ReverseSearch search = new ReverseSearch(plate);
    for (int word = 0; word < plate.words(); ) {
      word = search.fill(word);
      for (int steps = 0; search.size > 0 && steps <= num; steps++) {
        search.advance(steps);
      }
    }
    return search.answer;
  }

  /** Starts a new frontier at the holes from a word on, and returns the first word left over. */
  private int fill(int firstWord) {
    size = 0;
    int word = firstWord;
    for (; word < plate.words() && size < BATCH; word++) {
      for (int goals = plate.goals(word); goals != 0; goals &= goals - 1) {
        addRays(
            word / plate.stride(),
            word % plate.stride() * Integer.SIZE + Integer.numberOfTrailingZeros(goals));
      }
    }
    return word;
  }

  private void addRays(int row, int col) {
    for (int heading = 0; heading < 4; heading++) {
      rows[size] = row;
      cols[size] = col;
      headings[size] = heading;
      holes[size++] = row * plate.cols() + col;
    }
  }

  /** Moves every ray on by one cell; each is {@code steps} steps from its hole beforehand. */
  private void advance(int steps) {
    int kept = 0;
    for (int ray = 0; ray < size; ray++) {
      int heading = headings[ray];
      int row = rows[ray] + ROW_STEP[heading];
      int col = cols[ray] + COL_STEP[heading];
      if (plate.contains(row, col)) {
        int cell = plate.get(row, col);
        rows[kept] = row;
        cols[kept] = col;
        headings[kept] = UNDO[4 * cell + heading];
        holes[kept] = holes[ray];
        // Adds 0 for a hole and 1 for any other cell: a branch here is often mispredicted.
        kept += ~(1 << MarbleRules.HOLE) >> cell & 1;
      } else if (MarbleRules.isLaunchPoint(plate, rows[ray], cols[ray])) {
        answer.add(rows[ray], cols[ray], steps, holes[ray]);
      }
    }
    size = kept;
  }
}
