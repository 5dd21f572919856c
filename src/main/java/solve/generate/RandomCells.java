package solve.generate;

import java.util.function.IntUnaryOperator;
import solve.grid.Grid;
import solve.grid.Row;

/** Fills a board at random. Rows are packed as text is, which is quicker than cell by cell. */
final class RandomCells {
  private final Grid grid;
  private final IntUnaryOperator cellOfRoll;

  /** Per roll: its cell's symbol, or 0 until that roll has come up. A look-up beats a branch. */
  private final byte[] symbols;

  /** Each cell is what {@code cellOfRoll} gives for a number below {@code rolls}. */
  RandomCells(Grid grid, int rolls, IntUnaryOperator cellOfRoll) {
    this.grid = grid;
    this.cellOfRoll = cellOfRoll;
    symbols = new byte[rolls];
  }

  /** Rolls once for each cell, in reading order. */
  void fill(SeededRandom random) {
    byte[] text = new byte[grid.cols() + Row.SLACK];
    Row cells = new Row(grid.alphabet());
    for (int row = 0; row < grid.rows(); row++) {
      rollRow(text, random);
      cells.set(text, 0, grid.cols());
      grid.set(row, cells);
    }
  }

  private void rollRow(byte[] text, SeededRandom random) {
    for (int col = 0; col < grid.cols(); col++) {
      int roll = random.below(symbols.length);
      if (symbols[roll] == 0) {
        symbols[roll] = (byte) grid.alphabet().symbol(cellOfRoll.applyAsInt(roll));
      }
      text[col] = symbols[roll];
    }
  }
}
