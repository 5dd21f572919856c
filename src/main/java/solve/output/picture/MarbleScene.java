package solve.output.picture;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import solve.grid.Explanation;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.grid.Trail;
import solve.marble.Launch;
import solve.marble.MarbleAnswer;
import solve.marble.MarbleExplainer;
import solve.output.picture.Mark.Figure;
import solve.support.Wording;

/** A plate with the paths of its scoring marbles. */
public final class MarbleScene extends Scene {
  private static final Mark HOLE = new Mark('O', "1", 0x1B1F24, Figure.DISC);
  private static final Mark COUNTER_CLOCKWISE = new Mark('W', "", 0xFFFFFF, Figure.LETTER);
  private static final Mark CLOCKWISE = new Mark('E', "", 0xC9CED6, Figure.LETTER);

  private final Puzzle puzzle;
  private final MarbleAnswer answer;

  private MarbleScene(Puzzle puzzle, MarbleAnswer answer, Optional<Explanation> explained) {
    super(puzzle.grid(), List.of(Mark.BLANK, HOLE, COUNTER_CLOCKWISE, CLOCKWISE), explained);
    this.puzzle = puzzle;
    this.answer = answer;
  }

  /** Returns a {@code Scene}, so that checking a caller's bytecode loads no picture class. */
  public static Scene of(Puzzle puzzle, MarbleAnswer answer, Optional<Explanation> explained) {
    return new MarbleScene(puzzle, answer, explained);
  }

  @Override
  String subject() {
    return "Plate " + size() + (puzzle.hasNum() ? ", num " + puzzle.num() : ", no limit on steps");
  }

  @Override
  String answer() {
    return answer.size()
        + " of "
        + Wording.count(answer.launchPoints(), "launch point")
        + (answer.size() == 1 ? " scores" : " score");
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
  double lane() {
    return 0.12;
  }

  @Override
  List<LegendEntry> keys() {
    return List.of(
        new LegendEntry(Mark.PATH_START, "launch point that scores"),
        new LegendEntry(Mark.PATH, "path of a scoring marble"),
        new LegendEntry(HOLE, "hole", "hole that a marble scores in"),
        new LegendEntry(Mark.BLANK, "empty", ""),
        new LegendEntry(COUNTER_CLOCKWISE, "turns a marble counter-clockwise", ""),
        new LegendEntry(CLOCKWISE, "turns a marble clockwise", ""));
  }
}
