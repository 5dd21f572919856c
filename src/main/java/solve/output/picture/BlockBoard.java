package solve.output.picture;

import java.util.List;
import solve.grid.Position;

/** A large board drawn as coloured blocks, with its few important cells pointed out. */
final class BlockBoard implements Board {
  private static final int MOST_PIXELS = 2000;
  private static final int FEWEST_PIXELS = 120;

  /** More markers than this would hide the board. */
  private static final int MOST_MARKERS = 200;

  private static final double MARKER_SIZE = 36;
  private static final int FEW_MARKERS = 12;
  private static final double LARGE_MARKER_SIZE = 60;

  private final Scene scene;
  private final Overview overview;
  private final int blockWidth;
  private final int blockHeight;

  BlockBoard(Scene scene) {
    this.scene = scene;
    overview = new Overview(scene, MOST_PIXELS, MOST_PIXELS);
    int square = MOST_PIXELS / Math.max(overview.rows, overview.cols);
    blockWidth = Math.max(square, FEWEST_PIXELS / overview.cols);
    blockHeight = Math.max(square, FEWEST_PIXELS / overview.rows);
  }

  @Override
  public double cellWidth() {
    return (double) blockWidth / overview.blockCols;
  }

  @Override
  public double cellHeight() {
    return (double) blockHeight / overview.blockRows;
  }

  @Override
  public String note() {
    return "Overview: each dot is " + (overview.isCellByCell() ? "one cell" : overview.blockSize());
  }

  @Override
  public List<LegendEntry> legend() {
    return overview.legend();
  }

  @Override
  public void paint(Canvas canvas, double left, double top) {
    canvas.rectangle(
        left,
        top,
        overview.cols * (double) blockWidth,
        overview.rows * (double) blockHeight,
        Mark.PLAIN.rgb());
    for (int row = 0; row < overview.rows; row++) {
      paintRow(canvas, row, left, top + row * blockHeight);
    }
    scene.focus.ifPresent(path -> path.forEachCell(cell -> widen(canvas, cell, left, top)));
    if (scene.paths().limit(MOST_MARKERS + 1).count() <= MOST_MARKERS) {
      scene
          .paths()
          .forEach(
              path ->
                  Figures.triangle(
                      canvas,
                      path.move(0),
                      x(left, path.start()),
                      y(top, path.start()),
                      MARKER_SIZE / 4,
                      Mark.PATH_START.rgb()));
    }
    List<Position> landmarks = scene.landmarks().limit(MOST_MARKERS + 1).toList();
    for (Position cell : landmarks.size() <= MOST_MARKERS ? landmarks : List.<Position>of()) {
      double size = landmarks.size() <= FEW_MARKERS ? LARGE_MARKER_SIZE : MARKER_SIZE;
      Figures.landmark(canvas, scene.goal(), x(left, cell), y(top, cell), size);
    }
    scene.focus.ifPresent(
        path ->
            Figures.draw(
                canvas,
                Mark.FOCUS_START,
                x(left, path.start()),
                y(top, path.start()),
                MARKER_SIZE));
  }

  /** Paints the blocks that differ from the plain background. */
  private void paintRow(Canvas canvas, int row, double left, double top) {
    for (int col = 0; col < overview.cols; col++) {
      if (!overview.mark(row, col).is(Mark.PLAIN) || scene.scale().isPresent()) {
        canvas.rectangle(left + col * blockWidth, top, blockWidth, blockHeight, colour(row, col));
      }
    }
  }

  /** Paints a block of the explained path larger than the others, so that the path can be seen. */
  private void widen(Canvas canvas, Position cell, double left, double top) {
    int row = cell.row() / overview.blockRows;
    int col = cell.col() / overview.blockCols;
    if (overview.mark(row, col).is(Mark.FOCUS)) {
      canvas.rectangle(
          left + col * blockWidth - 2,
          top + row * blockHeight - 2,
          blockWidth + 4,
          blockHeight + 4,
          Mark.FOCUS.rgb());
    }
  }

  private double x(double left, Position cell) {
    return left + (cell.col() + 0.5) * cellWidth();
  }

  private double y(double top, Position cell) {
    return top + (cell.row() + 0.5) * cellHeight();
  }

  /** A block with few trapped cells is pale, but never so pale that it is missed. */
  private int colour(int row, int col) {
    Mark mark = overview.mark(row, col);
    if (!mark.isTile()) {
      return mark.rgb();
    }
    float share = overview.share(row, col);
    if (scene.scale().isPresent()) {
      return share > 0.5 ? mark.rgb() : scene.scale().get().shade(overview.least(row, col));
    }
    return Figures.blend(Mark.PLAIN.rgb(), mark.rgb(), 0.3 + 0.7 * share);
  }
}
