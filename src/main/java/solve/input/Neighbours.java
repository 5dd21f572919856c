package solve.input;

import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.rows.RowReader;
import solve.input.rows.ScannedGrid;
import solve.input.rows.SuspectRow;
import solve.input.source.ParseError;
import solve.input.text.Line;
import solve.input.text.Line.Feature;

/**
 * Checks the lines above and below rows, and lines that touch each other, so that no row is
 * skipped.
 */
final class Neighbours {
  private final ReadOptions options;

  // The nearest non-empty line above is a skipped line or a grid. Both are null after data.
  private SuspectRow lineAbove;
  private ScannedGrid gridAbove;

  private boolean gridAboveHasSize;
  private boolean gridAboveFillsSize;
  private boolean emptyLineAbove;

  /** The line right above. Null if that line is empty, or has a grid or a label. */
  private Line previous;

  /** Whether the lines since the latest empty line or data stand under a name like "Expected:". */
  private boolean inExpectedAnswer;

  /** The latest rows with no size. Null once an empty line, data or a fence has ended them. */
  private PendingPuzzle lastUnsizedGrid;

  Neighbours(ReadOptions options) {
    this.options = options;
  }

  /** Forgets the lines above. After data, such as a size or a list, they touch nothing. */
  void clear() {
    lineAbove = null;
    gridAbove = null;
    lastUnsizedGrid = null;
    previous = null;
    inExpectedAnswer = false;
  }

  void onEmptyLine() {
    if (options.batch() || (gridAbove != null && gridAboveFillsSize)) {
      clear();
    }
    lastUnsizedGrid = null;
    previous = null;
    emptyLineAbove = true;
    inExpectedAnswer = false;
  }

  /** Receives rows or a table, with the number of rows that was declared for the grid. */
  void onGrid(ScannedGrid grid, long declaredRows) {
    boolean unsized = declaredRows == RowReader.NO_SIZE;
    if (unsized && lineAbove != null) {
      checkBeside(lineAbove, grid);
    }
    if (unsized && lastUnsizedGrid != null) {
      String message =
          "these rows follow those of line %s with no empty line; remove any text between rows if"
              + " they are one grid, or pass --batch, with an empty line between grids";
      throw lastUnsizedGrid.deferError(
          grid.puzzle().place.error(message.formatted(lastUnsizedGrid.place.line())));
    }
    lineAbove = null;
    previous = null;
    gridAbove = grid;
    gridAboveHasSize = !unsized;
    gridAboveFillsSize = declaredRows == grid.puzzle().grid.rows();
    emptyLineAbove = false;
    lastUnsizedGrid = unsized ? grid.puzzle() : null;
  }

  /** Receives any other line. If the line could be a row of the grid above, both are refused. */
  void onLine(Line line, boolean inExample) {
    boolean numbers = hasNumbers(line);
    boolean data = numbers || line.has(Feature.BRACKETED_GRID);
    try {
      if (touchesLastRow() && !(numbers && line.numbers().size() == 1)) {
        checkBelowLastRow(line, inExample);
      } else if (gridAbove != null && !data) {
        checkBelowGrid(line);
      }
    } catch (ParseError error) {
      throw gridAbove.puzzle().deferError(error);
    }
    Line touched = inExpectedAnswer ? null : previous;
    if (data) {
      clear();
    } else {
      onWords(line);
    }
    previous = line.has(Feature.BRACKETED_GRID) || line.has(Feature.INPUT_LABEL) ? null : line;
    if (touched != null && previous != null && (isSkipped(touched) || isSkipped(line))) {
      suspect(touched).checkAbove(suspect(line));
    }
  }

  private static boolean hasNumbers(Line line) {
    // A zero may be a mistyped hole.
    return !line.numbers().isEmpty() && line.numbers().get(0).value() > 0;
  }

  private static boolean isSkipped(Line line) {
    return line.items().isEmpty() && !hasNumbers(line);
  }

  private void onWords(Line line) {
    inExpectedAnswer |= line.has(Feature.ANSWER_BELOW);
    lineAbove = suspect(line);
    gridAbove = null;
    emptyLineAbove = false;
    boolean hasNamedNumber = !line.items().isEmpty();
    if (hasNamedNumber || lineAbove.isFence()) {
      lastUnsizedGrid = null;
    }
    if (!hasNamedNumber) {
      lineAbove.checkAlone();
    }
  }

  /** Whether the next line stands where another row could, under rows with no size. */
  private boolean touchesLastRow() {
    return gridAbove != null
        && !gridAboveHasSize
        && !gridAbove.closed()
        && (!emptyLineAbove || gridAbove.doubleSpaced());
  }

  private void checkBelowLastRow(Line line, boolean inExample) {
    SuspectRow below = suspect(line);
    boolean label = line.has(Feature.INPUT_LABEL) || line.has(Feature.EXAMPLE_END);
    if (label || (inExample && below.isHeadingOrSentence())) {
      below.checkTouching(gridAbove);
    } else {
      below.checkBelowLastRow(gridAbove, line.has(Feature.ASSIGNMENT) && !line.has(Feature.WORDS));
    }
  }

  private void checkBelowGrid(Line line) {
    if (gridAboveFillsSize) {
      suspect(line).checkBelowFullGrid(gridAbove);
    } else {
      checkBeside(suspect(line), gridAbove);
    }
  }

  private SuspectRow suspect(Line line) {
    return new SuspectRow(line.text(), line.place(), options);
  }

  /** Receives the error of a line that could not be parsed. That line may be one more row. */
  void onError(ParseError error) {
    if (gridAbove != null && !gridAboveFillsSize) {
      gridAbove.puzzle().deferError(error);
    }
  }

  /**
   * Checks a line above or below rows. An empty line between them does not count if the rows are
   * double-spaced, or could be because there is only one.
   */
  private void checkBeside(SuspectRow line, ScannedGrid grid) {
    if (!emptyLineAbove || grid.doubleSpaced() || grid.puzzle().grid.rows() == 1) {
      line.checkTouching(grid);
    } else {
      line.checkBeyondEmptyLine(grid);
    }
  }
}
