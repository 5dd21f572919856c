package solve.input.model;

import java.util.List;
import solve.grid.Grid;
import solve.grid.Row;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** What the parser keeps of a value: only as much as a puzzle could need. */
public sealed interface Value
    permits Numeral, Value.Plain, Value.StringList, Value.Puzzles, Value.Gridless {
  enum Plain implements Value {
    /** The string that has just been read. */
    STRING,
    EMPTY_LIST,
    /** An array whose records have been handed on one by one. */
    RECORDS,
    OTHER
  }

  /**
   * A bracket of rows: a grid, or else a flat list of single cells.
   *
   * @param looksLikeGrid whether it has a dot or capitals, as a list of words has not
   */
  record StringList(Place place, long endLine, boolean looksLikeGrid, Row cells, Grid grid)
      implements Value {}

  /** A bracket that has grids among its items, at any depth. */
  record Puzzles(List<PendingPuzzle> list) implements Value {}

  /** A bracket with strings or names but no grid. Only as a field beside a grid is it no error. */
  record Gridless(ParseError error) implements Value {}
}
