package solve.input.model;

import java.util.List;
import solve.grid.Grid;
import solve.grid.Row;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** What the parser keeps of a value: only as much as a puzzle could need. */
public sealed interface Value permits Numeral, Value.Plain, Value.StringList, Value.Puzzles {
  enum Plain implements Value {
    /** The string that the {@link StringScanner} has just read. */
    STRING,
    EMPTY_LIST,
    /** An array whose records have been handed on one by one. */
    RECORDS,
    /** An object that has a puzzle's numbers or a grid's name, but no grid. */
    GRIDLESS,
    OTHER
  }

  /**
   * A bracket of strings, or of brackets of strings. One of the last three fields is set.
   *
   * @param likely whether any row is mostly cells, so that it must be a grid
   * @param cells the items of a flat list of single cells
   */
  record StringList(
      Place place, long endLine, boolean likely, Row cells, Grid grid, ParseError error)
      implements Value {}

  /** A bracket that has grids among its items, at any depth. */
  record Puzzles(List<PendingPuzzle> list) implements Value {}
}
