package solve.output.picture;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import solve.grid.Direction;
import solve.grid.Position;
import solve.grid.Trail;

/** A board drawn cell by cell. */
record CellBoard(Scene scene, int size) implements Board {
  private static final int GRID_LINE = 0xD5D9DE;
  private static final int[] PATH_COLOURS = {
    Mark.PATH.rgb(), 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9
  };

  /** Below this size in pixels, a cell has no room for a number and a goal is hard to find. */
  private static final int ROOMY = 26;

  private static final int MOST_LANDMARKS = 12;
  private static final double LANDMARK_SIZE = 72;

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
    Set<Mark> drawn = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int index = 0; index < scene.grid.cells(); index++) {
      Position cell = scene.grid.position(index);
      Mark tone = scene.tone(cell.row(), cell.col());
      Mark glyph = scene.glyph(cell.row(), cell.col());
      // A tone or a number takes the place of a blank cell's dot.
      boolean hidden = glyph.is(Mark.BLANK) && (scene.scale().isPresent() || !tone.is(Mark.PLAIN));
      Collections.addAll(drawn, tone, hidden ? tone : glyph);
    }
    scene
        .paths()
        .findAny()
        .ifPresent(path -> Collections.addAll(drawn, Mark.PATH, Mark.PATH_START));
    scene.focus.ifPresent(
        path ->
            Collections.addAll(
                drawn, Mark.FOCUS_START, path.steps() > 0 ? Mark.FOCUS : Mark.PLAIN));
    return scene.legend(drawn);
  }

  @Override
  public void paint(Canvas canvas, double left, double top) {
    int rows = scene.grid.rows();
    int cols = scene.grid.cols();
    Centres centres = new Centres(left + size / 2.0, top + size / 2.0, size);
    canvas.rectangle(left, top, cols * (double) size, rows * (double) size, Mark.PLAIN.rgb());
    for (int index = 0; index < rows * cols; index++) {
      Position cell = scene.grid.position(index);
      Mark tone = scene.tone(cell.row(), cell.col());
      if (!tone.is(Mark.PLAIN)) {
        centres.draw(canvas, tone, cell);
      } else if (scene.scale().isPresent()) {
        int shade = scene.scale().get().shade(scene.scale().get().at(cell.row(), cell.col()));
        centres.draw(canvas, new Mark(' ', "", shade, Mark.Figure.TILE), cell);
      } else if (scene.glyph(cell.row(), cell.col()).is(Mark.BLANK)) {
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
      if (scene.scale().isPresent() && scene.scale().get().at(cell.row(), cell.col()) > 0) {
        paintNumber(canvas, centres, scene.scale().get(), cell);
      } else if (!glyph.is(Mark.BLANK)) {
        centres.draw(canvas, glyph, cell);
      }
    }
    paintLandmarks(canvas, centres);
    scene.focus.ifPresent(path -> centres.draw(canvas, Mark.FOCUS_START, path.start()));
  }

  /** A cell's number, over its arrow if it has one; in a small cell, only the arrow. */
  private void paintNumber(Canvas canvas, Centres centres, Heatmap scale, Position cell) {
    int value = scale.at(cell.row(), cell.col());
    Mark glyph = scene.glyph(cell.row(), cell.col());
    boolean arrow = glyph.figure() == Mark.Figure.ARROW;
    double x = centres.x + cell.col() * (double) size;
    double y = centres.y + cell.row() * (double) size;
    if (size >= ROOMY) {
      double height = size * Math.min(0.46, 1.4 / scale.digits());
      canvas.text(
          "" + value,
          x,
          arrow ? y - 0.19 * size : y,
          height,
          Canvas.Anchor.MIDDLE,
          scale.ink(value));
    }
    if (arrow) {
      double drop = size >= ROOMY ? 0.26 * size : 0;
      Figures.arrow(canvas, glyph.way(), x, y + drop, size - 1.4 * drop, scale.ink(value));
    }
  }

  private void paintLandmarks(Canvas canvas, Centres centres) {
    List<Position> goals =
        size < ROOMY ? scene.landmarks().limit(MOST_LANDMARKS + 1).toList() : List.of();
    for (Position goal : goals.size() <= MOST_LANDMARKS ? goals : List.<Position>of()) {
      double x = centres.x + goal.col() * (double) size;
      double y = centres.y + goal.row() * (double) size;
      Figures.landmark(canvas, scene.goal(), x, y, LANDMARK_SIZE);
    }
  }

  private void paintPaths(Canvas canvas, Centres centres) {
    int count = 0;
    for (Iterator<Trail> paths = scene.paths().iterator(); paths.hasNext(); count++) {
      Trail path = paths.next();
      // Beside an explained path the others step back, to one colour.
      int rgb = PATH_COLOURS[scene.focus.isPresent() ? 0 : count % PATH_COLOURS.length];
      double[] points = centres.corners(path, scene.lane());
      canvas.line(1.5 + 0.07 * size, rgb, points);
      Figures.triangle(canvas, path.move(0), points[0], points[1], 2 + 0.22 * size, rgb);
    }
    scene
        .focus
        .filter(path -> path.steps() > 0)
        .ifPresent(
            path -> {
              double[] points = centres.corners(path, scene.lane());
              canvas.line(0.2 * size, Mark.FOCUS.rgb(), points);
            });
  }

  /** Where the centres of cells are, given that of the first. */
  private record Centres(double x, double y, int size) {
    void draw(Canvas canvas, Mark mark, Position cell) {
      Figures.draw(
          canvas, mark, x + cell.col() * (double) size, y + cell.row() * (double) size, size);
    }

    /** The ends and bends of a path, moved to the right of its heading. */
    double[] corners(Trail path, double lane) {
      DoubleStream.Builder points = DoubleStream.builder();
      Position cell = path.start();
      for (long step = 0; step <= path.steps(); step++) {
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
