package solve.practice;

import solve.grid.Grid;

/**
 * A puzzle to be put to someone's solution.
 *
 * @param num a plate's step limit; 0 for a maze
 */
public record Problem(Grid grid, long num) {
  public Size size() {
    return new Size(grid.rows(), grid.cols());
  }
}
