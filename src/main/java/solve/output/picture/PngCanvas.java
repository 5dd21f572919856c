package solve.output.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints shapes into pixels with Java2D, which needs no display for that. */
final class PngCanvas implements Canvas {
  private final BufferedImage image;

  /** The image's own pixels, {@code stride} to a line. */
  private final int[] pixels;

  private final int stride;
  private final Graphics2D graphics;
  private final StrokeFont font;

  private PngCanvas(int width, int height) throws IOException {
    font = new StrokeFont();
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    stride = width;
    graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  static void write(Poster poster, OutputStream out) throws IOException {
    System.setProperty("java.awt.headless", "true");
    PngCanvas canvas = new PngCanvas(poster.width(), poster.height());
    poster.paint(canvas);
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(canvas.image, "png", stream);
    }
  }

  /** Snapped to whole pixels and set directly: an overview has millions of these. */
  @Override
  public void rectangle(double x, double y, double width, double height, int rgb) {
    int left = pixel(x);
    int right = pixel(x + width);
    int bottom = pixel(y + height);
    for (int line = pixel(y); line < bottom; line++) {
      Arrays.fill(pixels, line * stride + left, line * stride + right, rgb);
    }
  }

  private static int pixel(double coordinate) {
    return (int) (coordinate + 0.5);
  }

  @Override
  public void disc(double x, double y, double radius, int rgb) {
    graphics.setColor(new Color(rgb));
    graphics.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
  }

  @Override
  public void polygon(int rgb, double... points) {
    graphics.setColor(new Color(rgb));
    graphics.fill(path(points));
  }

  @Override
  public void line(double width, int rgb, double... points) {
    stroke(path(points), width, rgb);
  }

  @Override
  public void text(String text, double x, double y, double size, Anchor anchor, int rgb) {
    double scale = size / StrokeFont.SIZE;
    double width = scale * font.width(text);
    double left =
        switch (anchor) {
          case START -> x;
          case MIDDLE -> x - width / 2;
          case END -> x - width;
        };
    AffineTransform place = new AffineTransform(scale, 0, 0, -scale, left, y + 0.35 * size);
    stroke(place.createTransformedShape(font.outline(text)), Math.max(1.1, 0.09 * size), rgb);
  }

  private void stroke(Shape shape, double width, int rgb) {
    graphics.setColor(new Color(rgb));
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(shape);
  }

  private static Path2D path(double... points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return path;
  }
}
