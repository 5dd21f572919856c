package solve.grid;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Some of a grid's cells, at one bit each. They are listed by row, and then by column. */
public final class CellSet implements Iterable<Position> {
  private final Grid grid;

  /** Numbered as the grid's words are. */
  private final int[] words;

  private CellSet(Grid grid) {
    this.grid = grid;
    words = new int[grid.words()];
  }

  public static CellSet all(Grid grid) {
    CellSet all = new CellSet(grid);
    for (int col = 0; col < grid.cols(); col += Integer.SIZE) {
      int cells = -1 >>> Math.max(0, col + Integer.SIZE - grid.cols());
      Arrays.fill(all.words, grid.word(0, col), grid.word(grid.rows(), col), cells);
    }
    return all;
  }

  public CellSet copy() {
    CellSet copy = new CellSet(grid);
    System.arraycopy(words, 0, copy.words, 0, words.length);
    return copy;
  }

  /** Adds a cell, and tells whether it is new. */
  public boolean add(int row, int col) {
    int word = grid.word(row, col);
    int before = words[word];
    words[word] = before | 1 << col;
    return words[word] != before;
  }

  /** The set's own bits, for a solver that works on a word at a time to change in place. */
  public int[] words() {
    return words;
  }

  public int size() {
    int count = 0;
    for (int word : words) {
      count += Integer.bitCount(word);
    }
    return count;
  }

  public boolean contains(Position cell) {
    return (words[grid.word(cell.row(), cell.col())] >>> cell.col() & 1) != 0;
  }

  @Override
  public Iterator<Position> iterator() {
    return new Iterator<>() {
      private int row;

      /** The first column of the word in hand, and its cells that are still to come. */
      private int col;

      private int cells = words[0];

      @Override
      public boolean hasNext() {
        while (cells == 0 && row < grid.rows()) {
          col += Integer.SIZE;
          if (col >= grid.cols()) {
            row++;
            col = 0;
          }
          cells = words[grid.word(row, col)];
        }
        return cells != 0;
      }

      @Override
      public Position next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        int bit = Integer.numberOfTrailingZeros(cells);
        cells &= cells - 1;
        return new Position(row, col + bit);
      }
    };
  }
}
