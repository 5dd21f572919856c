package solve.input;

import solve.grid.Alphabet;

/**
 * Watches the text that is passed over for a grid in a form that is not read, such as rows without
 * quotes in a list, or quoted rows without brackets. To skip one would shift every later answer.
 */
final class LooseRows {
  private static final int SHORTEST = 3;

  private final Alphabet alphabet;

  // The latest row that belongs to no grid.
  private Place place;
  private int length;
  private boolean onlyDots;

  LooseRows(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  void text(String text, Place start) {
    int from = 0;
    boolean row = true;
    boolean dots = false;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : ' ';
      if (c == '.' || Character.isLetterOrDigit(c)) {
        row &= alphabet.has(c) && !Character.isLowerCase(c);
        dots |= c == '.';
        continue;
      }
      if (row && dots) {
        add(text.substring(from, i), i - from, start.plus(from));
      }
      from = i + 1;
      row = true;
      dots = false;
    }
  }

  /** Takes a string that is no item of a list. */
  void string(Quoted string) {
    if (string.isTelling() && string.head().indexOf("\\n") > 1) {
      throw string
          .place()
          .error("found rows joined by \\n in one string; write a list with a string per row");
    }
    if (string.isTelling() && string.isClean()) {
      add(string.head(), string.length(), string.place());
    }
  }

  private void add(String head, int cells, Place at) {
    if (cells < SHORTEST) {
      return;
    }
    boolean dots = head.replace(".", "").isEmpty();
    if (place != null && cells == length && at.line() <= place.line() + 1 && !(dots && onlyDots)) {
      throw place.error(
          "found the rows of a grid in a form that is not read; write each alone on a line,"
              + " or each in quotes within one pair of brackets");
    }
    place = at;
    length = cells;
    onlyDots = dots;
  }
}
