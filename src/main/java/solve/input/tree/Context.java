package solve.input.tree;

import solve.grid.Grid;

/**
 * All that a passage knows of the text before it.
 *
 * @param grid that of the latest puzzle, or null
 * @param inRows whether that was written as rows
 * @param comments whether the text is the comments of another
 * @param released what was let go of, if the text is long
 */
public record Context(Grid grid, boolean inRows, boolean comments, Released released) {
  public static final Context START = new Context(null, false, false, Released.NOTHING);
  public static final Context COMMENTS = new Context(null, false, true, Released.NOTHING);

  public boolean hasPuzzle() {
    return grid != null;
  }

  public Context after(Grid latest, boolean latestInRows) {
    return new Context(latest, latestInRows, comments, released);
  }

  public Context releasing(Released more) {
    return new Context(grid, inRows, comments, released.and(more));
  }
}
