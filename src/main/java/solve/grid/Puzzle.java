package solve.grid;

/**
 * One question to answer: a plate with its step limit, or a maze.
 *
 * @param num {@link #NO_NUM} in a game that has none, and for a plate that is only to be explained
 */
public record Puzzle(Grid grid, long num) {
  public static final long NO_NUM = -1;

  public Puzzle(Grid grid) {
    this(grid, NO_NUM);
  }

  public boolean hasNum() {
    return num != NO_NUM;
  }

  public Size size() {
    return grid.size();
  }
}
