package solve.grid;

/** A cell, counted from 0 at the top left. */
public record Position(int row, int col) {
  public Position step(Direction direction) {
    return new Position(row + direction.rowStep(), col + direction.colStep());
  }

  // A record's own equals and hashCode are made at run time, which a short run has to wait for.

  @Override
  public boolean equals(Object other) {
    return other instanceof Position cell && cell.row == row && cell.col == col;
  }

  @Override
  public int hashCode() {
    return 1_000_003 * row + col;
  }

  @Override
  public String toString() {
    return row + "," + col;
  }
}
