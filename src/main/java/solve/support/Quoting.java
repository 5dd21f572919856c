package solve.support;

import java.util.ArrayList;
import java.util.List;

/** Writes words for a shell to read back, and reads those of Windows. */
public final class Quoting {
  private Quoting() {}

  /** A word as sh must be given it. A control character is spelled out, so it is never printed. */
  public static String forSh(String word) {
    if (word.matches("[\\w@%+=:,./-]+")) {
      return word;
    }
    StringBuilder quoted = new StringBuilder("'");
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (c == '\'') {
        quoted.append("'\\''");
      } else if ((c < ' ' && c != '\n') || c == 0x7F) {
        quoted.append("'\"$(printf '\\").append(Integer.toOctalString(c)).append("')\"'");
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('\'').toString();
  }

  /**
   * A word as cmd must be given it. Quotes do not stop it from expanding %NAME%, so a percent sign
   * stands outside them, escaped. It has no way to write a control character.
   */
  public static String forCmd(String word) {
    if (word.matches("[\\w@+:./\\\\-]+")) {
      return word;
    }
    String inner = Wording.escaped(word).replaceAll("(\\\\+)(?=[\"%]|$)", "$1$1");
    return '"' + inner.replace("\"", "\"\"").replace("%", "\"^%\"") + '"';
  }

  /** Splits a command line as a Windows program does. */
  public static List<String> splitLikeWindows(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = null;
    boolean quoted = false;
    int backslashes = 0;
    for (int i = 0; i <= line.length(); i++) {
      char c = i < line.length() ? line.charAt(i) : ' ';
      if ((c == ' ' || c == '\t') && (!quoted || i == line.length())) {
        if (word != null) {
          words.add(word.toString());
        }
        word = null;
      } else if (c != '"') {
        word = (word == null ? new StringBuilder() : word).append(c);
      } else {
        if (word == null) {
          word = new StringBuilder();
        }
        word.setLength(word.length() - (backslashes + 1) / 2);
        boolean doubled = backslashes % 2 == 0 && quoted && line.startsWith("\"", i + 1);
        i += doubled ? 1 : 0;
        word.append(doubled || backslashes % 2 == 1 ? "\"" : "");
        quoted ^= !doubled && backslashes % 2 == 0;
      }
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return words;
  }
}
