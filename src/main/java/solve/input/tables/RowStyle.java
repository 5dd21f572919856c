package solve.input.tables;

/** What a line has around its cells. All the rows of a table have the same style. */
enum RowStyle {
  /** {@code +---+---+}, {@code |:--|}, {@code - - -} */
  RULE,
  /** {@code | . | O |}, {@code 0 | . O} */
  BARS,
  /** {@code [., O]}, {@code 0 ['.', 'O']} */
  BRACKET,
  /** {@code 0 . O}, {@code Row 1: .O} */
  LABEL,
  /** {@code . O}, and any line that is no part of a table. */
  NONE;

  static RowStyle of(TableLine line) {
    String text = line.text();
    if (line.count() == 0 || text.indexOf('(') >= 0) {
      return line.count() == 0 && line.hasBar() ? BARS : NONE;
    }
    if (text.indexOf('[') >= 0) {
      return isBracketOfSingles(line) ? BRACKET : NONE;
    }
    if (isRule(line)) {
      return RULE;
    }
    if (line.hasBar()) {
      return BARS;
    }
    // "3 4" is a size, but "3 0" is a row with a zero for its O.
    boolean size = line.isOnlyNumbers() && !line.get(1).startsWith("0");
    return line.label() >= 0 && line.count() > 1 && !size ? LABEL : NONE;
  }

  /**
   * Whether the line is one bracket that starts with a single symbol. A label may come before it.
   */
  private static boolean isBracketOfSingles(TableLine line) {
    String text = line.text().stripTrailing();
    int open = text.indexOf('[');
    int first = line.start(0) < open && line.label() >= 0 ? 1 : 0;
    return open == text.lastIndexOf('[')
        && text.indexOf(']') == text.length() - 1
        && line.get(first).length() == 1
        && line.start(first) > open;
  }

  private static boolean isRule(TableLine line) {
    for (int at = line.start(0); at < line.end(line.count() - 1); at++) {
      char c = line.text().charAt(at);
      if ("-=_+:| \t".indexOf(c) < 0 && (c < '─' || c > '╿')) {
        return false;
      }
    }
    return true;
  }
}
