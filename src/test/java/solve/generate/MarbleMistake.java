package solve.generate;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.Boards;
import solve.grid.Puzzle;

/** Marble solutions with one subtle mistake each, and a right one. */
public enum MarbleMistake implements Mistake {
  NONE,
  STEP_TOO_MANY,
  STEP_TOO_FEW,
  LAUNCHES_FROM_TURNER,
  LAUNCHES_FROM_CORNER,
  LAUNCHES_FROM_HOLE,
  LAUNCHES_ON_THIN_PLATE,
  STEPS_CAPPED_AT_CELLS,
  STEPS_CAPPED_AT_TWICE_CELLS,
  STEPS_CAPPED_AT_THRICE_CELLS,
  STEPS_CAPPED_AT_100000,
  NO_COUNT_ONCE_NUM_REACHES_CELLS,
  NO_COUNT_AT_LARGEST_NUM,
  STEPS_IN_8_BITS,
  STEPS_IN_15_BITS,
  STEPS_IN_16_BITS,
  KEY_OF_DIGITS_RUN_TOGETHER,
  KEY_BY_ROWS_FOR_COLUMNS,
  KEY_OF_TWO_DIGITS,
  KEY_OF_8_BITS,
  STOPS_AT_A_CELL_SEEN_BEFORE,
  STOPS_AT_ANOTHER_LAUNCH_POINT,
  SEEN_BY_ROWS_FOR_COLUMNS,
  SEEN_BY_COLUMNS_FOR_ROWS,
  TURNERS_SEEN_BY_ROWS_FOR_COLUMNS,
  CIRCLES_THROUGH_HOLES,
  ROOM_FOR_1000_POINTS;

  /** More steps than any language takes within the time limit. */
  private static final long TOO_MANY_STEPS = 100_000_000_000L;

  private static final int[] DOWN = {-1, 0, 1, 0};
  private static final int[] RIGHT = {0, 1, 0, -1};

  @Override
  public Object answer(Puzzle plate) {
    return solve((int) plate.num(), Boards.rows(plate.grid()).toArray(new String[0]));
  }

  private List<List<Integer>> solve(int num, String[] plate) {
    int rows = plate.length;
    int cols = plate[0].length();
    if (this == CIRCLES_THROUGH_HOLES && stepsThroughHoles(num, plate) > TOO_MANY_STEPS) {
      return List.of(List.of(-1, -1)); // Stands in for the time-out.
    }
    Map<String, List<Integer>> points = new LinkedHashMap<>();
    int margin = this == LAUNCHES_FROM_CORNER ? 0 : 1;
    for (int way = 0;
        way < 4 && (Math.min(rows, cols) > 1 || this == LAUNCHES_ON_THIN_PLATE);
        way++) {
      for (int i = margin; i < (way % 2 == 0 ? cols : rows) - margin; i++) {
        int row = way % 2 == 1 ? i : way == 0 ? rows - 1 : 0;
        int col = way % 2 == 0 ? i : way == 3 ? cols - 1 : 0;
        if (scores(plate, row, col, way, num)) {
          points.put(key(row, col, rows), List.of(row, col));
        }
      }
    }
    return points.values().stream()
        .limit(this == ROOM_FOR_1000_POINTS ? 1000 : Long.MAX_VALUE)
        .toList();
  }

  private String key(int row, int col, int rows) {
    return switch (this) {
      case KEY_OF_DIGITS_RUN_TOGETHER -> "" + row + col;
      case KEY_BY_ROWS_FOR_COLUMNS -> "" + (row * rows + col);
      case KEY_OF_TWO_DIGITS -> "" + (row * 100 + col);
      case KEY_OF_8_BITS -> "" + (row * 256 + col);
      default -> row + "," + col;
    };
  }

  private boolean scores(String[] plate, int row, int col, int way, int num) {
    char start = plate[row].charAt(col);
    if (start == 'O' || (start != '.' && this != LAUNCHES_FROM_TURNER) || plate.length == 1) {
      boolean thin = plate.length == 1 && start == '.' && plate[0].contains("O");
      return thin || (start == 'O' && this == LAUNCHES_FROM_HOLE);
    }
    Set<Integer> seen = new HashSet<>();
    int cols = plate[0].length();
    for (int steps = 1; steps <= 4 * plate.length * cols; steps++) {
      row += DOWN[way];
      col += RIGHT[way];
      if (row < 0 || col < 0 || row >= plate.length || col >= cols) {
        return false;
      }
      char cell = plate[row].charAt(col);
      if (cell == 'O') {
        return isInTime(steps, num, plate.length * cols);
      }
      boolean edge = row == 0 || col == 0 || row == plate.length - 1 || col == cols - 1;
      int key = seenKey(plate, row, col, way);
      if ((key >= 0 && !seen.add(key))
          || (this == STOPS_AT_ANOTHER_LAUNCH_POINT && edge && cell == '.')) {
        return false;
      }
      way = (way + (cell == 'E' ? 1 : cell == 'W' ? 3 : 0)) % 4;
    }
    return false;
  }

  /** What a walk notes so as not to go round for ever; negative if it notes nothing here. */
  private int seenKey(String[] plate, int row, int col, int way) {
    int byRows = 4 * (row * plate.length + col) + way;
    return switch (this) {
      case STOPS_AT_A_CELL_SEEN_BEFORE -> row * plate[0].length() + col;
      case SEEN_BY_ROWS_FOR_COLUMNS -> byRows;
      case SEEN_BY_COLUMNS_FOR_ROWS -> 4 * (col * plate[0].length() + row) + way;
      case TURNERS_SEEN_BY_ROWS_FOR_COLUMNS -> plate[row].charAt(col) == '.' ? -1 : byRows;
      default -> -1;
    };
  }

  /** How many steps the walks backwards from every hole take, if only the edge and num end them. */
  private static long stepsThroughHoles(int num, String[] plate) {
    int cols = plate[0].length();
    long total = 0;
    for (int start = 0; start < 4 * plate.length * cols && total <= TOO_MANY_STEPS; start++) {
      if (plate[start / 4 / cols].charAt(start / 4 % cols) == 'O') {
        total += stepsBackFrom(start, num, plate);
      }
    }
    return total;
  }

  private static int stepsBackFrom(int start, int num, String[] plate) {
    int cols = plate[0].length();
    int state = start;
    for (int steps = 0; steps < num; steps++) {
      int row = state / 4 / cols + DOWN[state % 4];
      int col = state / 4 % cols + RIGHT[state % 4];
      if (row < 0 || col < 0 || row >= plate.length || col >= cols) {
        return steps;
      }
      int turn = Math.max(0, ".W.E".indexOf(plate[row].charAt(col)));
      state = 4 * (row * cols + col) + (state + turn) % 4;
      if (state == start) {
        break;
      }
    }
    return num;
  }

  private boolean isInTime(int steps, int num, int cells) {
    return switch (this) {
      case STEP_TOO_MANY -> steps <= num + 1;
      case STEP_TOO_FEW -> steps < num;
      case STEPS_CAPPED_AT_CELLS -> steps <= Math.min(num, cells);
      case STEPS_CAPPED_AT_TWICE_CELLS -> steps <= Math.min(num, 2 * cells);
      case STEPS_CAPPED_AT_THRICE_CELLS -> steps <= Math.min(num, 3 * cells);
      case STEPS_CAPPED_AT_100000 -> steps <= Math.min(num, 100_000);
      case NO_COUNT_ONCE_NUM_REACHES_CELLS -> steps <= num || num >= cells;
      case NO_COUNT_AT_LARGEST_NUM -> steps <= num || num == 1_000_000;
      case STEPS_IN_8_BITS -> (steps & 0xFF) <= num;
      case STEPS_IN_15_BITS -> (short) steps <= num;
      case STEPS_IN_16_BITS -> (steps & 0xFFFF) <= num;
      default -> steps <= num;
    };
  }
}
