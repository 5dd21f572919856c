package solve.input.model;

import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.input.source.ParseError;
import solve.input.source.Place;

/** A grid that has been read, with the numbers found for it so far. */
public final class PendingPuzzle {
  /** How the grid was written. */
  public enum Form {
    ROWS,
    LIST,
    /** A list within an outer bracket, such as a JSON object, which may also hold its numbers. */
    RECORD,
    CALL
  }

  /** The state of the variable that the grid was assigned to. */
  public enum Name {
    /** The grid has no variable, or the variable has been assigned again. */
    NONE,
    /** A later line could still change the grid or pass it to a call. */
    BOUND,
    /** The grid was passed to a call, so it is not a puzzle by itself. */
    CALLED
  }

  public final Grid grid;
  public final Place place;

  /** The last line of the grid. */
  public final long endLine;

  public final GridNumbers numbers = new GridNumbers();
  private Form form;
  private Name name = Name.NONE;

  /** Why the puzzle cannot be answered, or null. A call may still use its grid. */
  private ParseError deferredError;

  public PendingPuzzle(Grid grid, Place place, long endLine, Form form) {
    this.grid = grid;
    this.place = place;
    this.endLine = endLine;
    this.form = form;
  }

  public Form form() {
    return form;
  }

  public Name name() {
    return name;
  }

  /** Puts the grid in a record, which supplies the numbers that the grid lacks. */
  public void joinRecord(GridNumbers ofRecord) {
    numbers.fillFrom(ofRecord);
    form = Form.RECORD;
  }

  /** Sets the state of the variable. CALLED is final. */
  public void setName(Name state) {
    if (name != Name.CALLED) {
      name = state;
    }
  }

  /** Stores an error for {@link #toPuzzle} to throw, and returns that error. */
  public ParseError deferError(ParseError error) {
    deferredError = error;
    return error;
  }

  /** Checks the grid against its numbers, and returns the finished puzzle. */
  public Puzzle toPuzzle(ReadOptions options) {
    if (deferredError != null) {
      throw deferredError;
    }
    checkSize(numbers.get(Role.ROWS), "row", grid.rows());
    checkSize(numbers.get(Role.COLS), "column", grid.cols());
    ParseError numError = numError(options);
    if (numError != null) {
      throw numError;
    }
    Numeral num = numbers.get(Role.NUM);
    boolean fromText = options.readsNumFromText() && num != null;
    return new Puzzle(grid, fromText ? num.value() : options.num().orElse(Puzzle.NO_NUM));
  }

  /** The error of a num that is missing or invalid, or null. */
  public ParseError numError(ReadOptions options) {
    Numeral num = numbers.get(Role.NUM);
    if (!options.readsNumFromText()
        || (num == null && options.numUse() == ReadOptions.Num.OPTIONAL)) {
      return null;
    }
    if (num == null) {
      return place.error("this plate has no num; pass --num N, or write num = N above it");
    }
    return num.isValid() ? null : notOneNumber(num, "num", ", or pass --num N");
  }

  private static void checkSize(Numeral declared, String unit, int actual) {
    if (declared != null && declared.value() != actual) {
      throw declared.isValid()
          ? ParseErrors.wrongSize(declared.place(), declared.value(), unit, actual)
          : notOneNumber(declared, "the number of " + unit + "s", "");
    }
  }

  private static ParseError notOneNumber(Numeral found, String what, String otherwise) {
    return found
        .place()
        .error(
            "found %s for %s; write one number from 0 to %s in plain digits%s"
                .formatted(ParseErrors.quoted(found.text()), what, Long.MAX_VALUE, otherwise));
  }
}
