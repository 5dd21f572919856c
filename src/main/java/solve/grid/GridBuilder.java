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
  private static final int FIRST_CHUNK_WORDS = 16;

  /** Just under 4 MB, which is large enough that the collector leaves a chunk where it is. */
  private static final int MAX_CHUNK_INTS = (1 << 20) - 16;

  private final Alphabet alphabet;
  private final int cols;
  private final int planes;
  private final int strips;

  /** Each is a band of rows, laid out strip by strip as the grid is. */
  private final List<int[]> chunks = new ArrayList<>();

  private int[] chunk = {};

  /** The ints of one strip in the last chunk, and how many of them are filled. */
  private int stripInts;

  private int used;
  private int rows;

  public GridBuilder(Alphabet alphabet, int cols) {
    this.alphabet = alphabet;
    this.cols = cols;
    this.planes = alphabet.planes();
    this.strips = Grid.strips(cols);
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  /** Copies a row, which must be {@link #cols} cells long. */
  public void add(Row row) {
    if (used == stripInts) {
      int mostRows = Math.max(1, MAX_CHUNK_INTS / (strips * planes));
      stripInts = Math.min(Math.max(rows, 1 + FIRST_CHUNK_WORDS / strips), mostRows) * planes;
      chunk = new int[stripInts * strips];
      chunks.add(chunk);
      used = 0;
    }
    scatter(row.words());
    used += planes;
    rows++;
  }

  private void scatter(int[] words) {
    int last = planes - 1;
    int from = 0;
    for (int to = used; to < chunk.length; to += stripInts) {
      chunk[to] = words[from];
      chunk[to + 1] = words[from + 1];
      chunk[to + last] = words[from + last];
      from += planes;
    }
  }

  public Grid build() {
    int gridStripInts = (rows + 1) * planes;
    int[] bits = new int[gridStripInts * strips];
    int filled = 0;
    for (int[] part : chunks) {
      int partStripInts = part.length / strips;
      int length = Math.min(partStripInts, rows * planes - filled);
      for (int strip = 0; strip < strips; strip++) {
        System.arraycopy(part, strip * partStripInts, bits, strip * gridStripInts + filled, length);
      }
      filled += length;
    }
    return new Grid(alphabet, rows, cols, bits);
  }
}
