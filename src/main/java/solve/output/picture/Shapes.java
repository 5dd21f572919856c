package solve.output.picture;

import solve.grid.Direction;
import solve.output.picture.Canvas.Anchor;

/** What each mark looks like in an image, drawn around the centre of a cell of a given size. */
final class Shapes {
  static final int INK = 0x1B1F24;
  static final int PAPER = 0xFFFFFF;
  private static final int OUTLINE = 0x7A838F;

  private Shapes() {}

  static void draw(Canvas canvas, Mark mark, double x, double y, double size) {
    switch (mark) {
      case BLANK -> canvas.disc(x, y, Math.max(1, 0.045 * size), mark.rgb);
      case HOLE -> canvas.disc(x, y, 0.34 * size, mark.rgb);
      case EXIT -> {
        canvas.disc(x, y, 0.36 * size, mark.rgb);
        canvas.disc(x, y, 0.19 * size, PAPER);
      }
      case COUNTER_CLOCKWISE, CLOCKWISE -> turner(canvas, mark, x, y, size);
      case UP, RIGHT, DOWN, LEFT -> arrow(canvas, Direction.valueOf(mark.name()), x, y, size);
      case FREE, LOOP, WALL, ENCLOSED -> tile(canvas, mark, x, y, size);
      case PATH, FOCUS -> canvas.line(0.12 * size, mark.rgb, x - 0.4 * size, y, x + 0.4 * size, y);
      case LAUNCH -> triangle(canvas, Direction.RIGHT, x, y, 0.26 * size, mark.rgb);
      case START -> {
        double r = 0.45 * size;
        canvas.line(
            0.09 * size,
            mark.rgb,
            x - r,
            y - r,
            x + r,
            y - r,
            x + r,
            y + r,
            x - r,
            y + r,
            x - r,
            y - r);
      }
    }
  }

  private static void turner(Canvas canvas, Mark mark, double x, double y, double size) {
    canvas.disc(x, y, 0.31 * size, OUTLINE);
    canvas.disc(x, y, 0.31 * size - Math.max(1, 0.025 * size), mark.rgb);
    canvas.text("" + mark.symbol, x, y, 0.4 * size, Anchor.MIDDLE, INK);
  }

  private static void arrow(Canvas canvas, Direction way, double x, double y, double size) {
    double dx = way.colStep() * size;
    double dy = way.rowStep() * size;
    canvas.line(0.07 * size, INK, x - 0.25 * dx, y - 0.25 * dy, x + 0.05 * dx, y + 0.05 * dy);
    triangle(canvas, way, x + 0.15 * dx, y + 0.15 * dy, 0.15 * size, INK);
  }

  static void triangle(Canvas canvas, Direction way, double x, double y, double radius, int rgb) {
    double dx = way.colStep() * radius;
    double dy = way.rowStep() * radius;
    canvas.polygon(rgb, x + dx, y + dy, x - dx + dy, y - dy + dx, x - dx - dy, y - dy - dx);
  }

  /** A cause is a colour, and also a badge in the corner that survives printing in grey. */
  private static void tile(Canvas canvas, Mark mark, double x, double y, double size) {
    canvas.rectangle(x - size / 2, y - size / 2, size, size, mark.rgb);
    double left = x - 0.33 * size;
    double top = y - 0.33 * size;
    double r = 0.085 * size;
    if (mark == Mark.LOOP) {
      canvas.disc(left, top, r, PAPER);
    } else if (mark == Mark.WALL) {
      triangle(canvas, Direction.UP, left, top, r, PAPER);
    } else if (mark == Mark.ENCLOSED) {
      canvas.rectangle(left - r, top - r, 2 * r, 2 * r, PAPER);
    }
  }
}
