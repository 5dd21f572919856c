package solve.maze;

import java.util.BitSet;
import solve.grid.Direction;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Trail;
import solve.support.Wording;

/** Says how a player gets out from one cell, or why there is no way. */
public final class MazeExplainer {
  private MazeExplainer() {}

  public static Explanation explain(MazeAnswer answer, Position cell) {
    Grid maze = answer.maze();
    if (answer.trapped().contains(cell)) {
      return ride(maze, cell);
    }
    Trail trail = WayOut.from(cell, answer);
    return new Explanation(
        MazeOutcome.EXIT,
        trail,
        steps(trail) + " from an exit",
        trail.steps() == 0
            ? cell + " is not trapped: it is an exit."
            : cell
                + " is not trapped: the exit at "
                + trail.end()
                + " is "
                + steps(trail)
                + " away. A shortest way goes "
                + trail.inWords()
                + ".");
  }

  private static Explanation ride(Grid maze, Position start) {
    Trail trail = new Trail(start);
    BitSet seen = new BitSet();
    while (MazeRules.isConveyor(maze.get(trail.end()))) {
      seen.set(maze.index(trail.end()));
      Direction move = MazeRules.direction(maze.get(trail.end()));
      Position next = trail.end().step(move);
      if (!maze.contains(next)) {
        String cause =
            trail.steps() == 0
                ? "this conveyor points"
                : "the ride reaches "
                    + trail.end()
                    + " in "
                    + steps(trail)
                    + ", and that conveyor points";
        return trapped(
            MazeOutcome.WALL, trail, cause + " off the " + move.edge() + " edge of the board");
      }
      if (seen.get(maze.index(next))) {
        return loop(maze, trail, next);
      }
      trail.add(move);
    }
    String cause =
        trail.steps() == 0
            ? "it is floor"
            : "the ride ends after " + steps(trail) + " at " + trail.end() + ", on floor";
    return trapped(MazeOutcome.ENCLOSED, trail, cause + " from which no play reaches an exit");
  }

  private static Explanation loop(Grid maze, Trail trail, Position entry) {
    int leadIn = 0;
    for (Position cell = trail.start(); maze.index(cell) != maze.index(entry); leadIn++) {
      cell = cell.step(trail.move(leadIn));
    }
    String ring = "circles a ring of " + (trail.steps() + 1 - leadIn) + " conveyors for ever";
    return trapped(
        MazeOutcome.LOOP,
        trail,
        leadIn == 0
            ? "the ride " + ring
            : "the ride reaches "
                + entry
                + " in "
                + Wording.count(leadIn, "step")
                + ", then "
                + ring);
  }

  private static String steps(Trail trail) {
    return Wording.count(trail.steps(), "step");
  }

  private static Explanation trapped(MazeOutcome cause, Trail trail, String why) {
    String summary = "trapped (" + cause.label() + ")";
    return new Explanation(
        cause, trail, summary, trail.start() + " is " + summary + ": " + why + ".");
  }
}
