package solve.grid;

/**
 * A board of either puzzle, as bit planes in one {@code int[]}.
 *
 * <p>A <i>word</i> is 32 neighbouring cells of one row, the leftmost in bit 0. Its planes lie side
 * by side, so that a cell costs one cache line:
 *
 * <pre>
 *   bits = [word 0: plane 0, plane 1, plane 2][word 1: plane 0, plane 1, plane 2] ...
 * </pre>
 *
 * Every row ends in at least one unused blank cell, so a shift never joins two rows.
 */
public final class Grid {
  public static final int MAX_SIDE = 1_000_000;
  public static final int MAX_CELLS = 1_000_000_000;

  private final Alphabet alphabet;
  private final int rows;
  private final int cols;
  private final int stride;
  private final int planes;
  private final int[] bits;

  /** A blank grid. */
  public Grid(Alphabet alphabet, int rows, int cols) {
    this(alphabet, rows, cols, new int[rows * stride(cols) * alphabet.planes()]);
  }

  Grid(Alphabet alphabet, int rows, int cols, int[] bits) {
    this.alphabet = alphabet;
    this.rows = rows;
    this.cols = cols;
    this.stride = stride(cols);
    this.planes = alphabet.planes();
    this.bits = bits;
  }

  /** Whether a board of this size is within the limits. */
  public static boolean fits(long rows, long cols) {
    return rows <= MAX_SIDE && cols <= MAX_SIDE && rows * cols <= MAX_CELLS;
  }

  static int stride(int cols) {
    return (cols >>> 5) + 1;
  }

  /** Words per row. */
  public int stride() {
    return stride;
  }

  public Alphabet alphabet() {
    return alphabet;
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  public int cells() {
    return rows * cols;
  }

  public int words() {
    return rows * stride;
  }

  /** Bit {@code plane} of the codes of a word's 32 cells. */
  public int plane(int word, int plane) {
    return bits[word * planes + plane];
  }

  /** The cells of a word that hold a hole or an exit. */
  public int goals(int word) {
    int first = word * planes;
    return bits[first] & ~bits[first + 1] & ~bits[first + planes - 1];
  }

  /** The number of holes or exits. */
  public int countGoals() {
    int count = 0;
    for (int word = 0; word < words(); word++) {
      count += Integer.bitCount(goals(word));
    }
    return count;
  }

  public boolean contains(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  public boolean contains(Position cell) {
    return contains(cell.row(), cell.col());
  }

  /** A cell's number in reading order. */
  public int index(Position cell) {
    return cell.row() * cols + cell.col();
  }

  public Position position(int index) {
    return new Position(index / cols, index % cols);
  }

  /** The cell at one bit of a word. */
  public Position position(int word, int bit) {
    return new Position(word / stride, word % stride * Integer.SIZE + bit);
  }

  public int get(int row, int col) {
    int first = (row * stride + (col >>> 5)) * planes;
    int code = (bits[first] >>> col & 1) | (bits[first + 1] >>> col & 1) << 1;
    return planes == 2 ? code : code | (bits[first + 2] >>> col & 1) << 2;
  }

  public int get(Position cell) {
    return get(cell.row(), cell.col());
  }

  public void set(int row, int col, int code) {
    int first = (row * stride + (col >>> 5)) * planes;
    for (int plane = 0; plane < planes; plane++) {
      bits[first + plane] = (bits[first + plane] & ~(1 << col)) | (code >> plane & 1) << col;
    }
  }

  public void set(Position cell, int code) {
    set(cell.row(), cell.col(), code);
  }

  /** One row, in upper-case symbols. */
  public String text(int row) {
    char[] symbols = new char[cols];
    for (int col = 0; col < cols; col++) {
      symbols[col] = alphabet.symbol(get(row, col));
    }
    return new String(symbols);
  }
}
