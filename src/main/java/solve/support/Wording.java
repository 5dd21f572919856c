package solve.support;

import java.text.Normalizer;
import java.util.Locale;

/** Wording that messages, explanations and drawings share. */
public final class Wording {
  private Wording() {}

  /** "1 step", "2 steps". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** A constant as users write it: {@code OUT_OF_STEPS} is "out-of-steps". */
  public static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Text that is safe on a terminal: control and invisible characters become escapes. */
  public static String escaped(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      int type = Character.getType(c);
      if (c == '\n' || c == '\r' || c == '\t') {
        safe.append('\\').append("nrt".charAt("\n\r\t".indexOf(c)));
      } else if (type == Character.CONTROL
          || type == Character.FORMAT
          || type == Character.LINE_SEPARATOR
          || type == Character.PARAGRAPH_SEPARATOR) {
        safe.append(String.format(Locale.ROOT, "\\u%04X", c));
      } else {
        safe.appendCodePoint(c);
      }
    }
    return safe.toString();
  }

  /**
   * How many columns of a terminal a text takes: two for a Chinese character, none for an accent.
   */
  public static int width(String text) {
    String spacing = Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("\\p{M}", "");
    String wide = "[\\p{IsHan}\\p{IsHangul}\\u3000-\\u30FF\\uFF01-\\uFF60\\x{1F300}-\\x{1FAFF}]";
    return spacing.replaceAll(wide, "..").replaceAll("(?s).", ".").length();
  }

  /** At most the first {@code most} characters of a text. */
  public static String start(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most));
  }

  /** The start of a text, with "..." when there was more than {@code most} characters of it. */
  public static String clipped(String text, int most) {
    String start = start(text, most);
    return start.length() == text.length() ? text : start + " ...";
  }
}
