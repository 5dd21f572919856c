package solve.generate;

import solve.grid.Direction;
import solve.grid.Position;
import solve.grid.Size;

/** A walk over every cell of a board, lane by lane, from one of its corners. */
final class Serpentine {
  private final Direction along;
  private final Direction across;
  private final Position corner;
  private final int laneLength;

  Serpentine(Size size, boolean vertical, SeededRandom random) {
    Direction upOrDown = random.chance(50) ? Direction.DOWN : Direction.UP;
    Direction sideways = random.chance(50) ? Direction.RIGHT : Direction.LEFT;
    along = vertical ? upOrDown : sideways;
    across = vertical ? sideways : upOrDown;
    laneLength = vertical ? size.rows() : size.cols();
    corner =
        new Position(
            upOrDown == Direction.UP ? size.rows() - 1 : 0,
            sideways == Direction.LEFT ? size.cols() - 1 : 0);
  }

  int laneLength() {
    return laneLength;
  }

  /** The cell that is reached after a number of steps. */
  Position cell(int step) {
    int lane = step / laneLength;
    int offset = lane % 2 == 0 ? step % laneLength : laneLength - 1 - step % laneLength;
    return new Position(
        corner.row() + lane * across.rowStep() + offset * along.rowStep(),
        corner.col() + lane * across.colStep() + offset * along.colStep());
  }

  /** The move that leaves that cell. */
  Direction move(int step) {
    if (step % laneLength == laneLength - 1) {
      return across;
    }
    return step / laneLength % 2 == 0 ? along : along.opposite();
  }
}
