package solve.practice;

import java.util.ArrayList;
import java.util.List;

/**
 * Maze solutions with one subtle mistake each, and a right one. The file is a solution as it
 * stands: {@code MISTAKE=NAME solve stress MazeMistake.java}.
 */
enum MazeMistake {
  NONE,
  SEARCHES_FORWARDS,
  MARKS_A_CELL_IT_CANNOT_USE,
  NEGATIVE_INDEX_WRAPS,
  ROWS_RUN_ON,
  CONVEYOR_NEXT_TO_EXIT_IS_FREE,
  TAKES_THE_MAZE_FOR_SQUARE,
  SEARCH_AS_DEEP_AS_THE_SIDES,
  SEARCH_AT_MOST_1000_DEEP,
  COUNT_IN_8_BITS;

  private static final int[] DOWN = {-1, 0, 1, 0};
  private static final int[] RIGHT = {0, 1, 0, -1};

  static int solution(int rows, int cols, String[] maze) {
    return valueOf(System.getenv("MISTAKE")).solve(maze);
  }

  int solve(String[] maze) {
    int cols = maze[0].length();
    String cells = String.join("", maze);
    boolean[] seen = new boolean[cells.length()];
    List<Integer> level = List.of(cells.indexOf('O'));
    seen[level.get(0)] = true;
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
          if (other >= 0 && !seen[other]) {
            boolean joins = joins(cells.charAt(cell), cells.charAt(other), way);
            seen[other] = joins || this == MARKS_A_CELL_IT_CANNOT_USE;
            next.addAll(joins ? List.of(other) : List.of());
          }
        }
      }
      level = next;
    }
    return this == COUNT_IN_8_BITS ? trapped & 0xFF : trapped;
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
