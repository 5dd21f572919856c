package solve.input;

import java.util.ArrayList;
import java.util.List;
import solve.input.model.GridNumbers;
import solve.input.model.Numeral;
import solve.input.model.ParseErrors;
import solve.input.model.PendingPuzzle;
import solve.input.model.PendingPuzzle.Form;
import solve.input.model.ReadOptions;
import solve.input.model.Role;
import solve.input.rows.RowReader;
import solve.input.source.ParseError;
import solve.support.Wording;

/**
 * The unnamed numbers on the lines above the next grid. Their position decides their meaning:
 *
 * <pre>
 * numbers               maze                 plate
 * 3 4                   rows, columns        rows, columns
 * 3 4 5                                      rows, columns, num
 * 3                     rows, or an answer   num
 * 3 above a first size  how many puzzles     how many puzzles
 * </pre>
 */
final class Header {
  private final ReadOptions options;

  /** The most numbers that a header has: ROWS COLS, and for a plate also NUM. */
  private final int maxNumbers;

  private final List<Numeral> numbers = new ArrayList<>();

  /** Whether the first two numbers stand on one line, so that they can only be a size. */
  private boolean sizeLine;

  private long gridsSeen;

  /** The number of puzzles that the text announces, or null. */
  private Numeral announcedCount;

  /**
   * The error for a size on two lines with no maze under it. It is thrown only if another maze
   * follows, because numbers under the last maze are expected answers.
   */
  private ParseError missingGridError;

  Header(ReadOptions options) {
    this.options = options;
    maxNumbers = options.takesNum() ? 3 : 2;
  }

  boolean isEmpty() {
    return numbers.isEmpty();
  }

  boolean hasSizeLine() {
    return sizeLine && isSize();
  }

  /** Adds the numbers of a line. If they displace a lone number, returns that number; else null. */
  Numeral add(List<Numeral> line) {
    if (line.size() > 1 && line.size() <= maxNumbers) {
      GridNumbers.checkLimit(line.get(0), line.get(1));
    }
    Numeral lone = null;
    boolean invalid = !line.get(0).isValid() || (!isEmpty() && !numbers.get(0).isValid());
    if (line.size() > 1 || (sizeLine ? numbers.size() >= maxNumbers : invalid)) {
      lone = numbers.size() == 1 ? pushOutFirst() : discard();
      sizeLine = line.size() > 1;
    } else if (numbers.size() == maxNumbers) {
      lone = pushOutFirst();
    }
    numbers.addAll(line);
    return lone;
  }

  private Numeral pushOutFirst() {
    Numeral first = numbers.remove(0);
    if (gridsSeen == 0 && announcedCount == null && first.isValid()) {
      announcedCount = first;
    } else if (options.strict()) {
      throw ParseErrors.notPlain(first.place());
    }
    return first;
  }

  /**
   * Drops the numbers as expected answers, but refuses a size that has no grid. If there was only
   * one number, returns it; else null.
   */
  Numeral discard() {
    if (isEmpty()) {
      return null;
    }
    Numeral first = numbers.get(0);
    if (options.strict()) {
      throw ParseErrors.notPlain(first.place());
    }
    // A plate's answer may be a pair of numbers, and zeros may end a judge's input.
    if (numbers.size() == maxNumbers && first.value() > 0 && missingGridError == null) {
      missingGridError =
          first.place().error("found a size with no grid under it; add the rows, or remove it");
      if (sizeLine || options.takesNum()) {
        throw missingGridError;
      }
    }
    Numeral lone = numbers.size() == 1 ? first : null;
    numbers.clear();
    sizeLine = false;
    return lone;
  }

  /** The declared number of rows. A lone number declares it only above the first maze. */
  long rows() {
    boolean lone = numbers.size() == 1 && gridsSeen == 0 && !options.takesNum();
    return (lone || isSize()) ? numbers.get(0).value() : RowReader.NO_SIZE;
  }

  long cols() {
    return isSize() ? numbers.get(1).value() : 0;
  }

  private boolean isSize() {
    return numbers.size() > 1 && numbers.size() <= maxNumbers;
  }

  /** Whether the numbers do not belong to this grid, as the answer of the maze above does not. */
  boolean isUnusedBy(PendingPuzzle puzzle) {
    if (puzzle.form() == Form.RECORD || puzzle.form() == Form.CALL) {
      return true;
    }
    if (numbers.size() != 1) {
      return false;
    }
    Numeral lone = numbers.get(0);
    if (options.takesNum()) {
      return !lone.isValid() && puzzle.numbers.get(Role.NUM) != null;
    }
    return !lone.isValid() || !(gridsSeen == 0 || countsRowsOf(puzzle));
  }

  private boolean countsRowsOf(PendingPuzzle puzzle) {
    return puzzle.form() == Form.ROWS && numbers.get(0).value() == puzzle.grid.rows();
  }

  /** Gives the numbers to a grid. Returns whether the grid's num came from a lone number. */
  boolean giveTo(PendingPuzzle puzzle) {
    if (missingGridError != null) {
      throw missingGridError;
    }
    GridNumbers given = puzzle.numbers;
    boolean rows = puzzle.form() == Form.ROWS;
    boolean lone = numbers.size() == 1;
    boolean hasNum = given.get(Role.NUM) != null;
    if (numbers.size() > maxNumbers && rows) {
      String message =
          "found %s numbers above the grid; write ROWS COLS%s, or a label for each column, counting from 0";
      String orNum = options.takesNum() ? " or ROWS COLS NUM" : "";
      throw numbers.get(0).place().error(message.formatted(numbers.size(), orNum));
    } else if (isSize() && (rows || sizeLine || !options.takesNum())) {
      given.addSize(numbers);
    } else if (lone && (!options.takesNum() || (hasNum && countsRowsOf(puzzle)))) {
      given.add(Role.ROWS, numbers.get(0));
    } else if (lone && options.readsNumFromText() && countsRowsOf(puzzle)) {
      String advice = " could be num or the number of rows; pass --num N, or write num = N";
      puzzle.deferError(numbers.get(0).place().error(numbers.get(0).text() + advice));
    } else if (options.takesNum()) {
      given.addSizeOrNum(numbers, puzzle.grid);
    }
    numbers.clear();
    sizeLine = false;
    gridsSeen++;
    return lone && !hasNum && options.takesNum();
  }

  /** At the end of the text, all the puzzles that were announced must have come. */
  void checkCount() {
    if (announcedCount != null && gridsSeen > 0 && gridsSeen < announcedCount.value()) {
      String message = "this announces %s, but the text has %s; add the rest, or correct the count";
      throw announcedCount
          .place()
          .error(message.formatted(Wording.count(announcedCount.value(), "puzzle"), gridsSeen));
    }
  }
}
