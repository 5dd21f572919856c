import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringJoiner;

/** The usual solutions in plain Java: with a num, the marble's; without, the maze's. */
final class Baseline {
  private static final int[] ROW_STEP = {-1, 0, 1, 0};
  private static final int[] COL_STEP = {0, 1, 0, -1};

  private Baseline() {}

  public static void main(String[] args) {
    byte[][] grid =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.ISO_8859_1), 1 << 16)
            .lines()
            .map(line -> line.getBytes(StandardCharsets.ISO_8859_1))
            .toArray(byte[][]::new);
    System.out.println(args.length > 0 ? marble(grid, Long.parseLong(args[0])) : maze(grid));
  }

  private static String marble(byte[][] plate, long num) {
    int lastRow = plate.length - 1;
    int lastCol = plate[0].length - 1;
    StringJoiner answer = new StringJoiner(",", "[", "]");
    for (int row = 0; row <= lastRow && lastRow > 0 && lastCol > 0; row++) {
      boolean side = row > 0 && row < lastRow;
      for (int col = side ? 0 : 1;
          col <= (side ? lastCol : lastCol - 1);
          col += side ? lastCol : 1) {
        int heading = side ? (col == 0 ? 1 : 3) : (row == 0 ? 2 : 0);
        if (plate[row][col] == '.' && scores(plate, row, col, heading, num)) {
          answer.add("[" + row + "," + col + "]");
        }
      }
    }
    return answer.toString();
  }

  private static boolean scores(byte[][] plate, int row, int col, int heading, long num) {
    for (long step = 0; step < num; step++) {
      row += ROW_STEP[heading];
      col += COL_STEP[heading];
      if (row < 0 || row >= plate.length || col < 0 || col >= plate[0].length) {
        return false;
      }
      byte cell = plate[row][col];
      if (cell == 'O') {
        return true;
      }
      heading = (heading + (cell == 'W' ? 3 : cell == 'E' ? 1 : 0)) & 3;
    }
    return false;
  }

  private static String maze(byte[][] maze) {
    Queue<int[]> queue = new ArrayDeque<>();
    for (int row = 0; row < maze.length; row++) {
      for (int col = 0; col < maze[0].length; col++) {
        if (maze[row][col] == 'O') {
          queue.add(new int[] {row, col});
        }
      }
    }
    long trapped = (long) maze.length * maze[0].length;
    for (; !queue.isEmpty(); trapped--) {
      int[] cell = queue.remove();
      for (int way = 0; way < 4; way++) {
        int row = cell[0] + ROW_STEP[way];
        int col = cell[1] + COL_STEP[way];
        if (row >= 0
            && row < maze.length
            && col >= 0
            && col < maze[0].length
            && (maze[row][col] == '.' || maze[row][col] == "DLUR".charAt(way))) {
          maze[row][col] = 'O';
          queue.add(new int[] {row, col});
        }
      }
    }
    return Long.toString(trapped);
  }
}
