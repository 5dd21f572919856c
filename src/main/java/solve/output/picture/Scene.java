package solve.output.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Trail;

/** What is in the picture of a puzzle, whichever way it is drawn. */
public abstract class Scene {
  final Grid grid;

  /** The path of the explained cell. */
  final Optional<Trail> focus;

  Scene(Grid grid, Optional<Explanation> explained) {
    this.grid = grid;
    this.focus = explained.map(Explanation::trail);
  }

  /** What the board is and what its answer is, in words. */
  abstract String title();

  abstract Mark glyph(int row, int col);

  /** {@code FREE}, or a cause. */
  abstract Mark tone(int row, int col);

  /** The scoring paths, made one at a time. */
  abstract Stream<Trail> paths();

  /** The holes or exits that an overview points out. */
  abstract Stream<Position> landmarks();

  abstract Mark goal();

  abstract List<LegendEntry> keys();

  /** The outcome of the explained cell, in a few words. */
  abstract String focusMeaning();

  final List<LegendEntry> legend() {
    List<LegendEntry> legend = new ArrayList<>(keys());
    focus.ifPresent(
        trail -> {
          legend.add(
              new LegendEntry(Mark.START, "the cell " + trail.start() + ": " + focusMeaning()));
          if (trail.steps() > 0) {
            legend.add(new LegendEntry(Mark.FOCUS, "its path, to " + trail.end()));
          }
        });
    return legend;
  }

  final String size() {
    return grid.rows() + " × " + grid.cols();
  }
}
