package solve.input;

import java.util.List;
import java.util.function.Consumer;
import solve.input.lists.ListBuilder;
import solve.input.model.GridNumbers;
import solve.input.model.Numeral;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Form;
import solve.input.model.PendingPuzzle.Name;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.rows.RowReader;
import solve.input.source.ParseError;
import solve.input.source.Place;
import solve.input.text.Line;
import solve.input.text.Line.Feature;
import solve.input.text.Line.NamedNumber;
import solve.support.Wording;

/**
 * Pairs each grid with its numbers, and hands it on as soon as no later line can change them. Only
 * the latest grid is ever open to the numbers below it.
 */
final class Pairing {
  private final ReadOptions options;
  private final PuzzleQueue queue;
  private final Header header;

  /** The named numbers that wait for the next grid. */
  private GridNumbers next = new GridNumbers();

  private PendingPuzzle latest;
  private boolean open;

  /** Whether the latest grid's num is a lone number, which another lone number puts in doubt. */
  private boolean loneNum;

  /** Whether only empty lines and numbers have come since the latest grid. */
  private boolean directlyBelow;

  /** The rows that have no size, and so must be the only grid; or null. */
  private PendingPuzzle unsized;

  /** The number of puzzles that the text announces, or null. */
  private Numeral count;

  /** Where a grid's name stands that no grid has followed yet, or null. */
  private Place gridDue;

  private long grids;

  Pairing(ReadOptions options, Consumer<PendingPuzzle> sink) {
    this.options = options;
    queue = new PuzzleQueue(sink);
    header = new Header(options);
  }

  boolean hasGrid() {
    return grids > 0;
  }

  boolean hasNumbers() {
    return !header.isEmpty() || !next.isEmpty();
  }

  /** The number of rows that has been declared for the next grid. */
  long rowsDue() {
    long bare = header.rows(!hasGrid());
    Numeral named = next.get(Role.ROWS);
    return bare != RowReader.NO_SIZE || named == null ? bare : named.value();
  }

  /** The same for its columns, or 0. */
  long colsDue() {
    Numeral named = next.get(Role.COLS);
    return named == null ? header.cols() : named.value();
  }

  PendingPuzzle firstWideGrid() {
    return queue.firstWide();
  }

  void take(Line line) {
    boolean hasGrid = false;
    for (Line.Item item : line.items()) {
      hasGrid |= item instanceof Line.GridItem;
    }
    // The numbers on a grid's own line are not those of the grid above.
    open &= !hasGrid && !line.has(Feature.RECORD_START);
    if (line.has(Feature.RECORD_START)) {
      checkNoGridIsDue();
      next = new GridNumbers();
    }
    if (line.has(Feature.GRID_NAME)) {
      gridDue = line.place();
    }
    if (!line.numbers().isEmpty()) {
      takeNumbers(line.numbers());
    }
    if (line.notGrid != null && !header.isEmpty()) {
      throw line.notGrid;
    }
    for (Line.Item item : line.items()) {
      if (item instanceof NamedNumber named) {
        takeNamed(named.role(), named.number());
      } else {
        add(((Line.GridItem) item).puzzle());
      }
    }
    if (hasGrid) {
      directlyBelow = true;
      discard(line.numberAfter == null ? List.of() : List.of(line.numberAfter));
      open &= latest.form() == Form.LIST || lacksNum();
    } else if (line.items().isEmpty() && line.numbers().isEmpty()) {
      takeWords(line.has(Feature.WORDS));
    }
    release();
  }

  /** Takes rows, a table, or a record of an array. */
  void take(PendingPuzzle puzzle) {
    add(puzzle);
    directlyBelow = true;
    open = puzzle.form() == Form.ROWS;
    release();
  }

  void takeEmptyLine() {
    if (open && !(isBareColumn(latest) && !options.batch())) {
      closeIfComplete();
    }
    release();
  }

  private void takeWords(boolean sentence) {
    if (sentence && !header.hasSizeLine()) {
      discard(header.clear());
    }
    directlyBelow &= !header.isEmpty();
    // Under --batch, rows with no size run to an empty line.
    if (open && (latest.form() != Form.ROWS || latest.numbers.get(Role.ROWS) != null)) {
      closeIfComplete();
    }
  }

  /** A plate that is followed by a number stays open until it is known whose number that is. */
  private void closeIfComplete() {
    if (latest.name() == Name.NONE && latest != unsized && !lacksNum()) {
      open = options.needsNum() && (next.get(Role.NUM) != null || !header.isEmpty());
    }
  }

  private boolean lacksNum() {
    return options.needsNum() && latest.numbers.get(Role.NUM) == null;
  }

  private void takeNumbers(List<Numeral> line) {
    if (line.size() == 1 && open && directlyBelow && header.isEmpty() && lacksNum()) {
      latest.numbers.add(Role.NUM, line.get(0));
      loneNum = true;
      return;
    }
    open &= options.needsNum() && (line.size() == 1 || latest == unsized);
    List<Numeral> displaced = header.add(line);
    if (displaced.size() == 1 && !hasGrid() && count == null && displaced.get(0).isValid()) {
      count = displaced.get(0);
    } else {
      discard(displaced);
    }
  }

  /** Checks that bare numbers which no grid takes may be passed over, as expected answers are. */
  private void discard(List<Numeral> numbers) {
    if (numbers.isEmpty()) {
      return;
    }
    Numeral first = numbers.get(0);
    if (options.strict()) {
      throw notPlain(first.place());
    }
    // A plate's answer may be a pair of numbers, and zeros may end a judge's input.
    if (numbers.size() == (options.takesNum() ? 3 : 2) && first.value() > 0) {
      throw first.place().error("found a size with no grid under it; add the rows, or remove it");
    }
    if (numbers.size() == 1 && loneNum && directlyBelow) {
      doubtNum(first);
    }
  }

  /** Gives the latest plate a second num, which is an error unless it is the same. */
  private void doubtNum(Numeral rival) {
    latest.numbers.add(Role.NUM, rival);
    if (!open) {
      latest.toPuzzle(options);
    }
  }

  private void takeNamed(Role role, Numeral number) {
    if (role == Role.NUM && !options.takesNum()) {
      return;
    }
    if (open && next.isEmpty() && header.isEmpty() && latest.numbers.get(role) == null) {
      latest.numbers.add(role, number);
    } else {
      next.add(role, number);
      open &= options.needsNum();
    }
  }

  private void add(PendingPuzzle puzzle) {
    boolean ownNumbers = puzzle.form() == Form.RECORD || puzzle.form() == Form.CALL;
    if (puzzle.form() == Form.CALL) {
      queue.startCalls();
    }
    puzzle.numbers.fillFrom(next);
    if (!next.isEmpty()) {
      next = new GridNumbers();
    }
    if (ownNumbers || header.isSpareFor(puzzle, !hasGrid())) {
      discard(header.clear());
    }
    loneNum = header.giveTo(puzzle);
    if (isBareColumn(puzzle)
        && puzzle.numbers.isEmpty()
        && directlyBelow
        && isBareColumn(latest)
        && !options.batch()) {
      throw latest.refuse(ListBuilder.rowOrColumn(latest.place));
    }
    boolean noSize =
        puzzle.form() == Form.ROWS && !options.batch() && puzzle.numbers.get(Role.ROWS) == null;
    if (unsized != null || (noSize && hasGrid())) {
      throw secondGrid(puzzle, noSize);
    }
    unsized = noSize ? puzzle : null;
    latest = puzzle;
    gridDue = null;
    open = true;
    grids++;
    queue.add(puzzle, puzzle.name() != Name.NONE);
  }

  /** Two of these in a row could be the rows of one grid. */
  private static boolean isBareColumn(PendingPuzzle puzzle) {
    return puzzle.form() == Form.LIST
        && puzzle.name() == Name.NONE
        && puzzle.grid.cols() == 1
        && puzzle.numbers.get(Role.COLS) == null;
  }

  private ParseError secondGrid(PendingPuzzle puzzle, boolean noSize) {
    return puzzle.place.error(
        "this grid follows that of line %s, and %s has no size; put ROWS COLS above each, or pass --batch, with an empty line between grids"
            .formatted(latest.place.line(), noSize ? "this one" : "that one"));
  }

  private void release() {
    queue.release(open || latest == unsized ? latest : null);
  }

  /** Before an error is reported: answers the latest grid too, if it is whole and has its num. */
  void releaseBefore(Place error) {
    // A flat list may be the first row of a grid whose opening bracket is lost.
    if (open && latest.endLine < error.line() && !lacksNum() && !isBareColumn(latest)) {
      open = false;
    }
    release();
  }

  /** Numbers and a name with no grid are a puzzle that would be lost. */
  private void checkNoGridIsDue() {
    if (gridDue != null && !next.isEmpty()) {
      throw ParseErrors.noGrid(gridDue);
    }
  }

  void finish() {
    checkNoGridIsDue();
    discard(header.clear());
    Numeral spare = next.get(Role.NUM);
    if (spare != null && hasGrid() && latest.form() != Form.RECORD && !queue.hasCalls()) {
      doubtNum(spare);
    }
    queue.finish();
    if (count != null && hasGrid() && grids < count.value()) {
      throw count
          .place()
          .error(
              "this announces %s, but the text has %s; add the rest, or correct the count"
                  .formatted(Wording.count(count.value(), "puzzle"), grids));
    }
  }

  static ParseError notPlain(Place place) {
    return place.error(
        "found words, a call or an expected answer, but --strict reads only rows, tables, lists"
            + " and their numbers; remove this, or the flag");
  }
}
