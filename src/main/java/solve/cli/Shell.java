package solve.cli;

/** Writes words for a POSIX shell to read back. */
final class Shell {
  private Shell() {}

  /** A word as sh must be given it. A control character is spelled out, so it is never printed. */
  static String quoted(String word) {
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
}
