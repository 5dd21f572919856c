package solve.input.numbers;

import solve.input.tree.Numeral;
import solve.input.tree.Role;

/** The numbers that one source gives a grid. Each is null if it gives none. */
record Given(Numeral num, Numeral rows, Numeral cols) {
  static final Given NONE = new Given(null, null, null);

  boolean hasSize() {
    return rows != null || cols != null;
  }

  /** These numbers, and of a later source those that these lack. */
  Given orElse(Given other) {
    Given size = hasSize() ? this : other;
    return new Given(num == null ? other.num : num, size.rows, size.cols);
  }

  Given with(Role role, Numeral number) {
    return new Given(
        role == Role.NUM ? number : num,
        role == Role.ROWS ? number : rows,
        role == Role.COLS ? number : cols);
  }

  /** These numbers, with a num that is in doubt if a rival differs from it. */
  Given against(Numeral rival) {
    return num == null ? this : new Given(num.or(rival), rows, cols);
  }
}
