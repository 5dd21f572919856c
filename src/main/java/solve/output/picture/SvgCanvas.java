package solve.output.picture;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import solve.support.Wording;

/** Writes shapes as SVG elements. */
record SvgCanvas(XMLStreamWriter xml) implements Canvas {
  /** Renderers refuse a side of 32,768 pixels, so a longer picture declares a smaller size. */
  private static final double MOST_PIXELS = 16_000;

  static void write(Poster poster, OutputStream out) throws IOException {
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      double scale = Math.min(1, MOST_PIXELS / Math.max(poster.width(), poster.height()));
      xml.writeStartElement("svg");
      xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
      xml.writeAttribute("width", number(Math.max(1, scale * poster.width())));
      xml.writeAttribute("height", number(Math.max(1, scale * poster.height())));
      xml.writeAttribute("viewBox", "0 0 " + poster.width() + " " + poster.height());
      xml.writeAttribute("font-family", "Helvetica, Arial, sans-serif");
      xml.writeAttribute("stroke-linecap", "round");
      xml.writeAttribute("stroke-linejoin", "round");
      SvgCanvas canvas = new SvgCanvas(xml);
      canvas.element("title", poster.title());
      poster.paint(canvas);
      xml.writeCharacters("\n");
      xml.writeEndElement();
      xml.writeCharacters("\n");
      xml.flush();
    } catch (XMLStreamException e) {
      throw failedWrite(e);
    }
  }

  private static IOException failedWrite(XMLStreamException e) {
    return e.getCause() instanceof IOException cause ? cause : new IOException(e);
  }

  @Override
  public void rectangle(double x, double y, double width, double height, int rgb) {
    element(
        "rect",
        "",
        "x",
        number(x),
        "y",
        number(y),
        "width",
        number(width),
        "height",
        number(height),
        "fill",
        colour(rgb));
  }

  @Override
  public void disc(double x, double y, double radius, int rgb) {
    element(
        "circle", "", "cx", number(x), "cy", number(y), "r", number(radius), "fill", colour(rgb));
  }

  @Override
  public void polygon(int rgb, double... points) {
    element("polygon", "", "points", numbers(points), "fill", colour(rgb));
  }

  @Override
  public void line(double width, int rgb, double... points) {
    element(
        "polyline",
        "",
        "points",
        numbers(points),
        "fill",
        "none",
        "stroke",
        colour(rgb),
        "stroke-width",
        number(width));
  }

  @Override
  public void text(String text, double x, double y, double size, Anchor anchor, int rgb) {
    element(
        "text",
        text,
        "x",
        number(x),
        "y",
        number(y + 0.35 * size),
        "font-size",
        number(size),
        "text-anchor",
        Wording.label(anchor),
        "fill",
        colour(rgb));
  }

  /**
   * The marker rests outside the picture, where a viewer without animation does not show it. A
   * motion path is relative to that resting place, so it is shifted back by as much.
   */
  @Override
  public void movingMarker(double radius, double seconds, double... points) {
    double away = Math.ceil(2 * radius);
    try {
      xml.writeCharacters("\n");
      xml.writeStartElement("circle");
      xml.writeAttribute("cx", "-" + number(away));
      xml.writeAttribute("cy", "-" + number(away));
      xml.writeAttribute("r", number(radius));
      xml.writeAttribute("fill", colour(Mark.FOCUS.rgb()));
      xml.writeAttribute("stroke", colour(Figures.INK));
      xml.writeAttribute("stroke-width", number(radius / 4));
      xml.writeEmptyElement("animateMotion");
      xml.writeAttribute("dur", number(seconds) + "s");
      xml.writeAttribute("repeatCount", "indefinite");
      xml.writeAttribute(
          "path", "M" + numbers(Arrays.stream(points).map(at -> at + away).toArray()));
      xml.writeEndElement();
    } catch (XMLStreamException e) {
      throw new UncheckedIOException(failedWrite(e));
    }
  }

  /** Writes an element with its text, if any, and its attributes as names and values in turn. */
  private void element(String name, String text, String... attributes) {
    try {
      xml.writeCharacters("\n");
      if (text.isEmpty()) {
        xml.writeEmptyElement(name);
      } else {
        xml.writeStartElement(name);
      }
      for (int i = 0; i < attributes.length; i += 2) {
        xml.writeAttribute(attributes[i], attributes[i + 1]);
      }
      if (!text.isEmpty()) {
        xml.writeCharacters(text);
        xml.writeEndElement();
      }
    } catch (XMLStreamException e) {
      throw new UncheckedIOException(failedWrite(e));
    }
  }

  private static String colour(int rgb) {
    return "#" + Integer.toHexString(1 << 24 | rgb).substring(1).toUpperCase(Locale.ROOT);
  }

  /** To a tenth of a pixel; no coordinate is negative. */
  private static String number(double value) {
    long tenths = Math.round(10 * value);
    return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
  }

  private static String numbers(double... values) {
    StringBuilder text = new StringBuilder();
    for (double value : values) {
      text.append(text.length() == 0 ? "" : " ").append(number(value));
    }
    return text.toString();
  }
}
