package solve.practice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

/**
 * Solutions with the mistakes that public ones make, and a right one. As a program it takes the
 * mistake as its argument, and tells a plate from a maze by its header.
 */
public enum Mistake {
  NONE,
  STEP_TOO_MANY,
  STEP_TOO_FEW,
  LAUNCHES_FROM_TURNER,
  LAUNCHES_FROM_CORNER,
  SEARCHES_FORWARDS,
  RECURSES,
  TRIES_EVERY_PATH;

  private static final int[] DOWN = {-1, 0, 1, 0};
  private static final int[] RIGHT = {0, 1, 0, -1};
  private static final String CONVEYORS = "URDL";

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    String[] header = in.nextLine().split(" ", -1);
    char[][] grid = new char[Integer.parseInt(header[0])][];
    for (int row = 0; row < grid.length; row++) {
      grid[row] = in.nextLine().toCharArray();
    }
    Mistake mistake = valueOf(args[0]);
    System.out.println(
        header.length == 3 ? mistake.marble(grid, Long.parseLong(header[2])) : mistake.maze(grid));
  }

  private static char at(char[][] grid, int row, int col) {
    return row < 0 || row >= grid.length || col < 0 || col >= grid[0].length ? ' ' : grid[row][col];
  }

  /** Edge by edge, so the order is not the one that solve prints. */
  String marble(char[][] plate, long num) {
    List<List<Integer>> points = new ArrayList<>();
    long steps = num + (this == STEP_TOO_MANY ? 1 : this == STEP_TOO_FEW ? -1 : 0);
    int margin = this == LAUNCHES_FROM_CORNER ? 0 : 1;
    for (int way = 0; way < 4 && plate.length > 1 && plate[0].length > 1; way++) {
      int length = way % 2 == 0 ? plate[0].length : plate.length;
      for (int i = margin; i < length - margin; i++) {
        int row = way % 2 == 1 ? i : way == 0 ? plate.length - 1 : 0;
        int col = way % 2 == 0 ? i : way == 3 ? plate[0].length - 1 : 0;
        boolean launches =
            this == LAUNCHES_FROM_TURNER ? plate[row][col] != 'O' : plate[row][col] == '.';
        if (launches && scores(plate, row, col, way, steps)) {
          points.add(List.of(row, col));
        }
      }
    }
    return points.toString();
  }

  private static boolean scores(char[][] plate, int row, int col, int way, long steps) {
    for (long step = 0; step < steps && at(plate, row, col) != ' '; step++) {
      row += DOWN[way];
      col += RIGHT[way];
      char cell = at(plate, row, col);
      if (cell == 'O') {
        return true;
      }
      way = (way + (cell == 'E' ? 1 : cell == 'W' ? 3 : 0)) % 4;
    }
    return false;
  }

  String maze(char[][] maze) {
    boolean[][] free = new boolean[maze.length][maze[0].length];
    int count = 0;
    for (int row = 0; row < maze.length; row++) {
      for (int col = 0; col < maze[0].length; col++) {
        if (this == TRIES_EVERY_PATH) {
          count += escapes(maze, free, row, col) ? 1 : 0;
        } else if (maze[row][col] == 'O') {
          free[row][col] = true;
          count += this == RECURSES ? descend(maze, free, row, col) : search(maze, free, row, col);
        }
      }
    }
    return Integer.toString(maze.length * maze[0].length - count);
  }

  /** Whether the search goes on to a neighbour, which it then marks. */
  private boolean takes(char[][] maze, boolean[][] free, int row, int col, int way) {
    char next = at(maze, row + DOWN[way], col + RIGHT[way]);
    if (next == ' ' || free[row + DOWN[way]][col + RIGHT[way]]) {
      return false;
    }
    boolean joined =
        this == SEARCHES_FORWARDS ? allows(maze[row][col], way) : allows(next, way ^ 2);
    free[row + DOWN[way]][col + RIGHT[way]] = joined;
    return joined;
  }

  private static boolean allows(char cell, int way) {
    return CONVEYORS.indexOf(cell) < 0 || CONVEYORS.indexOf(cell) == way;
  }

  private int search(char[][] maze, boolean[][] free, int row, int col) {
    Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {row, col}));
    int count = 0;
    for (; !queue.isEmpty(); count++) {
      int[] cell = queue.remove();
      for (int way = 0; way < 4; way++) {
        if (takes(maze, free, cell[0], cell[1], way)) {
          queue.add(new int[] {cell[0] + DOWN[way], cell[1] + RIGHT[way]});
        }
      }
    }
    return count;
  }

  private int descend(char[][] maze, boolean[][] free, int row, int col) {
    int count = 1;
    for (int way = 0; way < 4; way++) {
      count +=
          takes(maze, free, row, col, way)
              ? descend(maze, free, row + DOWN[way], col + RIGHT[way])
              : 0;
    }
    return count;
  }

  private static boolean escapes(char[][] maze, boolean[][] onPath, int row, int col) {
    if (at(maze, row, col) == ' ' || onPath[row][col] || maze[row][col] == 'O') {
      return at(maze, row, col) == 'O';
    }
    onPath[row][col] = true;
    boolean found = false;
    for (int way = 0; way < 4 && !found; way++) {
      found =
          allows(maze[row][col], way) && escapes(maze, onPath, row + DOWN[way], col + RIGHT[way]);
    }
    onPath[row][col] = false;
    return found;
  }
}
