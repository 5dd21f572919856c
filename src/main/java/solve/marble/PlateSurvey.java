package solve.marble;

import solve.grid.Direction;
import solve.grid.Grid;
import solve.grid.Position;

/**
 * What a plate's walks are like. Time is linear in the cells, as no two walks share a step.
 *
 * @param longestPath the most steps that a marble takes on the plate, whether or not it scores
 * @param holeOnRing whether a walk that goes on through holes can come round to one again
 */
public record PlateSurvey(long longestPath, boolean holeOnRing) {
  public static PlateSurvey of(Grid plate) {
    long longest = 0;
    long crossings = 0;
    for (int row = 0; row < plate.rows(); row++) {
      for (int col = 0; col < plate.cols(); col++) {
        Position cell = new Position(row, col);
        if (MarbleRules.isLaunchPoint(plate, row, col)) {
          longest = Math.max(longest, MarbleExplainer.follow(plate, cell).steps());
        }
        for (int way = 0; way < 4; way++) {
          if (!plate.contains(cell.step(Direction.of(way).opposite()))) {
            crossings += holesCrossed(plate, cell, Direction.of(way));
          }
        }
      }
    }
    // Each of a hole's four ways lies either on a walk that came from outside, or on a ring.
    return new PlateSurvey(longest, crossings < 4L * plate.countGoals());
  }

  private static long holesCrossed(Grid plate, Position entry, Direction inward) {
    long holes = 0;
    Direction heading = inward;
    for (Position cell = entry; plate.contains(cell); cell = cell.step(heading)) {
      holes += plate.get(cell) == MarbleRules.HOLE ? 1 : 0;
      heading = MarbleRules.turn(heading, plate.get(cell));
    }
    return holes;
  }
}
