package solve.output.picture;

import java.util.Iterator;
import java.util.List;
import java.util.stream.DoubleStream;
import solve.grid.Direction;
import solve.grid.Position;
import solve.grid.Trail;

/** A board drawn cell by cell. */
final class CellBoard implements Board {
  private static final int GRID_LINE = 0xD5D9DE;
  private static final int[] PATH_COLOURS = {Mark.PATH.rgb, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9};

  /** Marbles keep right by this part of a cell, so that two on one line can be told apart. */
  private static final double LANE = 0.12;

  private final Scene scene;
  private final int size;

  CellBoard(Scene scene, int size) {
    this.scene = scene;
    this.size = size;
  }

  @Override
  public double cellWidth() {
    return size;
  }

  @Override
  public double cellHeight() {
    return size;
  }

  @Override
  public String note() {
    return "";
  }

  @Override
  public List<LegendEntry> legend() {
    return scene.legend();
  }

  @Override
  public void paint(Canvas canvas, double left, double top) {
    int rows = scene.grid.rows();
    int cols = scene.grid.cols();
    Centres centres = new Centres(left + size / 2.0, top + size / 2.0, size);
    canvas.rectangle(left, top, cols * (double) size, rows * (double) size, Mark.FREE.rgb);
    for (int index = 0; index < rows * cols; index++) {
      Position cell = scene.grid.position(index);
      Mark tone = scene.tone(cell.row(), cell.col());
      if (tone.isCause()) {
        centres.draw(canvas, tone, cell);
      } else if (scene.glyph(cell.row(), cell.col()) == Mark.BLANK) {
        centres.draw(canvas, Mark.BLANK, cell);
      }
    }
    for (double y = top; y <= top + rows * (double) size; y += size) {
      canvas.rectangle(left, y, cols * (double) size + 1, 1, GRID_LINE);
    }
    for (double x = left; x <= left + cols * (double) size; x += size) {
      canvas.rectangle(x, top, 1, rows * (double) size, GRID_LINE);
    }
    paintPaths(canvas, centres);
    for (int index = 0; index < rows * cols; index++) {
      Position cell = scene.grid.position(index);
      Mark glyph = scene.glyph(cell.row(), cell.col());
      if (glyph != Mark.BLANK) {
        centres.draw(canvas, glyph, cell);
      }
    }
    scene.focus.ifPresent(path -> centres.draw(canvas, Mark.START, path.start()));
  }

  private void paintPaths(Canvas canvas, Centres centres) {
    int count = 0;
    for (Iterator<Trail> paths = scene.paths().iterator(); paths.hasNext(); count++) {
      Trail path = paths.next();
      // Beside an explained path the others step back, to one colour.
      int rgb = PATH_COLOURS[scene.focus.isPresent() ? 0 : count % PATH_COLOURS.length];
      double[] points = centres.corners(path, LANE);
      canvas.line(1.5 + 0.07 * size, rgb, points);
      Shapes.triangle(canvas, path.move(0), points[0], points[1], 2 + 0.22 * size, rgb);
    }
    scene
        .focus
        .filter(path -> path.steps() > 0)
        .ifPresent(
            path -> {
              double[] points = centres.corners(path, scene.goal() == Mark.HOLE ? LANE : 0);
              canvas.line(0.2 * size, Mark.FOCUS.rgb, points);
            });
  }

  /** Where the centres of cells are, given that of the first. */
  private record Centres(double x, double y, int size) {
    void draw(Canvas canvas, Mark mark, Position cell) {
      Shapes.draw(
          canvas, mark, x + cell.col() * (double) size, y + cell.row() * (double) size, size);
    }

    /** The ends and bends of a path, moved to the right of its heading. */
    double[] corners(Trail path, double lane) {
      DoubleStream.Builder points = DoubleStream.builder();
      Position cell = path.start();
      for (int step = 0; step <= path.steps(); step++) {
        Direction before = path.move(Math.max(0, step - 1)).clockwise();
        Direction after = path.move(Math.min(step, path.steps() - 1)).clockwise();
        if (step == 0 || step == path.steps() || before != after) {
          points.add(
              x + size * (cell.col() + lane * Integer.signum(before.colStep() + after.colStep())));
          points.add(
              y + size * (cell.row() + lane * Integer.signum(before.rowStep() + after.rowStep())));
        }
        cell = cell.step(after.counterClockwise());
      }
      return points.build().toArray();
    }
  }
}
