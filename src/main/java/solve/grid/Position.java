package solve.grid;

/** A cell, counted from 0 at the top left. */
public record Position(int row, int col) {
  public Position step(Direction direction) {
    return new Position(row + direction.rowStep(), col + direction.colStep());
  }

  @Override
  public String toString() {
    return row + "," + col;
  }
}
