package solve.generate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import solve.Boards;
import solve.grid.Puzzle;

/** Maze solutions with one subtle mistake each, and a right one. */
enum MazeMistake implements Mistake {
  NONE,
  SEARCHES_FORWARDS,
  MARKS_A_CELL_IT_CANNOT_USE,
  NEGATIVE_INDEX_WRAPS,
  ROWS_RUN_ON,
  CONVEYOR_NEXT_TO_EXIT_IS_FREE,
  TAKES_THE_MAZE_FOR_SQUARE,
  SEARCH_AS_DEEP_AS_THE_SIDES,
  SEARCH_AT_MOST_1000_DEEP,
  SEEN_BY_ROWS_FOR_COLUMNS,
  SWEEPS_AS_MANY_AS_THE_SIDES,
  SWEEPS_1000_TIMES,
  COUNT_IN_8_BITS;

  private static final int[] DOWN = {-1, 0, 1, 0};
  private static final int[] RIGHT = {0, 1, 0, -1};

  @Override
  public Object answer(Puzzle maze) {
    return solve(Boards.rows(maze.grid()).toArray(new String[0]));
  }

  private int solve(String[] maze) {
    int cols = maze[0].length();
    String cells = String.join("", maze);
    if (this == SWEEPS_AS_MANY_AS_THE_SIDES || this == SWEEPS_1000_TIMES) {
      return sweep(cells, cols, this == SWEEPS_1000_TIMES ? 1000 : maze.length + cols);
    }
    int stride = this == SEEN_BY_ROWS_FOR_COLUMNS ? maze.length : cols;
    IntUnaryOperator key = cell -> cell / cols * stride + cell % cols;
    BitSet seen = new BitSet();
    List<Integer> level = List.of(cells.indexOf('O'));
    seen.set(key.applyAsInt(level.get(0)));
    int deepest =
        this == SEARCH_AT_MOST_1000_DEEP
            ? 1000
            : this == SEARCH_AS_DEEP_AS_THE_SIDES ? 4 * (maze.length + cols) : cells.length();
    int trapped = cells.length();
    for (int depth = 0; !level.isEmpty() && depth <= deepest; depth++) {
      trapped -= level.size();
      List<Integer> next = new ArrayList<>();
      for (int cell : level) {
        for (int way = 0; way < 4; way++) {
          int other = neighbour(cell, way, maze.length, cols);
          if (other >= 0 && !seen.get(key.applyAsInt(other))) {
            boolean joins = joins(cells.charAt(cell), cells.charAt(other), way);
            seen.set(key.applyAsInt(other), joins || this == MARKS_A_CELL_IT_CANNOT_USE);
            next.addAll(joins ? List.of(other) : List.of());
          }
        }
      }
      level = next;
    }
    return this == COUNT_IN_8_BITS ? trapped & 0xFF : trapped;
  }

  /** Each round goes over the cells forwards and then backwards. */
  private int sweep(String cells, int cols, int rounds) {
    BitSet free = new BitSet();
    free.set(cells.indexOf('O'));
    for (int round = 0, before = 0; round < rounds && free.cardinality() > before; round++) {
      before = free.cardinality();
      for (int i = 0; i < 2 * cells.length(); i++) {
        int cell = Math.min(i, 2 * cells.length() - 1 - i);
        for (int way = 0; way < 4 && !free.get(cell); way++) {
          int other = neighbour(cell, way, cells.length() / cols, cols);
          free.set(cell, other >= 0 && free.get(other) && allows(cells.charAt(cell), way));
        }
      }
    }
    return cells.length() - free.cardinality();
  }

  private int neighbour(int cell, int way, int rows, int cols) {
    int row = cell / cols + DOWN[way];
    int col = cell % cols + RIGHT[way];
    row = this == NEGATIVE_INDEX_WRAPS && row == rows ? 0 : row;
    int width = this == TAKES_THE_MAZE_FOR_SQUARE ? Math.min(rows, cols) : cols;
    boolean inside = this == ROWS_RUN_ON || (col >= 0 && col < width);
    return inside && row >= 0 && row * cols + col < rows * cols ? row * cols + col : -1;
  }

  private boolean joins(char cell, char other, int way) {
    if (this == SEARCHES_FORWARDS) {
      return allows(cell, way);
    }
    return allows(other, way ^ 2) || (this == CONVEYOR_NEXT_TO_EXIT_IS_FREE && cell == 'O');
  }

  private static boolean allows(char cell, int way) {
    return "URDL".indexOf(cell) < 0 || "URDL".indexOf(cell) == way;
  }
}
