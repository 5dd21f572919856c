package solve.input;

import java.util.List;
import solve.input.model.GridNumbers;
import solve.input.model.Numeral;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Form;
import solve.input.model.PendingPuzzle.Name;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.rows.RowReader;
import solve.input.source.Place;
import solve.input.text.Line;
import solve.input.text.Line.Feature;
import solve.input.text.Line.GridItem;
import solve.input.text.Line.NamedNumber;

/**
 * Pairs each grid with its size and num. A puzzle is passed on as soon as no later line can change
 * those numbers. Only the latest grid can receive numbers from the lines below it.
 */
final class Pairing {
  /**
   * The state of the latest grid. {@link #add} sets OPEN, and {@link #close} sets one of the
   * others.
   */
  private enum State {
    /** The grid may still receive numbers from the lines below. */
    OPEN,
    /** The grid waits for the next grid or the end of the text, since it may be half of a grid. */
    HELD,
    /** The grid can be answered before the text ends. */
    DONE
  }

  private final ReadOptions options;
  private final PuzzleQueue queue;
  private final Header header;
  private final NumPlacement placement;

  /** The named numbers that wait for the next grid. */
  private GridNumbers nextNumbers = new GridNumbers();

  /** The named num above a run of tuples such as (4, [...]). Each tuple's number must equal it. */
  private Numeral numAboveTuples;

  private PendingPuzzle latest;
  private State state = State.DONE;

  /** Whether the latest grid is rows that have no size, and so must be the only grid. */
  private boolean mustBeAlone;

  /** Whether the latest plate's num came from a lone number, so that a second one conflicts. */
  private boolean loneNum;

  /** Whether only empty lines and numbers have come since the latest grid. */
  private boolean directlyBelow;

  /** Whether words or unknown names have come. They may have given the num, as "steps: 4" does. */
  private boolean afterWords;

  /** The place of a name such as "plate =" that no grid has followed yet, or null. */
  private Place nameWithoutGrid;

  /** The start of a YAML record that has had no grid yet, or null. */
  private Place recordWithoutGrid;

  private boolean recordHasFields;

  Pairing(ReadOptions options, PuzzleEmitter emitter) {
    this.options = options;
    queue = new PuzzleQueue(emitter);
    header = new Header(options);
    placement = new NumPlacement(options);
  }

  boolean hasGrid() {
    return latest != null;
  }

  boolean hasNumbers() {
    return !header.isEmpty() || !nextNumbers.isEmpty();
  }

  /** The number of rows that has been declared for the next grid. */
  long declaredRows() {
    Numeral named = nextNumbers.get(Role.ROWS);
    return header.rows() != RowReader.NO_SIZE || named == null ? header.rows() : named.value();
  }

  /** The number of columns that has been declared, or 0. */
  long declaredCols() {
    Numeral named = nextNumbers.get(Role.COLS);
    return header.cols() != 0 || named == null ? header.cols() : named.value();
  }

  PendingPuzzle firstWideGrid() {
    return queue.firstWideGrid();
  }

  void onLine(Line line) {
    afterWords |= line.has(Feature.WORDS) || line.has(Feature.COMMENT_OR_UNKNOWN_NAME);
    placement.beforeLine(line);
    // The numbers on a grid's own line are not those of the grid above.
    if (line.has(Feature.BRACKETED_GRID) || line.has(Feature.RECORD_START)) {
      close();
    }
    if (line.has(Feature.RECORD_START)) {
      checkNoGridIsMissing();
      recordWithoutGrid = line.place();
      recordHasFields = false;
    }
    recordHasFields |= line.has(Feature.RECORD_FIELD);
    if (line.has(Feature.GRID_NAME)) {
      nameWithoutGrid = line.place();
      // Before any grid, "- plate: the board" is a bullet of a glossary.
      recordHasFields |= line.has(Feature.RECORD_START) && (hasGrid() || !line.has(Feature.WORDS));
    }
    if (!line.numbers().isEmpty()) {
      onUnnamedNumbers(line.numbers());
    } else if (line.items().isEmpty()) {
      onLineWithoutData(line.has(Feature.WORDS));
    }
    for (Line.Item item : line.items()) {
      if (item instanceof NamedNumber named) {
        onNamedNumber(named.role(), named.number());
      } else if (item instanceof GridItem grid) {
        add(grid.puzzle());
      } else if (item instanceof Line.NumberAfterList after) {
        addConflictingNum(after.number());
      }
    }
    placement.afterLine(line);
    if (line.has(Feature.BRACKETED_GRID)
        && hasGrid()
        && latest.form() != Form.LIST
        && hasFinalNum()) {
      close();
    }
    release();
  }

  /** Receives rows, a table, or a record of an array. */
  void onGrid(PendingPuzzle puzzle) {
    placement.beforeGrid();
    add(puzzle);
    if (puzzle.form() != Form.ROWS) {
      close();
    }
    release();
  }

  void onEmptyLine() {
    placement.onEmptyLine();
    closeIfComplete();
    release();
  }

  private void onLineWithoutData(boolean hasWords) {
    if (hasWords && !header.hasSizeLine()) {
      addConflictingNum(header.discard());
    }
    directlyBelow &= !header.isEmpty();
    // Under --batch, rows with no size run to an empty line.
    if (hasGrid() && (latest.form() != Form.ROWS || latest.numbers.get(Role.ROWS) != null)) {
      closeIfComplete();
    }
  }

  private void onUnnamedNumbers(List<Numeral> line) {
    boolean below = state == State.OPEN && directlyBelow && header.isEmpty();
    if (line.size() == 1 && below && lacksNum() && !afterWords && latest.form() != Form.RECORD) {
      latest.numbers.add(Role.NUM, line.get(0));
      loneNum = true;
      return;
    }
    if (!options.readsNumFromText() || (line.size() > 1 && !mustBeAlone)) {
      close();
    }
    addConflictingNum(header.add(line));
  }

  private void onNamedNumber(Role role, Numeral number) {
    if (role == Role.NUM && !options.takesNum()) {
      return;
    }
    boolean forLatest = state == State.OPEN && !hasNumbers() && latest.numbers.get(role) == null;
    (forLatest ? latest.numbers : nextNumbers).add(role, number);
    if (role == Role.NUM && options.readsNumFromText()) {
      placement.onNum(forLatest);
    }
    if (!forLatest && !options.readsNumFromText()) {
      close();
    }
  }

  private void add(PendingPuzzle puzzle) {
    if (puzzle.form() == Form.CALL) {
      queue.startCalls();
    }
    boolean takesNamedNum =
        nextNumbers.get(Role.NUM) != null && puzzle.numbers.get(Role.NUM) == null;
    if (nextNumbers.get(Role.NUM) != null) {
      numAboveTuples = puzzle.numbers.hasUnnamedNum() ? nextNumbers.get(Role.NUM) : null;
    } else if (numAboveTuples != null && puzzle.numbers.hasUnnamedNum()) {
      nextNumbers.add(Role.NUM, numAboveTuples);
    }
    if (!nextNumbers.isEmpty()) {
      puzzle.numbers.fillFrom(nextNumbers);
      nextNumbers = new GridNumbers();
    }
    if (header.isUnusedBy(puzzle)) {
      addConflictingNum(header.discard());
    }
    loneNum = header.giveTo(puzzle);
    boolean noSize =
        puzzle.form() == Form.ROWS && !options.batch() && puzzle.numbers.get(Role.ROWS) == null;
    if (mustBeAlone || (noSize && hasGrid())) {
      String message =
          "this grid follows that of line %s, and %s one has no size; put ROWS COLS above each, or pass --batch, with an empty line between grids";
      throw puzzle.place.error(message.formatted(latest.place.line(), noSize ? "this" : "that"));
    }
    if (hasGrid() && couldBeRow(latest) && couldBeRow(puzzle) && cells(latest) == cells(puzzle)) {
      String message =
          "this list and that of line %s could be two rows of one grid; write them as one list, or pass --batch if they are two grids";
      latest.deferError(latest.place.error(message.formatted(puzzle.place.line())));
    }
    if (options.readsNumFromText()) {
      placement.onPlate(puzzle, takesNamedNum);
    }
    latest = puzzle;
    state = State.OPEN;
    mustBeAlone = noSize;
    directlyBelow = true;
    nameWithoutGrid = null;
    recordWithoutGrid = null;
    queue.add(puzzle);
  }

  /** Whether a puzzle is a list of one row or column, with no numbers. */
  private boolean couldBeRow(PendingPuzzle puzzle) {
    boolean thin = puzzle.grid.rows() == 1 || puzzle.grid.cols() == 1;
    return thin && puzzle.form() == Form.LIST && puzzle.numbers.isEmpty() && !options.batch();
  }

  private static int cells(PendingPuzzle puzzle) {
    return puzzle.grid.rows() * puzzle.grid.cols();
  }

  private boolean lacksNum() {
    return options.readsNumFromText() && latest.numbers.get(Role.NUM) == null;
  }

  /** An unnamed num is not final, since a named num on the next line could contradict it. */
  private boolean hasFinalNum() {
    return !lacksNum() && !(options.readsNumFromText() && latest.numbers.hasUnnamedNum());
  }

  /**
   * Closes the latest grid if it has all its numbers. A plate with another number below it stays
   * open, because that number may be a second num for the same plate.
   */
  private void closeIfComplete() {
    if (state != State.OPEN || latest.name() != Name.NONE || mustBeAlone || lacksNum()) {
      return;
    }
    if (!options.readsNumFromText() || (nextNumbers.get(Role.NUM) == null && header.isEmpty())) {
      close();
    }
  }

  private void close() {
    if (state == State.OPEN) {
      state = mustBeAlone || couldBeRow(latest) ? State.HELD : State.DONE;
    }
  }

  /**
   * Handles a lone number that no grid uses, or null. Right under a plate whose num is also a lone
   * number, either could be the num, so the two must agree.
   */
  private void addConflictingNum(Numeral unused) {
    if (unused != null && loneNum && directlyBelow) {
      addSecondNum(unused);
    }
  }

  /** Gives the latest plate a second num, which is an error unless the two are equal. */
  private void addSecondNum(Numeral second) {
    latest.numbers.add(Role.NUM, second);
    if (state == State.DONE) {
      latest.toPuzzle(options); // The plate is already answered, so check here.
    }
  }

  private void release() {
    if (!placement.holdsEarlierPlates()) {
      boolean settled = state == State.DONE && !placement.holdsLatestPlate();
      queue.release(settled ? null : latest);
    }
  }

  /** Answers the puzzles before an error. The latest grid counts if it is whole and has its num. */
  void releaseBefore(Place error) {
    if (hasGrid() && latest.endLine < error.line() && !lacksNum()) {
      close();
    }
    placement.onError();
    release();
  }

  /** Refuses a puzzle whose grid is missing: numbers with a grid's name, or a record of YAML. */
  private void checkNoGridIsMissing() {
    if (nameWithoutGrid != null && !nextNumbers.isEmpty()) {
      throw ParseErrors.noGrid(nameWithoutGrid);
    }
    if (recordWithoutGrid != null && recordHasFields) {
      throw ParseErrors.noGrid(recordWithoutGrid);
    }
  }

  /** Ends the text, and answers every grid that still waits, whatever its state. */
  void finish() {
    checkNoGridIsMissing();
    addConflictingNum(header.discard());
    Numeral unused = nextNumbers.get(Role.NUM);
    if (unused != null && hasGrid() && !queue.hasCalls()) {
      placement.checkLeftOver(unused);
      if (latest.form() != Form.RECORD || latest.numbers.hasUnnamedNum()) {
        addSecondNum(unused);
      }
    }
    placement.endRun();
    queue.finish();
    header.checkCount();
  }
}
