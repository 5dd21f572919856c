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
    for (int row = 0; row < overview.rows; row++) {
      for (int col = 0; col < overview.cols; col++) {
        canvas.rectangle(
            left + col * blockWidth,
            top + row * blockHeight,
            blockWidth,
            blockHeight,
            colour(row, col));
      }
    }
    for (int row = 0; row < overview.rows; row++) {
      for (int col = 0; col < overview.cols; col++) {
        if (overview.mark(row, col) == Mark.FOCUS) {
          canvas.rectangle(
              left + col * blockWidth - 2,
              top + row * blockHeight - 2,
              blockWidth + 4,
              blockHeight + 4,
              Mark.FOCUS.rgb);
        }
      }
    }
    if (scene.paths().limit(MOST_MARKERS + 1).count() <= MOST_MARKERS) {
      scene
          .paths()
          .forEach(
              path ->
                  Shapes.triangle(
                      canvas,
                      path.move(0),
                      x(left, path.start()),
                      y(top, path.start()),
                      MARKER_SIZE / 4,
                      Mark.LAUNCH.rgb));
    }
    List<Position> landmarks = scene.landmarks().limit(MOST_MARKERS + 1).toList();
    for (Position cell : landmarks.size() <= MOST_MARKERS ? landmarks : List.<Position>of()) {
      canvas.disc(x(left, cell), y(top, cell), MARKER_SIZE * 0.45, Shapes.PAPER);
      Shapes.draw(canvas, scene.goal(), x(left, cell), y(top, cell), MARKER_SIZE);
    }
    scene.focus.ifPresent(
        path ->
            Shapes.draw(
                canvas, Mark.START, x(left, path.start()), y(top, path.start()), MARKER_SIZE));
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
    double strength = mark.isCause() ? 0.3 + 0.7 * overview.share(row, col) : 1;
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      double channel =
          strength * (mark.rgb >> shift & 0xFF) + (1 - strength) * (Mark.FREE.rgb >> shift & 0xFF);
      rgb |= (int) Math.round(channel) << shift;
    }
    return rgb;
  }
}
