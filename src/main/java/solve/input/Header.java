package solve.input;

import java.util.ArrayList;
import java.util.List;
import solve.grid.Grid;
import solve.input.model.GridNumbers;
import solve.input.model.Numeral;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Form;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.rows.RowReader;

/** The bare numbers on the lines above the next grid. */
final class Header {
  private final ReadOptions options;

  /** How many a grid can take: ROWS COLS, and for a plate NUM. */
  private final int most;

  private final List<Numeral> numbers = new ArrayList<>();

  /** Whether the first two stand on one line, so that they can only be a size. */
  private boolean sizeLine;

  Header(ReadOptions options) {
    this.options = options;
    most = options.takesNum() ? 3 : 2;
  }

  boolean isEmpty() {
    return numbers.isEmpty();
  }

  boolean hasSizeLine() {
    return sizeLine && numbers.size() <= most;
  }

  /** Takes the numbers of a line, and returns those above it that no longer fit. */
  List<Numeral> add(List<Numeral> line) {
    if (line.size() > 1 && line.size() <= most && !Grid.fits(side(line, 0), side(line, 1))) {
      throw ParseErrors.pastLimit(line.get(0).place(), "this size");
    }
    List<Numeral> displaced = List.of();
    boolean invalid = !line.get(0).isValid() || (!isEmpty() && !numbers.get(0).isValid());
    if (line.size() > 1 || (sizeLine ? numbers.size() >= most : invalid)) {
      displaced = clear();
      sizeLine = line.size() > 1;
    } else if (numbers.size() == most) {
      displaced = List.of(numbers.remove(0));
    }
    numbers.addAll(line);
    return displaced;
  }

  private static long side(List<Numeral> size, int index) {
    return Math.max(1, size.get(index).value());
  }

  /** Removes the numbers, and returns them. */
  List<Numeral> clear() {
    List<Numeral> all = isEmpty() ? List.of() : List.copyOf(numbers);
    numbers.clear();
    sizeLine = false;
    return all;
  }

  /** The number of rows that it declares. A lone number does so only above the first maze. */
  long rows(boolean firstGrid) {
    boolean lone = numbers.size() == 1 && firstGrid && !options.takesNum();
    return (lone || (numbers.size() > 1 && numbers.size() <= most))
        ? numbers.get(0).value()
        : RowReader.NO_SIZE;
  }

  long cols() {
    return numbers.size() > 1 ? numbers.get(1).value() : 0;
  }

  /** Whether it is one number that the grid will not take, such as the answer of a maze above. */
  boolean isSpareFor(PendingPuzzle puzzle, boolean firstGrid) {
    if (numbers.size() != 1) {
      return false;
    }
    Numeral lone = numbers.get(0);
    if (options.takesNum()) {
      return !lone.isValid() && puzzle.numbers.get(Role.NUM) != null;
    }
    return !lone.isValid() || !(firstGrid || countsRowsOf(puzzle));
  }

  private boolean countsRowsOf(PendingPuzzle puzzle) {
    return puzzle.form() == Form.ROWS && numbers.get(0).value() == puzzle.grid.rows();
  }

  /** Gives its numbers to a grid, and tells whether num was a lone number. */
  boolean giveTo(PendingPuzzle puzzle) {
    GridNumbers given = puzzle.numbers;
    boolean rows = puzzle.form() == Form.ROWS;
    boolean named = given.get(Role.NUM) != null;
    if (numbers.size() > most && rows) {
      throw numbers
          .get(0)
          .place()
          .error(
              "found %s numbers above the grid; write ROWS COLS%s, or a label for each column, counting from 0"
                  .formatted(numbers.size(), options.takesNum() ? " or ROWS COLS NUM" : ""));
    } else if (numbers.size() > 1 && numbers.size() <= most && (rows || sizeLine || most == 2)) {
      given.addSize(numbers);
    } else if (numbers.size() == 1 && (!options.takesNum() || (named && countsRowsOf(puzzle)))) {
      given.add(Role.ROWS, numbers.get(0));
    } else if (options.takesNum() && !isEmpty()) {
      given.addSizeOrNum(numbers, puzzle.grid);
      if (numbers.size() == 1 && countsRowsOf(puzzle) && options.needsNum()) {
        Numeral lone = numbers.get(0);
        puzzle.refuse(
            lone.place()
                .error(
                    lone.text()
                        + " could be num or the number of rows; pass --num N, or write num = N"));
      }
      return clear().size() == 1 && !named;
    }
    clear();
    return false;
  }
}
