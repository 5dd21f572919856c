package solve.output.picture;

import java.util.stream.DoubleStream;
import solve.grid.Direction;
import solve.grid.Position;
import solve.grid.Trail;

/** Where the centres of a board's cells are in an image, given the board's corner in pixels. */
record CellCentres(double left, double top, int size) {
  double x(Position cell) {
    return left + (cell.col() + 0.5) * size;
  }

  double y(Position cell) {
    return top + (cell.row() + 0.5) * size;
  }

  void draw(Canvas canvas, Mark mark, Position cell) {
    Figures.draw(canvas, mark, x(cell), y(cell), size);
  }

  /** The ends and bends of a path as x, y pairs, {@code lane} cells to the right of its heading. */
  double[] corners(Trail path, double lane) {
    DoubleStream.Builder points = DoubleStream.builder();
    Position cell = path.start();
    for (long step = 0; step <= path.steps(); step++) {
      Direction before = path.move(Math.max(0, step - 1)).clockwise();
      Direction after = path.move(Math.min(step, path.steps() - 1)).clockwise();
      if (step == 0 || step == path.steps() || before != after) {
        points.add(x(cell) + size * lane * Integer.signum(before.colStep() + after.colStep()));
        points.add(y(cell) + size * lane * Integer.signum(before.rowStep() + after.rowStep()));
      }
      cell = cell.step(after.counterClockwise());
    }
    return points.build().toArray();
  }
}
