package solve.grid;

import java.util.ArrayList;
import java.util.List;

/**
 * Collects rows of one width into a {@link Grid} whose height is not known beforehand.
 *
 * <p>Rows go into chunks that are joined once at the end. That peaks at twice the packed grid,
 * where a doubling array would leave up to four times as much resident.
 */
public final class GridBuilder {
  private static final int FIRST_CHUNK_ROWS = 16;
  private static final int MAX_CHUNK_INTS = 1 << 16;

  private final Alphabet alphabet;
  private final int cols;
  private final int rowInts;
  private final List<int[]> chunks = new ArrayList<>();
  private int[] chunk = {};
  private int used;
  private int rows;

  public GridBuilder(Alphabet alphabet, int cols) {
    this.alphabet = alphabet;
    this.cols = cols;
    this.rowInts = Grid.stride(cols) * alphabet.planes();
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  /** Copies a row, which must be {@link #cols} cells long. */
  public void add(Row row) {
    if (used == chunk.length) {
      int chunkRows = Math.min(Math.max(rows, FIRST_CHUNK_ROWS), MAX_CHUNK_INTS / rowInts + 1);
      chunk = new int[chunkRows * rowInts];
      chunks.add(chunk);
      used = 0;
    }
    System.arraycopy(row.words(), 0, chunk, used, rowInts);
    used += rowInts;
    rows++;
  }

  public Grid build() {
    int[] bits = new int[rows * rowInts];
    int filled = 0;
    for (int[] part : chunks) {
      int length = Math.min(part.length, bits.length - filled);
      System.arraycopy(part, 0, bits, filled, length);
      filled += length;
    }
    return new Grid(alphabet, rows, cols, bits);
  }
}
