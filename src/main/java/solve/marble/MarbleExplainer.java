package solve.marble;

import java.util.Optional;
import solve.grid.Direction;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.grid.Trail;
import solve.support.Wording;

/** Follows one marble and says what happens to it. */
public final class MarbleExplainer {
  /** What keeps a cell from being a launch point. */
  public enum Obstacle {
    THIN_PLATE,
    INSIDE,
    CORNER,
    HOLE,
    TURNER
  }

  private MarbleExplainer() {}

  public static Explanation explain(Puzzle puzzle, Position cell) {
    Grid plate = puzzle.grid();
    if (!MarbleRules.isLaunchPoint(plate, cell.row(), cell.col())) {
      String text = cell + " is not a launch point: " + whyNoLaunch(plate, cell) + ".";
      return new Explanation(
          MarbleOutcome.NOT_A_LAUNCH_POINT, new Trail(cell), "not a launch point", text);
    }
    Trail trail = follow(plate, cell);
    String steps = Wording.count(trail.steps(), "step");
    if (plate.get(trail.end()) != MarbleRules.HOLE) {
      Direction last = MarbleRules.turn(trail.move(trail.steps() - 1), plate.get(trail.end()));
      String fate = "meets no hole: it reaches " + trail.end() + " in " + steps;
      String edge = " and leaves the plate over the " + last.edge() + " edge";
      return new Explanation(
          MarbleOutcome.LEAVES, trail, "leaves the plate", text(plate, trail, fate + edge));
    }
    String hole = "the hole at " + trail.end();
    if (puzzle.hasNum() && trail.steps() > puzzle.num()) {
      String fate = "needs " + steps + " to reach " + hole + ", but num is " + puzzle.num();
      return new Explanation(
          MarbleOutcome.OUT_OF_STEPS, trail, "needs " + steps, text(plate, trail, fate));
    }
    String reaches = "reaches " + hole + " in " + steps;
    String fate =
        puzzle.hasNum()
            ? "scores: it " + reaches + ", and num is " + puzzle.num()
            : reaches + ", so it scores when num is " + trail.steps() + " or more";
    return new Explanation(
        MarbleOutcome.HOLE, trail, "scores in " + steps, text(plate, trail, fate));
  }

  /**
   * Tells a marble's fate and its route. A return to a cell is the usual surprise, so it is named.
   */
  private static String text(Grid plate, Trail trail, String fate) {
    String text =
        "The marble from " + trail.start() + " " + fate + ". It goes " + trail.inWords() + ".";
    Optional<Trail.Revisit> revisit = trail.firstRevisit(plate);
    if (revisit.isPresent()) {
      text +=
          " Step " + revisit.get().step() + " enters " + revisit.get().cell() + " a second time.";
    }
    return text;
  }

  /** The path from a launch point to a hole, or to the last cell on the plate. */
  public static Trail follow(Grid plate, Position launch) {
    Trail trail = new Trail(launch);
    Direction heading = MarbleRules.inward(plate, launch);
    while (plate.get(trail.end()) != MarbleRules.HOLE
        && plate.contains(trail.end().step(heading))) {
      trail.add(heading);
      heading = MarbleRules.turn(heading, plate.get(trail.end()));
    }
    return trail;
  }

  /** Why a cell is not a launch point. The cell must not be one. */
  public static Obstacle obstacle(Grid plate, Position cell) {
    if (plate.rows() == 1 || plate.cols() == 1) {
      return Obstacle.THIN_PLATE;
    }
    return switch (MarbleRules.edges(plate, cell.row(), cell.col())) {
      case 0 -> Obstacle.INSIDE;
      case 1 -> plate.get(cell) == MarbleRules.HOLE ? Obstacle.HOLE : Obstacle.TURNER;
      default -> Obstacle.CORNER;
    };
  }

  private static String whyNoLaunch(Grid plate, Position cell) {
    int code = plate.get(cell);
    String taken =
        code == MarbleRules.HOLE
            ? "it is a hole, not an empty cell"
            : "it is a turner (" + plate.alphabet().symbol(code) + "), not an empty cell";
    String thin = "a plate one cell " + (plate.rows() == 1 ? "high" : "wide") + " has none";
    return switch (obstacle(plate, cell)) {
      case THIN_PLATE -> code == MarbleRules.EMPTY ? thin : taken + ", and " + thin;
      case INSIDE -> "it is not on the edge of the plate";
      case CORNER -> "it is a corner";
      case HOLE, TURNER -> taken;
    };
  }
}
