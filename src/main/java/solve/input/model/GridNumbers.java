package solve.input.model;

import java.util.List;
import solve.grid.Grid;

/** The numbers that go with one grid. Each is null until it is given. */
public final class GridNumbers {
  private Numeral num;
  private Numeral rows;
  private Numeral cols;

  /** Whether num is a bare number in the plate's bracket, which could also number the case. */
  private boolean numIsUnnamed;

  public Numeral get(Role role) {
    return role == Role.NUM ? num : role == Role.ROWS ? rows : cols;
  }

  public void add(Role role, Numeral number) {
    switch (role) {
      case NUM -> num = merge(num, number);
      case ROWS -> rows = merge(rows, number);
      default -> cols = merge(cols, number);
    }
    if (role != Role.NUM) {
      checkLimit(rows == null ? cols : rows, rows == null ? null : cols);
    }
  }

  /** Refuses a size that is past a limit, before its grid is read. {@code other} may be null. */
  public static void checkLimit(Numeral side, Numeral other) {
    if (!Grid.fits(Math.max(1, side.value()), other == null ? 1 : Math.max(1, other.value()))) {
      throw ParseErrors.sizePastLimit(side.place());
    }
  }

  private static Numeral merge(Numeral given, Numeral number) {
    return given == null ? number : given.mergeOrInvalidate(number);
  }

  public boolean hasUnnamedNum() {
    return numIsUnnamed;
  }

  public void markNumUnnamed() {
    numIsUnnamed = num != null;
  }

  /** Copies the numbers that this set lacks. An unnamed num must agree with a named one. */
  public void fillFrom(GridNumbers other) {
    if (num == null) {
      num = other.num;
      numIsUnnamed = other.numIsUnnamed;
    } else if (other.num != null && numIsUnnamed != other.numIsUnnamed) {
      num = num.mergeOrInvalidate(other.num);
      numIsUnnamed = false;
    }
    if (rows == null) {
      rows = other.rows;
    }
    if (cols == null) {
      cols = other.cols;
    }
  }

  /** Adds ROWS COLS, or ROWS COLS NUM. */
  public void addSize(List<Numeral> size) {
    add(Role.ROWS, size.get(0));
    add(Role.COLS, size.get(1));
    if (size.size() > 2) {
      add(Role.NUM, size.get(2));
    }
  }

  /** Adds the unnamed numbers before a plate. If they are not the plate's size, each is a num. */
  public void addSizeOrNum(List<Numeral> numbers, Grid plate) {
    if ((numbers.size() == 2 || numbers.size() == 3)
        && numbers.get(0).value() == plate.rows()
        && numbers.get(1).value() == plate.cols()) {
      addSize(numbers);
      return;
    }
    for (Numeral number : numbers) {
      add(Role.NUM, number);
    }
  }

  public boolean isEmpty() {
    return num == null && rows == null && cols == null;
  }
}
