package solve.input.scan;

import solve.grid.Row;

/**
 * What a string holds.
 *
 * @param row its cells, or null unless it is all cells
 * @param stray its first character that is no cell, if any
 * @param strayOffset how many characters after the opening quote that stands
 */
public record Quoted(int length, Row row, int stray, int strayOffset) {
  /** How many characters of a string are kept as text. */
  public static final int HEAD = 64;

  public Quoted(Row row) {
    this(row.length(), row, 0, 0);
  }

  public boolean isClean() {
    return row != null;
  }
}
