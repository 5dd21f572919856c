package solve.input.scan;

import solve.grid.Grid;

/**
 * Lines of cells, packed.
 *
 * @param firstLine that of the first row, under any frame and labels
 * @param endLine that of the last row, or of the frame under it
 * @param trailing whether each has a separator after its last cell
 */
public record Rows(
    Grid grid, long firstLine, long endLine, Layout layout, Spelling spelling, boolean trailing) {
  public enum Layout {
    BARE,
    /** Each behind a {@code >}. */
    QUOTED,
    TABLE
  }

  /** How short rows use letter case, by which a title is told from a row. */
  public enum Spelling {
    CAPITALS,
    LOWER_CASE,
    /** One line that is a word in small letters, as "door" is. */
    WORD,
    /** One line that is a word with a capital, as "Door" is. */
    TITLE
  }

  /** Whether they can be more of the same grid. A table is whole as it is. */
  public boolean mayContinue(Rows above) {
    return layout == above.layout && layout != Layout.TABLE;
  }
}
