package solve.output.picture;

import java.util.List;
import solve.grid.Direction;

/**
 * Something that a picture shows, as a character and as a figure. A scene brings the marks of its
 * own game; those here are what any game has. Colours are from Okabe and Ito's palette for
 * colour-blind readers, and no mark differs from another by colour alone.
 *
 * @param ansi the parameters of its ANSI colour sequence
 * @param way where an arrow points
 */
record Mark(char symbol, String ansi, int rgb, Figure figure, Direction way) {
  /** The shapes that {@link Figures} can draw. */
  enum Figure {
    DOT,
    DISC,
    RING,
    LETTER,
    ARROW,
    TRIANGLE,
    LINE,
    LINE_WITH_ARROWHEAD,
    FRAME,
    NUMBER,
    // A tile fills its cell. Its badge in the corner survives printing in grey.
    TILE,
    TILE_WITH_DISC,
    TILE_WITH_TRIANGLE,
    TILE_WITH_SQUARE
  }

  static final Mark BLANK = new Mark('·', "2", 0xB4B9C0, Figure.DOT);

  /** The tone of a cell that has none. */
  static final Mark PLAIN = new Mark(' ', "", 0xF7F8FA, Figure.TILE);

  static final Mark PATH = new Mark('─', "38;5;32", 0x0072B2, Figure.LINE);
  static final Mark PATH_START = new Mark('▶', "1;38;5;32", 0x0072B2, Figure.TRIANGLE);
  static final Mark FOCUS = new Mark('━', "1;38;5;166", 0xD55E00, Figure.LINE_WITH_ARROWHEAD);
  static final Mark FOCUS_START = new Mark('◆', "1;38;5;166", Figures.INK, Figure.FRAME);
  static final Mark STEP_NUMBER = new Mark('1', "1;38;5;166", 0xA34700, Figure.NUMBER);

  private static final List<Mark> ARROWS =
      List.of(
          new Mark('↑', "", Figures.INK, Figure.ARROW, Direction.UP),
          new Mark('→', "", Figures.INK, Figure.ARROW, Direction.RIGHT),
          new Mark('↓', "", Figures.INK, Figure.ARROW, Direction.DOWN),
          new Mark('←', "", Figures.INK, Figure.ARROW, Direction.LEFT));

  Mark(char symbol, String ansi, int rgb, Figure figure) {
    this(symbol, ansi, rgb, figure, Direction.RIGHT);
  }

  static Mark arrow(Direction way) {
    return ARROWS.get(way.code());
  }

  /** Whether this mark is a tone, which fills its cell. */
  boolean isTile() {
    return switch (figure) {
      case TILE, TILE_WITH_DISC, TILE_WITH_TRIANGLE, TILE_WITH_SQUARE -> true;
      default -> false;
    };
  }

  /** The mark that stands for this one in a legend. */
  Mark key() {
    return figure == Figure.ARROW ? arrow(Direction.RIGHT) : this;
  }

  /**
   * Marks are constants, so they are compared by identity, which is quick enough for every cell.
   */
  @SuppressWarnings("ReferenceEquality")
  boolean is(Mark other) {
    return this == other;
  }
}
