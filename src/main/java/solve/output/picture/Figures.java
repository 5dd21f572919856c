package solve.output.picture;

import solve.grid.Direction;
import solve.output.picture.Canvas.Anchor;

/** What each mark looks like in an image, drawn around the centre of a cell of a given size. */
final class Figures {
  static final int INK = 0x1B1F24;
  static final int PAPER = 0xFFFFFF;
  private static final int OUTLINE = 0x7A838F;

  private Figures() {}

  static void draw(Canvas canvas, Mark mark, double x, double y, double size) {
    switch (mark.figure()) {
      case DOT -> canvas.disc(x, y, Math.max(1, 0.045 * size), mark.rgb());
      case DISC -> canvas.disc(x, y, 0.34 * size, mark.rgb());
      case RING -> {
        canvas.disc(x, y, 0.36 * size, mark.rgb());
        canvas.disc(x, y, 0.19 * size, PAPER);
      }
      case LETTER -> letter(canvas, mark, x, y, size);
      case ARROW -> arrow(canvas, mark.way(), x, y, size, INK);
      case TILE, TILE_WITH_DISC, TILE_WITH_TRIANGLE, TILE_WITH_SQUARE ->
          tile(canvas, mark, x, y, size);
      case LINE -> canvas.line(0.12 * size, mark.rgb(), x - 0.4 * size, y, x + 0.4 * size, y);
      case LINE_WITH_ARROWHEAD -> {
        canvas.line(0.1 * size, mark.rgb(), x - 0.4 * size, y, x + 0.4 * size, y);
        triangle(canvas, mark.way(), x, y, 0.2 * size, mark.rgb());
      }
      case TRIANGLE -> triangle(canvas, mark.way(), x, y, 0.26 * size, mark.rgb());
      case NUMBER -> number(canvas, String.valueOf(mark.symbol()), x, y, 0.6 * size, mark.rgb());
      case FRAME -> frame(canvas, x, y, size, mark.rgb());
    }
  }

  /** Small enough to leave the cell's borders free for arrowheads. */
  private static void frame(Canvas canvas, double x, double y, double size, int rgb) {
    double left = x - 0.39 * size;
    double right = x + 0.39 * size;
    double top = y - 0.39 * size;
    double bottom = y + 0.39 * size;
    canvas.line(2, rgb, left, top, right, top, right, bottom, left, bottom, left, top);
  }

  private static void letter(Canvas canvas, Mark mark, double x, double y, double size) {
    canvas.disc(x, y, 0.31 * size, OUTLINE);
    canvas.disc(x, y, 0.31 * size - Math.max(1, 0.025 * size), mark.rgb());
    canvas.text("" + mark.symbol(), x, y, 0.4 * size, Anchor.MIDDLE, INK);
  }

  /** Digits on a patch of paper, which keeps lines and tiles from showing through them. */
  static void number(Canvas canvas, String digits, double x, double y, double size, int rgb) {
    double reach = (digits.length() - 1) * Canvas.CHARACTER_WIDTH * size / 2;
    canvas.line(1.1 * size, PAPER, x - reach, y, x + reach, y);
    canvas.text(digits, x, y, size, Anchor.MIDDLE, rgb);
  }

  static void arrow(Canvas canvas, Direction way, double x, double y, double size, int rgb) {
    double dx = way.colStep() * size;
    double dy = way.rowStep() * size;
    canvas.line(0.07 * size, rgb, x - 0.25 * dx, y - 0.25 * dy, x + 0.05 * dx, y + 0.05 * dy);
    triangle(canvas, way, x + 0.15 * dx, y + 0.15 * dy, 0.15 * size, rgb);
  }

  static void triangle(Canvas canvas, Direction way, double x, double y, double radius, int rgb) {
    double dx = way.colStep() * radius;
    double dy = way.rowStep() * radius;
    canvas.polygon(rgb, x + dx, y + dy, x - dx + dy, y - dy + dx, x - dx - dy, y - dy - dx);
  }

  private static void tile(Canvas canvas, Mark mark, double x, double y, double size) {
    canvas.rectangle(x - size / 2, y - size / 2, size, size, mark.rgb());
    double left = x - 0.33 * size;
    double top = y - 0.33 * size;
    double r = 0.085 * size;
    if (mark.figure() == Mark.Figure.TILE_WITH_DISC) {
      canvas.disc(left, top, r, PAPER);
    } else if (mark.figure() == Mark.Figure.TILE_WITH_TRIANGLE) {
      triangle(canvas, Direction.UP, left, top, r, PAPER);
    } else if (mark.figure() == Mark.Figure.TILE_WITH_SQUARE) {
      canvas.rectangle(left - r, top - r, 2 * r, 2 * r, PAPER);
    }
  }

  /** A goal on a pale halo, large enough to be found at a glance. */
  static void landmark(Canvas canvas, Mark goal, double x, double y, double size) {
    canvas.disc(x, y, 0.5 * size, INK);
    canvas.disc(x, y, 0.45 * size, PAPER);
    draw(canvas, goal, x, y, size);
  }

  /** The colour that lies a share of the way from one to another. */
  static int blend(int from, int to, double share) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      double channel = share * (to >> shift & 0xFF) + (1 - share) * (from >> shift & 0xFF);
      rgb |= (int) Math.round(channel) << shift;
    }
    return rgb;
  }
}
