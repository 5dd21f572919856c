package solve.input.tree;

/** The numbers that a grid can be given. */
public enum Role {
  NUM,
  ROWS,
  COLS;

  /** The role that a word or a key names, or null. */
  public static Role named(Node name) {
    return switch (name.shortName()) {
      case "num", "$num" -> NUM;
      case "n", "$n", "rows", "$rows" -> ROWS;
      case "m", "$m", "cols", "$cols" -> COLS;
      default -> null;
    };
  }
}
