package solve.output.picture;

import solve.grid.Direction;
import solve.grid.Position;
import solve.grid.Size;
import solve.grid.Trail;

/**
 * The characters that show a scene's paths within a rectangle of cells. The answer's paths are thin
 * lines. The explained path is thick, and has an arrowhead on each step.
 */
final class TerminalPaths {
  // Indexed by a bit per direction code in which a line leaves the cell.
  private static final String THIN = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
  private static final String THICK = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";

  /** Indexed by a direction's code. */
  private static final String ARROWHEADS = "▲▶▼◀";

  /** A character, and the mark that gives it a colour and a line in the legend. */
  record Symbol(char character, Mark mark) {}

  private final Scene scene;
  private final Position corner;
  private final Size size;

  // Per cell: the directions in which the thin and the thick lines leave it, a bit for each.
  private final byte[] thin;
  private final byte[] thick;

  /** Per cell: the first move of a thin path that starts there, or null. */
  private final Direction[] starts;

  /** Per cell and heading: the number of the explained path's step that arrives so, or 0. */
  private final long[] arrivals;

  TerminalPaths(Scene scene, Position corner, Size size) {
    this.scene = scene;
    this.corner = corner;
    this.size = size;
    // One spare place takes what lies outside the rectangle.
    int places = size.rows() * size.cols() + 1;
    thin = new byte[places];
    thick = new byte[places];
    starts = new Direction[places];
    arrivals = new long[4 * places];
    scene.paths().forEach(this::traceThin);
    scene.focus.ifPresent(this::traceThick);
  }

  private int index(Position cell) {
    int row = cell.row() - corner.row();
    int col = cell.col() - corner.col();
    boolean inside = row >= 0 && row < size.rows() && col >= 0 && col < size.cols();
    return inside ? row * size.cols() + col : thin.length - 1;
  }

  private void traceThin(Trail path) {
    starts[index(path.start())] = path.move(0);
    Position cell = path.start();
    for (long step = 0; step < path.steps(); step++) {
      cell = join(thin, cell, path.move(step));
    }
  }

  private void traceThick(Trail path) {
    Position cell = path.start();
    for (long step = 0; step < path.steps(); step++) {
      cell = join(thick, cell, path.move(step));
      arrivals[4 * index(cell) + path.move(step).code()] = step + 1;
    }
  }

  /** Records a line from a cell to its neighbour, and returns the neighbour. */
  private Position join(byte[] lines, Position from, Direction move) {
    Position to = from.step(move);
    lines[index(from)] |= (byte) (1 << move.code());
    lines[index(to)] |= (byte) (1 << move.opposite().code());
    return to;
  }

  boolean isExplained(Position cell) {
    return thick[index(cell)] != 0;
  }

  /** What an empty cell shows: the lines that cross it, the start of a path, or its dot. */
  Symbol onEmpty(Position cell) {
    int index = index(cell);
    if (thick[index] != 0) {
      return new Symbol(THICK.charAt(thick[index]), Mark.FOCUS);
    }
    if (starts[index] != null) {
      return new Symbol(ARROWHEADS.charAt(starts[index].code()), Mark.PATH_START);
    }
    if (thin[index] != 0) {
      return new Symbol(THIN.charAt(thin[index]), Mark.PATH);
    }
    return new Symbol(Mark.BLANK.symbol(), Mark.BLANK);
  }

  /** The mark of the line from a cell to a neighbour, or {@link Mark#PLAIN} if there is none. */
  Mark line(Position cell, Direction side) {
    int bit = 1 << side.code();
    if ((thick[index(cell)] & bit) != 0) {
      return Mark.FOCUS;
    }
    return (thin[index(cell)] & bit) != 0 ? Mark.PATH : Mark.PLAIN;
  }

  /** What stands to the left or the right of a cell: an arrowhead into it, a line or a space. */
  Symbol beside(Position cell, Direction side) {
    if (arrives(cell, side.opposite())) {
      return new Symbol(ARROWHEADS.charAt(side.opposite().code()), Mark.FOCUS);
    }
    Mark line = line(cell, side);
    return new Symbol(line.symbol(), line);
  }

  /** What stands between a cell and the one below it, such as "│", "▲" or "▼5▲12". */
  String below(Position cell, boolean numbered) {
    if (line(cell, Direction.DOWN).is(Mark.PATH)) {
      return "│";
    }
    return arrowhead(cell.step(Direction.DOWN), Direction.DOWN, numbered)
        + arrowhead(cell, Direction.UP, numbered);
  }

  private String arrowhead(Position cell, Direction heading, boolean numbered) {
    if (!arrives(cell, heading)) {
      return "";
    }
    return ARROWHEADS.charAt(heading.code()) + (numbered ? number(cell, heading) : "");
  }

  /**
   * The line from a cell to the one on its right, with each step's number beside its arrowhead, as
   * in "2━11". It is at least {@code width} characters long.
   */
  String numberedLine(Position cell, int width) {
    Position next = cell.step(Direction.RIGHT);
    String leftwards = number(cell, Direction.LEFT);
    String rightwards = number(next, Direction.RIGHT);
    int digits = leftwards.length() + rightwards.length();
    boolean bothWays = arrives(cell, Direction.LEFT) && arrives(next, Direction.RIGHT);
    // Between two arrowheads, a piece of line shows which of them a number belongs to.
    int pieces = Math.max(width - digits, bothWays && digits > 0 ? 1 : 0);
    String piece = String.valueOf(line(cell, Direction.RIGHT).symbol());
    return leftwards + piece.repeat(pieces) + rightwards;
  }

  /** Whether the explained path steps into a cell of the rectangle with this heading. */
  boolean arrives(Position cell, Direction heading) {
    return arrival(cell, heading) > 0;
  }

  private long arrival(Position cell, Direction heading) {
    return index(cell) == thin.length - 1 ? 0 : arrivals[4 * index(cell) + heading.code()];
  }

  /** Whether that step is the path's first, or the first after a turn. */
  boolean startsLegInto(Position cell, Direction heading) {
    return arrives(cell, heading)
        && scene.focus.orElseThrow().startsLeg(arrival(cell, heading) - 1);
  }

  private String number(Position cell, Direction heading) {
    return startsLegInto(cell, heading) ? Long.toString(arrival(cell, heading)) : "";
  }
}
