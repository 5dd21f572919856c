package solve.input;

import java.util.List;
import solve.grid.Grid;

/** The numbers that go with one grid. Each is null until it is given. */
final class Numbers {
  private final Numeral[] byRole = new Numeral[3];

  Numeral get(Role role) {
    return byRole[role.ordinal()];
  }

  /** Gives a number. Two different ones for the same role come to an invalid one. */
  void add(Role role, Numeral number) {
    Numeral given = get(role);
    if (given == null) {
      byRole[role.ordinal()] = number;
    } else if (given.isValid() && given.value() != number.value()) {
      byRole[role.ordinal()] =
          Numeral.invalid(given.text() + " or " + number.text(), number.place());
    }
  }

  /** Takes from another set the numbers that this one lacks. */
  void fillFrom(Numbers other) {
    for (int i = 0; i < byRole.length; i++) {
      byRole[i] = byRole[i] == null ? other.byRole[i] : byRole[i];
    }
  }

  /** Takes ROWS COLS, or ROWS COLS NUM. */
  void addSize(List<Numeral> size) {
    add(Role.ROWS, size.get(0));
    add(Role.COLS, size.get(1));
    if (size.size() > 2) {
      add(Role.NUM, size.get(2));
    }
  }

  /** Takes the unnamed numbers before a plate: as its size if they fit it, or else each as num. */
  void addSizeOrNum(List<Numeral> numbers, Grid plate) {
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

  boolean isEmpty() {
    return byRole[0] == null && byRole[1] == null && byRole[2] == null;
  }
}
