package solve.maze;

import solve.grid.Alphabet;
import solve.grid.Direction;

/** The cells of a maze. A conveyor's code is 4 plus the code of its direction. */
public final class MazeRules {
  public static final Alphabet ALPHABET = new Alphabet("maze", "maze", ".O  URDL");
  public static final int FLOOR = Alphabet.BLANK;
  public static final int EXIT = Alphabet.GOAL;
  private static final int CONVEYOR = 4;

  private MazeRules() {}

  public static int conveyor(Direction direction) {
    return CONVEYOR + direction.code();
  }

  public static boolean isConveyor(int cell) {
    return cell >= CONVEYOR;
  }

  public static Direction direction(int conveyor) {
    return Direction.of(conveyor);
  }

  /** Whether a player on a cell may make a move. */
  static boolean allows(int cell, Direction move) {
    return cell == FLOOR || cell == conveyor(move);
  }
}
