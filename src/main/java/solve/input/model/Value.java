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
    /** A string. Its text is in the StringScanner until the next string is read. */
    STRING,
    EMPTY_LIST,
    /** An array whose records have already been passed on, one by one. */
    RECORDS,
    OTHER
  }

  /**
   * A list of rows ({@code grid} is set), or a flat list of single cells ({@code cells} is set).
   *
   * @param looksLikeGrid whether a string has a dot or is in capitals, unlike a list of words
   */
  record StringList(Place place, long endLine, boolean looksLikeGrid, Row cells, Grid grid)
      implements Value {}

  /** A bracket that has grids among its items, at any depth. */
  record Puzzles(List<PendingPuzzle> list) implements Value {}

  /**
   * A bracket with strings or names but no grid. It is an error, except as a field beside a grid.
   */
  record Gridless(ParseError error) implements Value {}
}
