package solve.grid;

import static java.nio.charset.StandardCharsets.US_ASCII;

/**
 * A board of either puzzle, as bit planes in one {@code int[]}.
 *
 * <p>A <i>word</i> is 32 neighbouring cells of one row, the leftmost in bit 0. Its planes lie side
 * by side, so that a cell costs one cache line. Words are numbered down each <i>strip</i> of 32
 * columns, so that a step up or down stays as near in memory as most steps sideways:
 *
 * <pre>
 *             columns 0-31   32-63
 *   row 0          0           3
 *   row 1          1           4
 *   (spare)        2           5      a blank word keeps one strip from running into the next
 * </pre>
 *
 * Other packages see words only as numbers to step between, or use {@link CellSet} and {@link
 * GoalCursor}.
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
    this(alphabet, rows, cols, new int[(rows + 1) * strips(cols) * alphabet.planes()]);
  }

  Grid(Alphabet alphabet, int rows, int cols, int[] bits) {
    this.alphabet = alphabet;
    this.rows = rows;
    this.cols = cols;
    this.stride = rows + 1;
    this.planes = alphabet.planes();
    this.bits = bits;
  }

  /** Whether a board of this size is within the limits. */
  public static boolean fits(long rows, long cols) {
    return rows <= MAX_SIDE && cols <= MAX_SIDE && rows * cols <= MAX_CELLS;
  }

  static int strips(int cols) {
    return (cols + 31) >>> 5;
  }

  /** What to add to the number of a word for that of its neighbour, which may be off the board. */
  public int wordStep(Direction direction) {
    return direction.rowStep() + direction.colStep() * stride;
  }

  int stride() {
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

  public Size size() {
    return new Size(rows, cols);
  }

  public int cells() {
    return rows * cols;
  }

  public int words() {
    return strips(cols) * stride;
  }

  /** The word that holds a cell. */
  int word(int row, int col) {
    return (col >>> 5) * stride + row;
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

  /** The first word from {@code from} on that has a hole or an exit, or else {@link #words}. */
  public int nextGoals(int from) {
    int first = from * planes;
    while (first < bits.length
        && (bits[first] & ~bits[first + 1] & ~bits[first + planes - 1]) == 0) {
      first += planes;
    }
    return first / planes;
  }

  /** The number of holes or exits. */
  public int countGoals() {
    return countGoals(MAX_CELLS);
  }

  /** Counts holes or exits, and may stop early once the count has reached {@code enough}. */
  public int countGoals(int enough) {
    int count = 0;
    for (int word = nextGoals(0); word < words() && count < enough; word = nextGoals(word + 1)) {
      count += Integer.bitCount(goals(word));
    }
    return count;
  }

  public boolean contains(int row, int col) {
    // One test and not four: compiled code is thrown away when it first meets an unseen edge.
    return (row | col | (rows - 1 - row) | (cols - 1 - col)) >= 0;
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

  public int get(int row, int col) {
    int first = word(row, col) * planes;
    int last = planes - 1;
    return (bits[first] >>> col & 1)
        | (bits[first + 1] >>> col & 1) << 1
        | (bits[first + last] >>> col & 1) << last;
  }

  public int get(Position cell) {
    return get(cell.row(), cell.col());
  }

  public void set(int row, int col, int code) {
    int first = word(row, col) * planes;
    for (int plane = 0; plane < planes; plane++) {
      bits[first + plane] = (bits[first + plane] & ~(1 << col)) | (code >> plane & 1) << col;
    }
  }

  public void set(Position cell, int code) {
    set(cell.row(), cell.col(), code);
  }

  /** Fills a row from one of the same length. */
  public void set(int row, Row cells) {
    int[] words = cells.words();
    int to = row * planes;
    for (int from = 0; to < bits.length; from += planes) {
      for (int plane = 0; plane < planes; plane++) {
        bits[to + plane] = words[from + plane];
      }
      to += stride * planes;
    }
  }

  /** One row, in upper-case symbols. */
  public String text(int row) {
    return new String(ascii(row), US_ASCII);
  }

  /** One row, as the bytes of its upper-case symbols. */
  public byte[] ascii(int row) {
    byte[] text = new byte[cols];
    for (int col = 0; col < cols; col += Integer.SIZE) {
      unpack(word(row, col), text, col, Math.min(cols, col + Integer.SIZE));
    }
    return text;
  }

  private void unpack(int word, byte[] text, int from, int to) {
    byte[] symbols = alphabet.ascii;
    int low = plane(word, 0);
    int middle = plane(word, 1);
    int high = planes == 3 ? plane(word, 2) : 0;
    for (int col = from; col < to; col++) {
      text[col] = symbols[(low >>> col & 1) | (middle >>> col & 1) << 1 | (high >>> col & 1) << 2];
    }
  }
}
