package solve.grid;

/**
 * One question to answer: a plate with its step limit, or a maze.
 *
 * @param num 0 in a game that has none
 */
public record Puzzle(Grid grid, long num) {
  public Size size() {
    return grid.size();
  }
}
