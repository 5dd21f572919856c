package solve.grid;

/** The size of a board. */
public record Size(int rows, int cols) {
  @Override
  public String toString() {
    return rows + "x" + cols;
  }
}
