package solve.output.picture;

/**
 * Everything that a picture can show, with its character and colours. The colours of causes and
 * paths are from Okabe and Ito's palette for colour-blind readers, and no mark differs from another
 * by colour alone.
 */
enum Mark {
  // What a cell is.
  BLANK('·', "2", 0xB4B9C0),
  HOLE('O', "1", 0x1B1F24),
  EXIT('O', "1;38;5;36", 0x009E73),
  COUNTER_CLOCKWISE('W', "", 0xFFFFFF),
  CLOCKWISE('E', "", 0xC9CED6),
  UP('↑', "", 0x1B1F24),
  RIGHT('→', "", 0x1B1F24),
  DOWN('↓', "", 0x1B1F24),
  LEFT('←', "", 0x1B1F24),

  // Whether a cell is trapped, and why.
  FREE(' ', "", 0xF7F8FA),
  LOOP('@', "38;5;16;48;5;214", 0xF0B53D),
  WALL('!', "38;5;16;48;5;117", 0x56B4E9),
  ENCLOSED('#', "38;5;16;48;5;182", 0xD9A0C0),

  // What is drawn over the cells, the last on top.
  PATH('─', "38;5;32", 0x0072B2),
  LAUNCH('▶', "1;38;5;32", 0x0072B2),
  FOCUS('━', "1;38;5;166", 0xD55E00),
  START('◆', "1;38;5;166", 0xD55E00);

  final char symbol;

  /** The parameters of its ANSI colour sequence. */
  final String ansi;

  final int rgb;

  Mark(char symbol, String ansi, int rgb) {
    this.symbol = symbol;
    this.ansi = ansi;
    this.rgb = rgb;
  }

  boolean isCause() {
    return this == LOOP || this == WALL || this == ENCLOSED;
  }

  boolean isGoal() {
    return this == HOLE || this == EXIT;
  }

  /** Whether it still shows when a board is too large to draw each cell. */
  boolean showsInOverview() {
    return isGoal() || compareTo(FREE) > 0;
  }
}
