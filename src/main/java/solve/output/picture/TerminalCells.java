package solve.output.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import solve.grid.Direction;
import solve.grid.Position;
import solve.grid.Size;
import solve.grid.Trail;

/**
 * A rectangle of a scene drawn cell by cell, in three characters each and the digits of its number.
 * One that is wider than the screen is cut into panels.
 */
final class TerminalCells {
  // Indexed by a bit per direction code in which a line leaves the cell, or by a direction code.
  private static final String THIN = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
  private static final String THICK = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
  private static final String PATH_STARTS = "▲▶▼◀";
  private static final String RIDDEN_ARROWS = "⇑⇒⇓⇐";
  private static final int WEST = 1 << Direction.LEFT.code();
  private static final int EAST = 1 << Direction.RIGHT.code();

  private final Scene scene;
  private final TerminalWriter pen;
  private final Position corner;
  private final Size size;
  private final int digits;

  // Per cell: the lines of the answer's paths, those of the explained one, and where a path starts.
  private final byte[] thin;
  private final byte[] thick;
  private final char[] starts;

  /** The symbols that have been drawn for each entry of the legend. */
  private final Map<Mark, Set<Character>> drawn = new HashMap<>();

  TerminalCells(Scene scene, TerminalWriter pen, Position corner, Size size) {
    this.scene = scene;
    this.pen = pen;
    this.corner = corner;
    this.size = size;
    digits = scene.scale().map(Heatmap::digits).orElse(0);
    thin = new byte[size.rows() * size.cols()];
    thick = new byte[thin.length];
    starts = new char[thin.length];
  }

  /** Draws the cells, and under them a legend of a line for each mark. */
  void draw() {
    drawCells();
    pen.line("");
    legend(true).forEach(pen::line);
    pen.line("");
  }

  /** The same in the fewest lines. */
  void drawCompactly() {
    drawCells();
    pen.flow(legend(false));
  }

  private void drawCells() {
    scene
        .paths()
        .forEach(
            path -> {
              trace(path, thin);
              if (index(path.start()) >= 0) {
                starts[index(path.start())] = PATH_STARTS.charAt(path.move(0).code());
              }
            });
    scene.focus.ifPresent(path -> trace(path, thick));
    int width = 3 + digits;
    int fit = Math.max(digits == 0 ? 10 : 5, (pen.room() - 2) / width);
    int panel = size.cols() <= fit ? fit : fit / 5 * 5;
    for (int left = corner.col(); left < corner.col() + size.cols(); left += panel) {
      int right = Math.min(left + panel, corner.col() + size.cols());
      if (left > corner.col()) {
        pen.line("");
      }
      pen.ruler(left, right - left, 1, width, right > 100 ? 5 : 1);
      for (int row = corner.row(); row < corner.row() + size.rows(); row++) {
        StringBuilder line = new StringBuilder(pen.rowLabel(row));
        for (int col = left; col < right; col++) {
          line.append(cell(new Position(row, col)));
        }
        pen.line(line.toString().stripTrailing());
      }
    }
  }

  /** A cell's number within the rectangle, or -1. */
  private int index(Position cell) {
    int row = cell.row() - corner.row();
    int col = cell.col() - corner.col();
    return row >= 0 && row < size.rows() && col >= 0 && col < size.cols()
        ? row * size.cols() + col
        : -1;
  }

  private void trace(Trail path, byte[] links) {
    Position cell = path.start();
    for (long step = 0; step < path.steps(); step++) {
      link(links, index(cell), path.move(step));
      cell = cell.step(path.move(step));
      link(links, index(cell), path.move(step).opposite());
    }
  }

  private static void link(byte[] links, int index, Direction direction) {
    if (index >= 0) {
      links[index] |= (byte) (1 << direction.code());
    }
  }

  private String cell(Position cell) {
    int index = index(cell);
    Mark glyph = scene.glyph(cell.row(), cell.col());
    Mark tone = scene.tone(cell.row(), cell.col());
    boolean blank = glyph.is(Mark.BLANK);
    boolean start = scene.focus.map(Trail::start).equals(Optional.of(cell));
    char symbol = glyph.symbol();
    Mark ink = glyph;
    if (thick[index] != 0 && glyph.figure() == Mark.Figure.ARROW) {
      symbol = RIDDEN_ARROWS.charAt(glyph.way().code());
      ink = Mark.FOCUS;
    } else if (blank && (start || thick[index] != 0)) {
      symbol = start ? Mark.FOCUS_START.symbol() : THICK.charAt(thick[index]);
      ink = Mark.FOCUS;
    } else if (blank && thin[index] != 0) {
      symbol = starts[index] != 0 ? starts[index] : THIN.charAt(thin[index]);
      ink = starts[index] != 0 ? Mark.PATH_START : Mark.PATH;
    }
    Mark west = start && !blank ? Mark.FOCUS_START : side(index, WEST);
    Mark east = side(index, EAST);
    String number = number(cell);
    note(start && blank ? Mark.FOCUS_START : ink, symbol);
    note(west, west.symbol());
    note(tone.is(Mark.PLAIN) ? east : tone, tone.is(Mark.PLAIN) ? east.symbol() : tone.symbol());
    return tone.is(Mark.PLAIN)
        ? pen.paint(west, "" + west.symbol())
            + number
            + pen.paint(ink, "" + symbol)
            + pen.paint(east, "" + east.symbol())
        : pen.paint(tone, west.symbol() + number + symbol + tone.symbol());
  }

  private String number(Position cell) {
    int value = scene.scale().map(scale -> scale.at(cell.row(), cell.col())).orElse(-1);
    String text = value < 0 ? "" : Integer.toString(value);
    return " ".repeat(digits - text.length()) + text;
  }

  private Mark side(int index, int way) {
    return (thick[index] & way) != 0
        ? Mark.FOCUS
        : (thin[index] & way) != 0 ? Mark.PATH : Mark.PLAIN;
  }

  private void note(Mark mark, char symbol) {
    drawn.computeIfAbsent(mark.key(), key -> new TreeSet<>()).add(symbol);
  }

  private List<String> legend(boolean aligned) {
    List<String> lines = new ArrayList<>();
    scene
        .scale()
        .ifPresent(scale -> lines.add("1 2   the fewest " + scale.unit() + "s " + scale.meaning()));
    for (LegendEntry key : scene.legend(drawn.keySet())) {
      String sample =
          drawn.get(key.mark().key()).stream()
              .limit(4)
              .map(String::valueOf)
              .collect(Collectors.joining());
      lines.add(
          pen.paint(key.mark(), sample)
              + " ".repeat(aligned ? 6 - sample.length() : 1)
              + key.meaning());
    }
    return lines;
  }
}
