package solve.input.rows;

import solve.input.model.PendingPuzzle;

/**
 * Rows or a table, and how the grid was written.
 *
 * @param cellsSeparated whether separators stand between the cells
 * @param doubleSpaced whether empty lines stand between the rows
 * @param closed whether a frame or a bracket closes the grid, so that no row can follow
 * @param couldBeCode whether the rows are in quotes, or are one word such as "do" or "..."
 */
public record ScannedGrid(
    PendingPuzzle puzzle,
    boolean cellsSeparated,
    boolean lowerCase,
    boolean doubleSpaced,
    boolean closed,
    boolean couldBeCode) {
  int width() {
    return puzzle.grid.cols();
  }
}
