package solve;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import solve.grid.Position;

/** Both puzzles solved straight from their rules, on strings, with no thought for speed. */
public final class Oracle {
  public static final int TRAPPED = Integer.MAX_VALUE;

  private Oracle() {}

  /** A cell's symbol, or a space off the board. */
  public static char at(List<String> board, Position cell) {
    boolean inside =
        cell.row() >= 0
            && cell.row() < board.size()
            && cell.col() >= 0
            && cell.col() < board.get(0).length();
    return inside ? board.get(cell.row()).charAt(cell.col()) : ' ';
  }

  public static List<Position> cells(List<String> board) {
    List<Position> cells = new ArrayList<>();
    for (int row = 0; row < board.size(); row++) {
      for (int col = 0; col < board.get(0).length(); col++) {
        cells.add(new Position(row, col));
      }
    }
    return cells;
  }

  /** The path of a marble, to a hole or the edge; empty if the cell is no launch point. */
  public static List<Position> roll(List<String> plate, Position start) {
    boolean topOrBottom = start.row() == 0 || start.row() == plate.size() - 1;
    boolean side = start.col() == 0 || start.col() == plate.get(0).length() - 1;
    List<Position> path = new ArrayList<>();
    if (topOrBottom == side
        || at(plate, start) != '.'
        || plate.size() == 1
        || plate.get(0).length() == 1) {
      return path;
    }
    int down = side ? 0 : start.row() == 0 ? 1 : -1;
    int right = topOrBottom ? 0 : start.col() == 0 ? 1 : -1;
    for (Position cell = start;
        at(plate, cell) != ' ';
        cell = new Position(cell.row() + down, cell.col() + right)) {
      path.add(cell);
      if (at(plate, cell) == 'O') {
        break;
      }
      if (at(plate, cell) != '.') {
        int sign = at(plate, cell) == 'E' ? 1 : -1;
        int wasDown = down;
        down = sign * right;
        right = -sign * wasDown;
      }
    }
    return path;
  }

  /** The cells that one step may lead to, on the board or off it. */
  public static List<Position> moves(List<String> maze, Position cell) {
    List<Position> all =
        List.of(
            new Position(cell.row() - 1, cell.col()),
            new Position(cell.row() + 1, cell.col()),
            new Position(cell.row(), cell.col() - 1),
            new Position(cell.row(), cell.col() + 1));
    int forced = "UDLR".indexOf(at(maze, cell));
    return forced < 0 ? all : List.of(all.get(forced));
  }

  /** The steps from each cell to an exit, improved until nothing changes. */
  public static int[][] distances(List<String> maze) {
    int[][] steps = new int[maze.size()][maze.get(0).length()];
    List<Position> cells = cells(maze);
    cells.forEach(cell -> steps[cell.row()][cell.col()] = at(maze, cell) == 'O' ? 0 : TRAPPED);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Position cell : cells) {
        for (Position next : moves(maze, cell)) {
          if (at(maze, next) != ' '
              && steps[next.row()][next.col()] + 1L < steps[cell.row()][cell.col()]) {
            steps[cell.row()][cell.col()] = steps[next.row()][next.col()] + 1;
            changed = true;
          }
        }
      }
    }
    return steps;
  }

  /** The ride from a cell, up to floor, the edge or a repeat. */
  public static List<Position> ride(List<String> maze, Position start) {
    Set<Position> ride = new LinkedHashSet<>();
    Position cell = start;
    while (at(maze, cell) != ' ' && ride.add(cell) && at(maze, cell) != '.') {
      cell = moves(maze, cell).get(0);
    }
    return new ArrayList<>(ride);
  }

  /** The cause of a trapped cell. */
  public static String cause(List<String> maze, Position cell) {
    List<Position> ride = ride(maze, cell);
    Position last = ride.get(ride.size() - 1);
    if (at(maze, last) == '.') {
      return "enclosed";
    }
    return at(maze, moves(maze, last).get(0)) == ' ' ? "wall" : "loop";
  }
}
