package solve.input.rows;

import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** Checks each grid of rows against the lines above and below it, so that no row is passed over. */
public final class Neighbours {
  private final ReadOptions options;

  // The nearest line with text is in one of these, unless it was plainly data.
  private SuspectRow lineAbove;
  private ScannedGrid gridAbove;

  private boolean gridAboveFillsSize;
  private boolean emptyLineAbove;

  /** The latest rows with no size, until an empty line, data or a fence has ended them. */
  private PendingPuzzle lastUnsizedGrid;

  public Neighbours(ReadOptions options) {
    this.options = options;
  }

  /** Takes a line that is plainly data, such as a size or a list. Nothing touches across it. */
  public void takeData() {
    lineAbove = null;
    gridAbove = null;
    lastUnsizedGrid = null;
  }

  public void takeEmptyLine() {
    if (options.batch() || (gridAbove != null && gridAboveFillsSize)) {
      takeData();
    }
    lastUnsizedGrid = null;
    emptyLineAbove = true;
  }

  /** Takes rows, with the number of rows that was declared for them. */
  public void takeGrid(ScannedGrid grid, long rowsDue) {
    boolean unsized = rowsDue == RowReader.NO_SIZE;
    if (unsized && lineAbove != null) {
      lineAbove.checkBeside(grid, touches(grid));
    }
    if (unsized && lastUnsizedGrid != null) {
      String message =
          "these rows follow those of line %s with no empty line; remove any text between rows if"
              + " they are one grid, or pass --batch, with an empty line between grids";
      throw lastUnsizedGrid.refuse(
          grid.puzzle().place.error(message.formatted(lastUnsizedGrid.place.line())));
    }
    lineAbove = null;
    gridAbove = grid;
    gridAboveFillsSize = rowsDue == grid.puzzle().grid.rows();
    emptyLineAbove = false;
    lastUnsizedGrid = unsized ? grid.puzzle() : null;
  }

  /** Takes any other line. If it is refused, so are the rows above it. */
  public void takeWords(String text, Place place, boolean hasNamedNumber) {
    lineAbove = new SuspectRow(text, place, options);
    try {
      if (gridAbove != null && gridAboveFillsSize) {
        lineAbove.checkBelowFullGrid(gridAbove);
      } else if (gridAbove != null) {
        lineAbove.checkBeside(gridAbove, touches(gridAbove));
      }
    } catch (ParseError error) {
      throw gridAbove.puzzle().refuse(error);
    }
    gridAbove = null;
    emptyLineAbove = false;
    if (hasNamedNumber || lineAbove.isFence()) {
      lastUnsizedGrid = null;
    }
    if (!hasNamedNumber) {
      lineAbove.checkAlone();
    }
  }

  /** Takes a line that could not be parsed, and so may be one more row. */
  public void takeError(ParseError error) {
    if (gridAbove != null && !gridAboveFillsSize) {
      gridAbove.puzzle().refuse(error);
    }
  }

  /** An empty line parts nothing from rows that have such lines between them, or may have. */
  private boolean touches(ScannedGrid grid) {
    return !emptyLineAbove || grid.doubleSpaced() || grid.puzzle().grid.rows() == 1;
  }
}
