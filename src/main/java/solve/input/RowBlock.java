package solve.input;

import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.grid.Row;
import solve.grid.Words;
import solve.input.Declared.Name;
import solve.input.Outbox.Draft;

/** A grid being read a row per line, and the rules on what may stand between its rows. */
final class RowBlock {
  private final Place start;
  private final Declared declared;
  private final long declaredRows;
  private final GridBuilder builder;

  /** The first empty line, and the first text, since the last row. */
  private Place gap;

  private Line text;

  private Place firstGap;
  private int gaps;

  // The first and the last row, if they read as words, and how many other rows have lower case.
  private Line firstWord;
  private Line lastWord;
  private int lowerCaseRows;

  RowBlock(Alphabet alphabet, int cols, Place start, Declared declared) {
    declared.checkLimits();
    declared.checkSize(Name.COLS, cols);
    this.start = start;
    this.declared = declared;
    this.declaredRows = declared.size(Name.ROWS);
    this.builder = new GridBuilder(alphabet, cols);
  }

  int cols() {
    return builder.cols();
  }

  boolean isSized() {
    return declaredRows >= 0;
  }

  /** Whether it has all the rows that its header declares. */
  boolean isFull() {
    return builder.rows() == declaredRows;
  }

  /** Whether the latest line that is not empty was a row. */
  boolean endsInRow() {
    return text == null;
  }

  void addEmptyLine(Place place) {
    gap = gap == null ? place : gap;
  }

  void addText(Line line) {
    text = text == null ? line : text;
  }

  /** Adds a row that was read by the short cut, and so is no word. */
  void add(Row row, Place place) {
    check(row, place);
    builder.add(row);
    if (lastWord != null) {
      lastWord = null;
      lowerCaseRows++;
    }
  }

  void add(Row row, Line line) {
    add(row, line.place());
    if (!line.isWord()) {
      lowerCaseRows += line.hasLowerCase() ? 1 : 0;
    } else if (builder.rows() == 1) {
      firstWord = line;
    } else {
      lastWord = line;
    }
  }

  private void check(Row row, Place place) {
    if (isFull()) {
      throw place.error(
          "found a row after the "
              + Words.count(declaredRows, "row")
              + " that line "
              + declared.get(Name.ROWS).place().line()
              + " declares; correct the size, or give the next grid a size of its own");
    }
    if (!isSized() && text != null) {
      throw text.place()
          .error(
              "found "
                  + text.quoted()
                  + " between rows; remove it if they are one grid,"
                  + " or pass --batch, with an empty line between grids");
    }
    if (!isSized() && gap != null) {
      firstGap = gaps++ == 0 ? gap : firstGap;
    }
    // Empty lines stand between all rows or none.
    if (gaps > 0 && (gaps < builder.rows() || row.length() != cols())) {
      throw firstGap.error(
          "found an empty line between rows; remove it if they are one grid,"
              + " or pass --batch if it ends a grid");
    }
    if (row.length() != cols()) {
      boolean title = builder.rows() == 1 && !isSized();
      throw Faults.ragged(
          place, row.length(), cols(), title ? ", or remove the first if it is a title" : "");
    }
    if (!Grid.fits(builder.rows() + 1L, cols())) {
      throw Faults.pastLimit(place, "this row");
    }
    gap = null;
    text = null;
  }

  Draft finish() {
    declared.checkSize(Name.ROWS, builder.rows());
    Grid grid = builder.build();
    Line word =
        firstWord != null && !(lastWord != null && lastWord.isProse()) ? firstWord : lastWord;
    if (!isSized() && word != null && (word.isProse() || restIsUpperCase(grid))) {
      throw word.doubt();
    }
    return new Draft(grid, start, declared);
  }

  /** Whether the rows that are not words have letters, all of them capitals. */
  private boolean restIsUpperCase(Grid grid) {
    int end = grid.rows() - (lastWord == null ? 0 : 1);
    for (int row = firstWord == null ? 0 : 1; row < end && lowerCaseRows == 0; row++) {
      if (!grid.text(row).replace(".", "").isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
