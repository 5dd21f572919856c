import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Random;
import java.util.Set;

/** The benchmark's boards. They are made here and not by {@code solve}, from a fixed seed. */
enum Board {
  /** 70% floor. The exit is in a clearing, which joins it to the largest region. */
  MAZE_RANDOM,
  MAZE_OPEN,
  /** One ride up and down the columns: each word is taken up 32 times, the most there can be. */
  MAZE_SNAKE,
  /** A ride that zigzags up and down lanes two columns wide, and so has no straight run. */
  MAZE_STAIRS,
  /** One ride that winds inwards. */
  MAZE_SPIRAL,
  /** Columns of floor between columns of conveyors that cannot be crossed, joined at their ends. */
  MAZE_CORRIDORS,
  /** 30% turners and 3% holes, much as {@code solve generate} makes a small plate. */
  MARBLE_RANDOM,
  /** 20% turners and 20 holes. */
  MARBLE_SPARSE,
  /** The four cells equally likely. */
  MARBLE_DENSE;

  private static final long SEED = 1;
  private static final int CLEARING = 10;

  boolean isMarble() {
    return name().startsWith("MARBLE");
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  String plural() {
    return isMarble() ? "plates" : "mazes";
  }

  /** Writes plain rows with no size header. */
  void write(Path file, int rows, int cols, int count) throws IOException {
    Random random = new Random(SEED);
    Set<Long> holes = new HashSet<>();
    while (this == MARBLE_SPARSE && holes.size() < 20) {
      holes.add((long) random.nextInt(rows) * cols + random.nextInt(cols));
    }
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
      byte[] line = new byte[cols + 1];
      line[cols] = '\n';
      for (int row = 0; row < rows * count; row++) {
        if (row > 0 && row % rows == 0) {
          out.write('\n');
        }
        for (int col = 0; col < cols; col++) {
          line[col] = (byte) cell(row % rows, col, rows, cols, random);
        }
        for (long hole : holes) {
          if (hole / cols == row) {
            line[(int) (hole % cols)] = 'O';
          }
        }
        out.write(line);
      }
    }
  }

  private char cell(int row, int col, int rows, int cols, Random random) {
    int fromCentre = Math.max(Math.abs(row - rows / 2), Math.abs(col - cols / 2));
    return switch (this) {
      case MAZE_RANDOM -> {
        boolean clear = fromCentre < Math.min(CLEARING, rows / 10) || random.nextInt(10) < 7;
        yield fromCentre == 0 ? 'O' : clear ? '.' : "UDLR".charAt(random.nextInt(4));
      }
      case MAZE_OPEN -> fromCentre == 0 ? 'O' : '.';
      case MAZE_SNAKE -> snake(row, col, rows, cols);
      case MAZE_STAIRS -> stairs(row, col, rows, cols);
      case MAZE_SPIRAL -> spiral(row, col, rows, cols);
      case MAZE_CORRIDORS -> corridor(row, col, rows);
      case MARBLE_RANDOM ->
          random.nextInt(100) < 3 ? 'O' : "WWWEEE..............".charAt(random.nextInt(20));
      case MARBLE_SPARSE -> "WE........".charAt(random.nextInt(10));
      case MARBLE_DENSE -> ".OWE".charAt(random.nextInt(4));
    };
  }

  private static char snake(int row, int col, int rows, int cols) {
    boolean down = col % 2 == 0;
    if (row != (down ? rows - 1 : 0)) {
      return down ? 'D' : 'U';
    }
    return col == cols - 1 ? 'O' : 'R';
  }

  /** Lanes two columns wide, in which the ride zigzags; rows and cols are even. */
  private static char stairs(int row, int col, int rows, int cols) {
    char lane = snake(row, col / 2, rows, cols / 2);
    int rowsRidden = col / 2 % 2 == 0 ? row : rows - 1 - row;
    if (lane == 'O' || lane == 'R') {
      return col % 2 == 1 ? lane : 'R';
    }
    return col % 2 != rowsRidden % 2 ? lane : col % 2 == 0 ? 'R' : 'L';
  }

  private static char spiral(int row, int col, int rows, int cols) {
    int ring = Math.min(Math.min(row, rows - 1 - row), Math.min(col, cols - 1 - col));
    if (row == rows / 2 && col == (cols - 1) / 2) {
      return 'O';
    }
    if ((row == ring && col < cols - 1 - ring) || (row == ring + 1 && col == ring)) {
      return 'R';
    }
    if (col == cols - 1 - ring && row < rows - 1 - ring) {
      return 'D';
    }
    return row == rows - 1 - ring && col > ring ? 'L' : 'U';
  }

  private static char corridor(int row, int col, int rows) {
    if (col % 2 == 0) {
      return row + col == 0 ? 'O' : '.';
    }
    boolean gapBelow = col % 4 == 1;
    return row == (gapBelow ? rows - 1 : 0) ? '.' : gapBelow ? 'U' : 'D';
  }
}
