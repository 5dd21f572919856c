package solve.input;

import java.util.Locale;
import java.util.Map;

/** What a name says about its value. */
enum Role {
  NUM,
  ROWS,
  COLS,
  /** The judges' own names for a grid, under which a flat list of cells is a column. */
  JUDGE_GRID,
  GRID,
  /** An expected answer, which is passed over. */
  EXPECTED,
  NONE;

  private static final Map<String, Role> BY_NAME =
      Map.of(
          "num",
          NUM,
          "N",
          ROWS,
          "rows",
          ROWS,
          "height",
          ROWS,
          "M",
          COLS,
          "cols",
          COLS,
          "width",
          COLS,
          "plate",
          JUDGE_GRID,
          "data",
          JUDGE_GRID,
          "grid",
          GRID);

  /** Only the last part of "self.num" counts, in either letter case. */
  static Role of(String name) {
    Role role = BY_NAME.get(name);
    if (role != null) {
      return role;
    }
    String word = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    word = word.length() == 1 ? word.toUpperCase(Locale.ROOT) : word.toLowerCase(Locale.ROOT);
    return BY_NAME.getOrDefault(word, isExpected(word) ? EXPECTED : NONE);
  }

  private static boolean isExpected(String word) {
    return word.startsWith("expected")
        || word.startsWith("output")
        || word.startsWith("want")
        || word.startsWith("answer")
        || word.equals("输出");
  }

  boolean isNumber() {
    return this == NUM || this == ROWS || this == COLS;
  }
}
