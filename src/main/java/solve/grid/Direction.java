package solve.grid;

import solve.support.Wording;

/** The four ways to move, in clockwise order, so that turning is addition modulo 4. */
public enum Direction {
  UP(0, -1, 0),
  RIGHT(1, 0, 1),
  DOWN(2, 1, 0),
  LEFT(3, 0, -1);

  private static final Direction[] CLOCKWISE = values();

  private final int code;
  private final int rowStep;
  private final int colStep;

  Direction(int code, int rowStep, int colStep) {
    this.code = code;
    this.rowStep = rowStep;
    this.colStep = colStep;
  }

  /** The direction whose code is the two low bits of {@code code}. */
  public static Direction of(int code) {
    return CLOCKWISE[code & 3];
  }

  public int code() {
    return code;
  }

  public int rowStep() {
    return rowStep;
  }

  public int colStep() {
    return colStep;
  }

  public Direction clockwise() {
    return of(code + 1);
  }

  public Direction opposite() {
    return of(code + 2);
  }

  public Direction counterClockwise() {
    return of(code + 3);
  }

  /** "up", "right", "down" or "left". */
  public String word() {
    return Wording.label(this);
  }

  /** The edge of a board that this direction leads to. */
  public String edge() {
    return switch (this) {
      case UP -> "top";
      case DOWN -> "bottom";
      case LEFT, RIGHT -> word();
    };
  }
}
