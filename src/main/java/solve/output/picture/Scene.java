package solve.output.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import solve.grid.Alphabet;
import solve.grid.Explanation;
import solve.grid.GoalCursor;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Trail;

/** What is in the picture of a puzzle, whichever way it is drawn. The renderers know no game. */
public abstract class Scene {
  final Grid grid;

  /** The path of the explained cell. */
  final Optional<Trail> focus;

  private final Optional<Explanation> explained;

  /** By a cell's code. */
  private final List<Mark> glyphs;

  Scene(Grid grid, List<Mark> glyphs, Optional<Explanation> explained) {
    this.grid = grid;
    this.glyphs = glyphs;
    this.explained = explained;
    this.focus = explained.map(Explanation::trail);
  }

  /** What the board is, such as "Maze 5 × 5". */
  abstract String subject();

  /** The puzzle's answer, in words. */
  abstract String answer();

  final String title() {
    return answer().isEmpty() ? subject() : subject() + ": " + answer();
  }

  /** The same board with nothing of its answer, as for a worksheet. */
  public final Scene unsolved() {
    return new UnsolvedScene(this, glyphs);
  }

  abstract List<LegendEntry> keys();

  final Mark glyph(int row, int col) {
    return glyphs.get(grid.get(row, col));
  }

  final Mark goal() {
    return glyphs.get(Alphabet.GOAL);
  }

  /** The backgrounds that a cell can have, called tones. The first is {@link Mark#PLAIN}. */
  List<Mark> tones() {
    return List.of(Mark.PLAIN);
  }

  /** The index of a cell's tile in {@link #tones}. */
  int toneIndex(int row, int col) {
    return 0;
  }

  final Mark tone(int row, int col) {
    return tones().get(toneIndex(row, col));
  }

  /** The paths of the answer, made one at a time. */
  Stream<Trail> paths() {
    return Stream.empty();
  }

  /** By what part of a cell paths keep to the right, so that two on one line can be told apart. */
  double lane() {
    return 0;
  }

  /** The goals that are pointed out on a large board. */
  Stream<Position> landmarks() {
    return new GoalCursor(grid).stream();
  }

  Optional<Heatmap> scale() {
    return Optional.empty();
  }

  /** The entries of the marks that a picture has drawn. One arrow stands for all four. */
  final List<LegendEntry> legend(Set<Mark> drawn) {
    List<LegendEntry> legend = new ArrayList<>(keys());
    explained.ifPresent(
        explanation -> {
          Trail trail = explanation.trail();
          legend.add(
              new LegendEntry(
                  Mark.FOCUS_START, "the cell " + trail.start() + ": " + explanation.summary()));
          legend.add(new LegendEntry(Mark.FOCUS, "its path, to " + trail.end()));
          legend.add(new LegendEntry(Mark.STEP_NUMBER, "step number, given after each turn"));
        });
    legend.removeIf(key -> drawn.stream().noneMatch(mark -> mark.key().is(key.mark().key())));
    return legend;
  }

  final String size() {
    return grid.rows() + " × " + grid.cols();
  }
}
