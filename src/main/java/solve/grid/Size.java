package solve.grid;

/** The size of a board. */
public record Size(int rows, int cols) {
  public long cells() {
    return (long) rows * cols;
  }

  @Override
  public String toString() {
    return rows + "x" + cols;
  }
}
