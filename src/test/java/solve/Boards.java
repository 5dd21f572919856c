package solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Trail;

/** Boards for tests, as plain strings. */
public final class Boards {
  /** On both sides of the edges of words and of half-words. */
  public static final int[] WIDTHS = {1, 2, 3, 7, 15, 16, 17, 31, 32, 33, 63, 64, 65, 97};

  private Boards() {}

  public static Grid grid(Alphabet alphabet, List<String> rows) {
    Grid grid = new Grid(alphabet, rows.size(), rows.get(0).length());
    for (int row = 0; row < grid.rows(); row++) {
      for (int col = 0; col < grid.cols(); col++) {
        grid.set(row, col, alphabet.code(rows.get(row).charAt(col)));
      }
    }
    return grid;
  }

  public static List<String> rows(Grid grid) {
    return IntStream.range(0, grid.rows()).mapToObj(grid::text).toList();
  }

  /** Each cell is drawn from {@code symbols}, where a symbol may stand several times. */
  public static List<String> random(Random random, String symbols, int rows, int cols) {
    List<String> board = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      StringBuilder text = new StringBuilder();
      random.ints(cols, 0, symbols.length()).forEach(i -> text.append(symbols.charAt(i)));
      board.add(text.toString());
    }
    return board;
  }

  /** The board of a given number among all those of its size. */
  public static List<String> numbered(int number, String symbols, int rows, int cols) {
    StringBuilder cells = new StringBuilder();
    for (int rest = number; cells.length() < rows * cols; rest /= symbols.length()) {
      cells.append(symbols.charAt(rest % symbols.length()));
    }
    return IntStream.range(0, rows)
        .mapToObj(row -> cells.substring(row * cols, (row + 1) * cols))
        .toList();
  }

  public static List<Position> cells(Trail trail) {
    List<Position> cells = new ArrayList<>();
    trail.forEachCell(cells::add);
    return cells;
  }
}
