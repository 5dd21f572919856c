package solve.output.picture;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Trail;
import solve.grid.Wording;
import solve.marble.Launch;
import solve.marble.MarbleAnswer;
import solve.marble.MarbleExplainer;
import solve.marble.MarbleOutcome;

/** A plate with the paths of its scoring marbles. */
public final class MarbleScene extends Scene {
  private static final List<Mark> GLYPHS =
      List.of(Mark.BLANK, Mark.HOLE, Mark.COUNTER_CLOCKWISE, Mark.CLOCKWISE);

  private final long num;
  private final MarbleAnswer answer;
  private final Optional<Explanation> explained;

  private MarbleScene(Grid plate, long num, MarbleAnswer answer, Optional<Explanation> explained) {
    super(plate, explained);
    this.num = num;
    this.answer = answer;
    this.explained = explained;
  }

  /** Returns a {@code Scene}, so that checking a caller's bytecode loads no picture class. */
  public static Scene of(
      Grid plate, long num, MarbleAnswer answer, Optional<Explanation> explained) {
    return new MarbleScene(plate, num, answer, explained);
  }

  @Override
  String title() {
    return "Plate "
        + size()
        + ", num "
        + num
        + ": "
        + answer.size()
        + " of "
        + Wording.count(answer.launchPoints(), "launch point")
        + (answer.size() == 1 ? " scores" : " score");
  }

  @Override
  Mark glyph(int row, int col) {
    return GLYPHS.get(grid.get(row, col));
  }

  @Override
  Mark tone(int row, int col) {
    return Mark.FREE;
  }

  private Stream<Launch> launches() {
    return StreamSupport.stream(answer.spliterator(), false);
  }

  @Override
  Stream<Trail> paths() {
    return launches().map(launch -> MarbleExplainer.follow(grid, launch.at()));
  }

  @Override
  Stream<Position> landmarks() {
    return launches().map(Launch::hole).distinct();
  }

  @Override
  Mark goal() {
    return Mark.HOLE;
  }

  @Override
  List<LegendEntry> keys() {
    return List.of(
        new LegendEntry(Mark.LAUNCH, "launch point that scores"),
        new LegendEntry(Mark.PATH, "path of a scoring marble"),
        new LegendEntry(Mark.HOLE, "hole"),
        new LegendEntry(Mark.BLANK, "empty"),
        new LegendEntry(Mark.COUNTER_CLOCKWISE, "turns a marble counter-clockwise"),
        new LegendEntry(Mark.CLOCKWISE, "turns a marble clockwise"));
  }

  @Override
  String focusMeaning() {
    Explanation explanation = explained.orElseThrow();
    String steps = Wording.count(explanation.trail().steps(), "step");
    return switch ((MarbleOutcome) explanation.outcome()) {
      case HOLE -> "scores in " + steps;
      case OUT_OF_STEPS -> "needs " + steps;
      case LEAVES -> "leaves the plate";
      case NOT_A_LAUNCH_POINT -> "not a launch point";
    };
  }
}
