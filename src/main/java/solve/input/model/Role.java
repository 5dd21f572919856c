package solve.input.model;

import java.util.Locale;

/** What a name says about its value. */
public enum Role {
  NUM,
  ROWS,
  COLS,
  /** The judges' own names for a grid, under which a flat list of cells is a column. */
  JUDGE_GRID,
  GRID,
  /** An expected answer, which is skipped. */
  EXPECTED,
  NONE;

  /** The role of a name. Letter case, bold marks and a prefix such as "self." are ignored. */
  public static Role of(String name) {
    String word = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    word = word.replace("__", "");
    word = word.length() == 1 ? word.toUpperCase(Locale.ROOT) : word.toLowerCase(Locale.ROOT);
    return switch (word) {
      case "num" -> NUM;
      case "N", "rows", "height" -> ROWS;
      case "M", "cols", "width" -> COLS;
      case "plate", "data" -> JUDGE_GRID;
      case "grid", "maze", "board" -> GRID;
      case "expected", "output", "want", "answer", "输出" -> EXPECTED;
      default -> NONE;
    };
  }

  public boolean isGrid() {
    return this == GRID || this == JUDGE_GRID;
  }

  public boolean isNumber() {
    return this == NUM || this == ROWS || this == COLS;
  }
}
