package solve.input.numbers;

import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.input.grids.Candidate;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.tree.Numeral;

/**
 * A grid with its numbers: a puzzle, or else a fault.
 *
 * @param numLine where its num was read, or 0
 * @param sized whether a declared size bears the grid out
 * @param aboutNum whether the fault is that its num is missing or in doubt
 */
public record Numbered(
    Candidate candidate,
    Puzzle puzzle,
    long numLine,
    boolean sized,
    Fault fault,
    boolean aboutNum) {
  static Numbered faulty(Candidate candidate, Fault fault, boolean aboutNum) {
    return new Numbered(candidate, null, 0, false, fault, aboutNum);
  }

  /** Checks a grid against its numbers. */
  static Numbered of(Candidate candidate, Given given, Dialect dialect) {
    Grid grid = candidate.grid();
    Fault size = sizeFault(given.rows(), "row", grid.rows());
    size = size == null ? sizeFault(given.cols(), "column", grid.cols()) : size;
    if (size != null) {
      return faulty(candidate, size, false);
    }
    boolean sized = given.rows() != null && given.rows().isDigits();
    if (!dialect.needsNum() || (given.num() == null && dialect.use() == Dialect.Num.OPTIONAL)) {
      return new Numbered(
          candidate, new Puzzle(grid, dialect.num().orElse(Puzzle.NO_NUM)), 0, sized, null, false);
    }
    Numeral num = given.num();
    Fault fault = numFault(candidate, num);
    return fault != null
        ? faulty(candidate, fault, true)
        : new Numbered(
            candidate, new Puzzle(grid, num.value()), num.place().line(), sized, null, false);
  }

  private static Fault sizeFault(Numeral declared, String unit, int actual) {
    return declared == null || !declared.isDigits() || declared.value() == actual
        ? null
        : Faults.wrongSize(declared.place(), declared.value(), unit, actual);
  }

  private static Fault numFault(Candidate plate, Numeral num) {
    if (num == null) {
      return plate.place().fault("this plate has no num; pass --num N, or write num = N above it");
    }
    if (!num.fitsLong()) {
      return num.place()
          .fault(
              "found "
                  + Faults.quoted(num.text())
                  + " for num; write one number from 0 to "
                  + Long.MAX_VALUE
                  + " in plain digits, or pass --num N");
    }
    return plate.header().loneNum() && num.value() == plate.grid().rows()
        ? num.place()
            .fault(
                num.text() + " could be num or the number of rows; pass --num N, or write num = N")
        : null;
  }
}
