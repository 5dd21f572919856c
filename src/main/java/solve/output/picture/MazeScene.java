package solve.output.picture;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Trail;
import solve.grid.Wording;
import solve.maze.Causes;
import solve.maze.MazeAnswer;
import solve.maze.MazeOutcome;
import solve.maze.MazeRules;

/** A maze with its trapped cells marked by cause. */
public final class MazeScene extends Scene {
  private final int trapped;
  private final Causes causes;
  private final Optional<Explanation> explained;

  private MazeScene(Grid maze, MazeAnswer answer, Optional<Explanation> explained) {
    super(maze, explained);
    this.trapped = answer.size();
    this.causes = answer.causes();
    this.explained = explained;
  }

  /** Returns a {@code Scene}, so that checking a caller's bytecode loads no picture class. */
  public static Scene of(Grid maze, MazeAnswer answer, Optional<Explanation> explained) {
    return new MazeScene(maze, answer, explained);
  }

  @Override
  String title() {
    return "Maze "
        + size()
        + ": "
        + trapped
        + " of "
        + Wording.count(grid.cells(), "cell")
        + " trapped";
  }

  @Override
  Mark glyph(int row, int col) {
    int cell = grid.get(row, col);
    if (!MazeRules.isConveyor(cell)) {
      return cell == MazeRules.EXIT ? Mark.EXIT : Mark.BLANK;
    }
    return switch (MazeRules.direction(cell)) {
      case UP -> Mark.UP;
      case RIGHT -> Mark.RIGHT;
      case DOWN -> Mark.DOWN;
      case LEFT -> Mark.LEFT;
    };
  }

  @Override
  Mark tone(int row, int col) {
    return switch (causes.at(row, col)) {
      case EXIT -> Mark.FREE;
      case LOOP -> Mark.LOOP;
      case WALL -> Mark.WALL;
      case ENCLOSED -> Mark.ENCLOSED;
    };
  }

  @Override
  Stream<Trail> paths() {
    return Stream.empty();
  }

  @Override
  Stream<Position> landmarks() {
    return IntStream.range(0, grid.words())
        .filter(word -> grid.goals(word) != 0)
        .boxed()
        .flatMap(
            word ->
                IntStream.range(0, Integer.SIZE)
                    .filter(bit -> (grid.goals(word) >>> bit & 1) != 0)
                    .mapToObj(bit -> grid.position(word, bit)));
  }

  @Override
  Mark goal() {
    return Mark.EXIT;
  }

  @Override
  List<LegendEntry> keys() {
    return List.of(
        new LegendEntry(Mark.EXIT, "exit"),
        new LegendEntry(Mark.BLANK, "floor"),
        new LegendEntry(Mark.RIGHT, "conveyor: forces a step its way"),
        cause(Mark.LOOP, MazeOutcome.LOOP, "the ride never ends"),
        cause(Mark.WALL, MazeOutcome.WALL, "the ride goes off the board"),
        cause(Mark.ENCLOSED, MazeOutcome.ENCLOSED, "floor with no way out, or a ride to it"));
  }

  private LegendEntry cause(Mark mark, MazeOutcome cause, String meaning) {
    return new LegendEntry(
        mark, cause.label() + ", " + causes.count(cause) + " trapped: " + meaning);
  }

  @Override
  String focusMeaning() {
    Explanation explanation = explained.orElseThrow();
    return explanation.outcome() == MazeOutcome.EXIT
        ? Wording.count(explanation.trail().steps(), "step") + " from an exit"
        : "trapped (" + Wording.label(explanation.outcome()) + ")";
  }
}
