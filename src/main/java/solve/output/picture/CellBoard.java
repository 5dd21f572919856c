package solve.output.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    if (scene.paths().findAny().isPresent()) {
      drawn.add(Mark.PATH_START);
    }
    if (scene.paths().anyMatch(path -> !isExplained(path))) {
      drawn.add(Mark.PATH);
    }
    if (scene.focus.isPresent()) {
      drawn.add(Mark.FOCUS_START);
    }
    if (scene.focus.filter(path -> path.steps() > 0).isPresent()) {
      drawn.add(Mark.FOCUS);
      if (ExplainedPath.isNumberedAt(size)) {
        drawn.add(Mark.STEP_NUMBER);
      }
    }
    return scene.legend(drawn);
  }

  @Override
  public void paint(Canvas canvas, double left, double top) {
    int rows = scene.grid.rows();
    int cols = scene.grid.cols();
    CellCentres centres = new CellCentres(left, top, size);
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
    // A landmark is larger than its cell, and would hide a part of the explained path.
    if (scene.focus.isEmpty()) {
      paintLandmarks(canvas, centres);
    }
    scene.focus.ifPresent(path -> centres.draw(canvas, Mark.FOCUS_START, path.start()));
    explainedPath(centres).ifPresent(path -> path.paintDirections(canvas));
  }

  /** A cell's number, over its arrow if it has one; in a small cell, only the arrow. */
  private void paintNumber(Canvas canvas, CellCentres centres, Heatmap scale, Position cell) {
    int value = scale.at(cell.row(), cell.col());
    Mark glyph = scene.glyph(cell.row(), cell.col());
    boolean arrow = glyph.figure() == Mark.Figure.ARROW;
    double x = centres.x(cell);
    double y = centres.y(cell);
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

  private void paintLandmarks(Canvas canvas, CellCentres centres) {
    List<Position> goals =
        size < ROOMY ? scene.landmarks().limit(MOST_LANDMARKS + 1).toList() : List.of();
    for (Position goal : goals.size() <= MOST_LANDMARKS ? goals : List.<Position>of()) {
      Figures.landmark(canvas, scene.goal(), centres.x(goal), centres.y(goal), LANDMARK_SIZE);
    }
  }

  private boolean isExplained(Trail path) {
    return scene.focus.isPresent() && scene.focus.get().start().equals(path.start());
  }

  private Optional<ExplainedPath> explainedPath(CellCentres centres) {
    return scene
        .focus
        .filter(path -> path.steps() > 0)
        .map(path -> new ExplainedPath(path, centres, scene.lane()));
  }

  /** Paints the answer's paths, then the explained one, and last the starts, which stay visible. */
  private void paintPaths(Canvas canvas, CellCentres centres) {
    List<Runnable> starts = new ArrayList<>();
    for (Iterator<Trail> paths = scene.paths().iterator(); paths.hasNext(); ) {
      Trail path = paths.next();
      int rgb = PATH_COLOURS[scene.focus.isPresent() ? 0 : starts.size() % PATH_COLOURS.length];
      double[] points = centres.corners(path, scene.lane());
      if (scene.focus.isEmpty()) {
        canvas.line(1.5 + 0.07 * size, rgb, points);
      } else if (!isExplained(path)) {
        // Beside an explained path, the others are thin and pale.
        canvas.line(1 + 0.03 * size, Figures.blend(Mark.PLAIN.rgb(), rgb, 0.5), points);
      }
      Direction way = path.move(0);
      double x = points[0];
      double y = points[1];
      starts.add(() -> Figures.triangle(canvas, way, x, y, 2 + 0.22 * size, rgb));
    }
    explainedPath(centres).ifPresent(path -> path.paintLine(canvas));
    starts.forEach(Runnable::run);
  }
}
