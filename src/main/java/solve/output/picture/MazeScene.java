package solve.output.picture;

import java.util.List;
import java.util.Optional;
import solve.grid.Direction;
import solve.grid.Explanation;
import solve.maze.Causes;
import solve.maze.Distances;
import solve.maze.MazeAnswer;
import solve.maze.MazeOutcome;
import solve.output.picture.Mark.Figure;
import solve.support.Wording;

/** A maze with its trapped cells marked by cause, and perhaps the others by distance. */
public final class MazeScene extends Scene {
  private static final Mark EXIT = new Mark('O', "1;38;5;36", 0x009E73, Figure.RING);
  private static final List<Mark> GLYPHS =
      List.of(
          Mark.BLANK,
          EXIT,
          Mark.BLANK,
          Mark.BLANK,
          Mark.arrow(Direction.UP),
          Mark.arrow(Direction.RIGHT),
          Mark.arrow(Direction.DOWN),
          Mark.arrow(Direction.LEFT));

  /** By the code of an outcome. */
  private static final List<Mark> TONES =
      List.of(
          Mark.PLAIN,
          new Mark('@', "38;5;16;48;5;214", 0xF0B53D, Figure.TILE_WITH_DISC),
          new Mark('!', "38;5;16;48;5;117", 0x56B4E9, Figure.TILE_WITH_TRIANGLE),
          new Mark('#', "38;5;16;48;5;182", 0xD9A0C0, Figure.TILE_WITH_SQUARE));

  private final int trapped;
  private final Causes causes;
  private final Optional<Heatmap> scale;

  private MazeScene(
      MazeAnswer answer, Optional<Distances> distances, Optional<Explanation> explained) {
    super(answer.maze(), GLYPHS, explained);
    this.trapped = answer.trapped().size();
    this.causes = answer.causes();
    this.scale =
        distances
            .filter(steps -> steps.greatest() != Distances.TRAPPED)
            .map(steps -> new Heatmap(steps::at, steps.greatest(), "step", "to an exit"));
  }

  /** Returns a {@code Scene}, so that checking a caller's bytecode loads no picture class. */
  public static Scene of(
      MazeAnswer answer, Optional<Distances> distances, Optional<Explanation> explained) {
    return new MazeScene(answer, distances, explained);
  }

  @Override
  String subject() {
    return "Maze " + size();
  }

  @Override
  String answer() {
    return trapped
        + " of "
        + Wording.count(grid.cells(), "cell")
        + " trapped"
        + (scale.isPresent() ? ", and the steps to an exit" : "");
  }

  @Override
  List<Mark> tones() {
    return TONES;
  }

  @Override
  int toneIndex(int row, int col) {
    return causes.at(row, col).code();
  }

  @Override
  Optional<Heatmap> scale() {
    return scale;
  }

  @Override
  List<LegendEntry> keys() {
    return List.of(
        new LegendEntry(EXIT, "exit"),
        new LegendEntry(Mark.BLANK, "floor", ""),
        new LegendEntry(Mark.arrow(Direction.RIGHT), "conveyor: forces a step its way", ""),
        cause(MazeOutcome.LOOP, "the ride never ends"),
        cause(MazeOutcome.WALL, "the ride goes off the board"),
        cause(MazeOutcome.ENCLOSED, "floor with no way out, or a ride to it"));
  }

  private LegendEntry cause(MazeOutcome cause, String meaning) {
    return new LegendEntry(
        TONES.get(cause.code()),
        cause.label() + ", " + causes.count(cause) + " trapped: " + meaning);
  }
}
