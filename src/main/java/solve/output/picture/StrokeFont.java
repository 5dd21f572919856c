package solve.output.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/**
 * Letters as pen strokes. Java2D draws no text on a machine without installed fonts, even from a
 * bundled one, but it draws any shape. The strokes are in {@code strokes.txt}.
 */
final class StrokeFont {
  /** The units in the font's size. */
  static final double SIZE = 20;

  private static final double GAP = 3.4;

  private record Letter(double width, Path2D strokes) {}

  private static final Letter MISSING =
      new Letter(8, new Path2D.Double(new Rectangle2D.Double(0, 0, 8, 14)));

  private final Map<Character, Letter> letters = new HashMap<>();

  StrokeFont() throws IOException {
    letters.put(' ', new Letter(2.5, new Path2D.Double()));
    try (InputStream in = StrokeFont.class.getResourceAsStream("strokes.txt")) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        if (!line.startsWith("#")) {
          String[] fields = line.split(" ", -1);
          letters.put(line.charAt(0), new Letter(Double.parseDouble(fields[1]), parse(fields)));
        }
      }
    }
  }

  private static Path2D parse(String[] fields) {
    Path2D path = new Path2D.Double();
    for (int i = 2; i < fields.length; i++) {
      String[] texts = fields[i].substring(1).split(",", -1);
      double[] at = new double[texts.length];
      for (int j = 0; j < at.length; j++) {
        at[j] = Double.parseDouble(texts[j]);
      }
      switch (fields[i].charAt(0)) {
        case 'M' -> path.moveTo(at[0], at[1]);
        case 'L' -> path.lineTo(at[0], at[1]);
        default -> path.quadTo(at[0], at[1], at[2], at[3]);
      }
    }
    return path;
  }

  /** A character that has no strokes yet is drawn as a box. */
  private Letter letter(char c) {
    return letters.getOrDefault(c, MISSING);
  }

  double width(String text) {
    return text.chars().mapToDouble(c -> letter((char) c).width + GAP).sum() - GAP;
  }

  /** The strokes of a text, from x = 0 on the base line, with y upwards. */
  Path2D outline(String text) {
    Path2D outline = new Path2D.Double();
    double x = 0;
    for (int i = 0; i < text.length(); i++) {
      Letter letter = letter(text.charAt(i));
      outline.append(
          letter.strokes.getPathIterator(AffineTransform.getTranslateInstance(x, 0)), false);
      x += letter.width + GAP;
    }
    return outline;
  }
}
