package solve.input.scan;

import solve.grid.Grid;

/**
 * Lines of cells, packed.
 *
 * @param trailing whether each has a separator after its last cell
 */
public record Rows(Grid grid, Spelling spelling, boolean trailing) {
  /** How short rows use letter case, by which a title is told from a row. */
  public enum Spelling {
    CAPITALS,
    LOWER_CASE,
    /** One line that is a word in small letters, as "door" is. */
    WORD,
    /** One line that is a word with a capital, as "Door" is. */
    TITLE
  }
}
