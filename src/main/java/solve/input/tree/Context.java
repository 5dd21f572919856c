package solve.input.tree;

import solve.grid.Grid;

/**
 * All that a passage knows of the text before it.
 *
 * @param grid that of the latest puzzle, or null
 * @param inRows whether that was written as rows
 * @param comments whether the text is the comments of another
 */
public record Context(Grid grid, boolean inRows, boolean comments) {
  public static final Context START = new Context(null, false, false);
  public static final Context COMMENTS = new Context(null, false, true);

  public boolean hasPuzzle() {
    return grid != null;
  }
}
