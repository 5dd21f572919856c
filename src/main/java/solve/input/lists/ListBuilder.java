package solve.input.lists;

import java.io.IOException;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.grid.Row;
import solve.input.model.ParseErrors;
import solve.input.model.Value;
import solve.input.model.Value.StringList;
import solve.input.source.ParseError;
import solve.input.source.Place;

/**
 * Packs the items of a bracket as rows or as single cells while they are read. The first item that
 * does not fit is kept as an error. That error counts only if the list looks like a grid.
 */
final class ListBuilder {
  private final Alphabet alphabet;

  /** The items so far while all are single cells; else null. */
  private Row cells;

  /** Whether any row is mostly cells, so that the list is meant as a grid. */
  private boolean looksLikeGrid;

  private GridBuilder rows;
  private ParseError error;
  private boolean hasStrings;

  /** The first item that is neither a string nor a list of strings, or null. */
  private Place other;

  private Place flatList;

  ListBuilder(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  boolean looksLikeGrid() {
    return looksLikeGrid;
  }

  /** Uses the fast path for further items that are written like the string just added. */
  boolean addMore(StringScanner string) throws IOException {
    if (!looksLikeGrid || error != null) {
      return false;
    }
    return cells == null ? string.readMoreRows(rows) : string.readMoreCells(cells);
  }

  void addString(StringScanner string) {
    hasStrings = true;
    looksLikeGrid = looksLikeGrid || string.looksLikeRow();
    if (error != null) {
      return;
    }
    Row row = string.row;
    if (!string.isCells()) {
      error = string.error();
    } else if (row.length() > 1 || rows != null) {
      addRow(row, string.place());
    } else {
      if (cells == null) {
        cells = new Row(alphabet);
      }
      cells.append(row.get(0));
      if (cells.length() > Grid.MAX_SIDE) {
        throw ParseErrors.pastLimit(string.place(), "this list");
      }
    }
  }

  /** Adds a flat list of cells as a row. */
  void addCells(StringList list) {
    hasStrings = true;
    looksLikeGrid |= list.looksLikeGrid();
    if (flatList == null) {
      flatList = list.place();
    }
    if (error == null) {
      addRow(list.cells(), list.place());
    }
  }

  /** Adds an inner list whose strings are not cells. */
  void addInvalidList(ParseError why) {
    hasStrings = true;
    error = ParseError.first(error, why);
  }

  void addOther(Place place) {
    if (other == null) {
      other = place;
    }
  }

  private void addRow(Row row, Place place) {
    int width = cells != null ? 1 : rows != null ? rows.cols() : row.length();
    if (row.length() != width || cells != null) {
      error =
          row.length() == width
              ? notRow(place)
              : ParseErrors.ragged(place, row.length(), width, "");
      return;
    }
    if (rows == null) {
      rows = new GridBuilder(alphabet, width);
    }
    if (!Grid.fits(rows.rows() + 1L, width)) {
      throw ParseErrors.pastLimit(place, "this row");
    }
    rows.add(row);
  }

  /**
   * Builds the list. Returns null if the bracket has no strings, or is a record with other values.
   */
  Value build(Place place, long endLine) {
    if (!hasStrings || (other != null && !looksLikeGrid && flatList == null)) {
      return null;
    }
    if (other != null) {
      boolean oneRow = flatList != null && rows != null && rows.rows() == 1;
      error = ParseError.first(error, oneRow ? rowOrColumn(flatList) : notRow(other));
    }
    if (error == null) {
      return new StringList(
          place, endLine, looksLikeGrid, cells, rows == null ? null : rows.build());
    }
    if (looksLikeGrid) {
      throw error;
    }
    return new Value.Gridless(error);
  }

  private static ParseError notRow(Place place) {
    return place.error(
        "this item is not a row, but others in its list are; make each a quoted row,"
            + " or a bracket of quoted cells");
  }

  static ParseError rowOrColumn(Place place) {
    return place.error(
        "this flat list of single cells could be a row or a column, or the rows of one grid may"
            + " stand apart; write the grid as one list of rows, or remove the list");
  }
}
