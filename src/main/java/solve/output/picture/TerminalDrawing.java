package solve.output.picture;

import java.util.List;
import java.util.Optional;
import solve.grid.Direction;
import solve.grid.Position;
import solve.grid.Trail;
import solve.output.Printer;

/**
 * Draws a scene in characters, three to a cell. A board wider than the screen is cut into panels,
 * and one too large to read is summed up.
 */
public final class TerminalDrawing {
  private static final int LONGEST_SIDE = 200;
  private static final int CELL_WIDTH = 3;
  private static final int OVERVIEW_SIDE = 40;
  private static final int CLOSE_UP_SIDE = 40;
  private static final int CLOSE_UP_MARGIN = 2;

  // Indexed by a bit per direction code in which a line leaves the cell, or by a direction code.
  private static final String THIN = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
  private static final String THICK = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
  private static final String LAUNCHES = "▲▶▼◀";
  private static final String ARROWS = "↑→↓←";
  private static final String RIDDEN_ARROWS = "⇑⇒⇓⇐";
  private static final int WEST = 1 << Direction.LEFT.code();
  private static final int EAST = 1 << Direction.RIGHT.code();

  /** A rectangle of cells. */
  private record Window(int top, int left, int rows, int cols) {
    int index(Position cell) {
      int row = cell.row() - top;
      int col = cell.col() - left;
      return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
    }
  }

  private final Scene scene;
  private final Printer out;
  private final boolean colour;
  private final int screenWidth;
  private final int rulerWidth;

  private TerminalDrawing(Scene scene, Printer out, boolean colour, int screenWidth) {
    this.scene = scene;
    this.out = out;
    this.colour = colour;
    this.screenWidth = screenWidth;
    this.rulerWidth = Integer.toString(scene.grid.rows() - 1).length();
  }

  public static void draw(Scene scene, Printer out, boolean colour, int screenWidth) {
    TerminalDrawing drawing = new TerminalDrawing(scene, out, colour, screenWidth);
    out.line(scene.title()).line("");
    if (Math.max(scene.grid.rows(), scene.grid.cols()) <= LONGEST_SIDE) {
      drawing.drawCells(new Window(0, 0, scene.grid.rows(), scene.grid.cols()));
    } else {
      drawing.drawOverview();
      scene.focus.ifPresent(drawing::drawCloseUp);
    }
  }

  private void drawCloseUp(Trail path) {
    int[] box = {path.start().row(), path.start().col(), path.start().row(), path.start().col()};
    path.forEachCell(
        cell -> {
          box[0] = Math.min(box[0], cell.row());
          box[1] = Math.min(box[1], cell.col());
          box[2] = Math.max(box[2], cell.row());
          box[3] = Math.max(box[3], cell.col());
        });
    int reach = CLOSE_UP_SIDE / 4;
    int top = Math.max(0, Math.max(box[0], path.start().row() - reach) - CLOSE_UP_MARGIN);
    int left = Math.max(0, Math.max(box[1], path.start().col() - reach) - CLOSE_UP_MARGIN);
    int bottom = Math.min(box[2], path.start().row() + reach) + CLOSE_UP_MARGIN + 1;
    int right = Math.min(box[3], path.start().col() + reach) + CLOSE_UP_MARGIN + 1;
    out.line("The cells around " + path.start() + ":").line("");
    drawCells(
        new Window(
            top,
            left,
            Math.min(bottom, scene.grid.rows()) - top,
            Math.min(right, scene.grid.cols()) - left));
  }

  private void drawCells(Window window) {
    byte[] thin = new byte[window.rows * window.cols];
    byte[] thick = new byte[thin.length];
    char[] launches = new char[thin.length];
    scene
        .paths()
        .forEach(
            path -> {
              trace(path, window, thin);
              if (window.index(path.start()) >= 0) {
                launches[window.index(path.start())] = LAUNCHES.charAt(path.move(0).code());
              }
            });
    scene.focus.ifPresent(path -> trace(path, window, thick));
    int fit = Math.max(10, (screenWidth - rulerWidth - 2) / CELL_WIDTH);
    int panel = window.cols <= fit ? fit : fit / 5 * 5;
    for (int left = window.left; left < window.left + window.cols; left += panel) {
      int right = Math.min(left + panel, window.left + window.cols);
      drawRuler(left, right - left, 1, CELL_WIDTH, right > 100 ? 5 : 1);
      for (int row = window.top; row < window.top + window.rows; row++) {
        StringBuilder line = new StringBuilder(rowLabel(row));
        for (int col = left; col < right; col++) {
          Position cell = new Position(row, col);
          int index = window.index(cell);
          line.append(cell(cell, thin[index], thick[index], launches[index]));
        }
        out.line(line.toString().stripTrailing());
      }
      out.line("");
    }
    drawLegend(scene.legend(), false);
  }

  private static void trace(Trail path, Window window, byte[] links) {
    Position cell = path.start();
    for (int step = 0; step < path.steps(); step++) {
      link(links, window.index(cell), path.move(step));
      cell = cell.step(path.move(step));
      link(links, window.index(cell), path.move(step).opposite());
    }
  }

  private static void link(byte[] links, int index, Direction direction) {
    if (index >= 0) {
      links[index] |= (byte) (1 << direction.code());
    }
  }

  private String cell(Position cell, int thin, int thick, char launch) {
    Mark glyph = scene.glyph(cell.row(), cell.col());
    Mark tone = scene.tone(cell.row(), cell.col());
    boolean start = scene.focus.map(Trail::start).equals(Optional.of(cell));
    char symbol = glyph.symbol;
    Mark ink = glyph;
    if (thick != 0 && ARROWS.indexOf(symbol) >= 0) {
      symbol = RIDDEN_ARROWS.charAt(ARROWS.indexOf(symbol));
      ink = Mark.FOCUS;
    } else if (glyph == Mark.BLANK && (start || thick != 0)) {
      symbol = start ? Mark.START.symbol : THICK.charAt(thick);
      ink = Mark.FOCUS;
    } else if (glyph == Mark.BLANK && thin != 0) {
      symbol = launch != 0 ? launch : THIN.charAt(thin);
      ink = launch != 0 ? Mark.LAUNCH : Mark.PATH;
    }
    Mark west = start && glyph != Mark.BLANK ? Mark.START : side(thin & WEST, thick & WEST);
    Mark east = side(thin & EAST, thick & EAST);
    return tone.isCause()
        ? paint(tone, "" + west.symbol + symbol + tone.symbol)
        : paint(west, "" + west.symbol) + paint(ink, "" + symbol) + paint(east, "" + east.symbol);
  }

  private static Mark side(int thin, int thick) {
    return thick != 0 ? Mark.FOCUS : thin != 0 ? Mark.PATH : Mark.FREE;
  }

  private void drawOverview() {
    int fit = Math.max(10, (screenWidth - rulerWidth - 8) / 2);
    Overview overview = new Overview(scene, OVERVIEW_SIDE, Math.min(OVERVIEW_SIDE, fit));
    out.line("Too large to draw each cell: a mark stands for " + overview.blockSize() + ".");
    out.line("For more detail use --image FILE.png or --explain ROW,COL.").line("");
    drawRuler(0, overview.cols, overview.blockCols, 2, 5);
    for (int row = 0; row < overview.rows; row++) {
      StringBuilder line = new StringBuilder(rowLabel(row * overview.blockRows));
      for (int col = 0; col < overview.cols; col++) {
        Mark mark = overview.mark(row, col);
        line.append(block(mark, overview.share(row, col)));
      }
      out.line(line.toString().stripTrailing());
    }
    out.line("");
    drawLegend(overview.legend(), true);
  }

  private String block(Mark mark, float trappedShare) {
    if (mark.isCause() && trappedShare < 0.1) {
      return ": ";
    }
    return switch (mark) {
      case FREE -> paint(Mark.BLANK, "·") + " ";
      case PATH -> paint(mark, "░░");
      case FOCUS -> paint(mark, "██");
      case LAUNCH -> paint(mark, "* ");
      case LOOP, WALL, ENCLOSED ->
          trappedShare > 0.5 ? paint(mark, "" + mark.symbol + mark.symbol) : mark.symbol + " ";
      default -> paint(mark, "" + mark.symbol) + " ";
    };
  }

  /**
   * Numbers every {@code every}-th of {@code count} columns, which each span {@code scale} cells.
   */
  private void drawRuler(int first, int count, int scale, int width, int every) {
    StringBuilder ruler = new StringBuilder();
    for (int col = first; col < first + count; col++) {
      String label = Integer.toString(col * scale);
      int offset =
          rulerWidth
              + 1
              + (col - first) * width
              + (width == CELL_WIDTH && label.length() == 1 ? 1 : 0);
      if (col % every == 0 && offset > ruler.length()) {
        ruler.append(" ".repeat(offset - ruler.length())).append(label);
      }
    }
    out.line(paint(Mark.BLANK, ruler.toString()));
  }

  private String rowLabel(int row) {
    String label = Integer.toString(row);
    return " ".repeat(rulerWidth - label.length()) + paint(Mark.BLANK, label) + " ";
  }

  private void drawLegend(List<LegendEntry> legend, boolean overview) {
    for (LegendEntry key : legend) {
      String sample =
          switch (key.mark()) {
            case LAUNCH -> LAUNCHES;
            case RIGHT -> ARROWS;
            case PATH -> "─┐│ ";
            case FOCUS -> scene.goal() == Mark.EXIT ? "━┓┃⇒" : "━┓┃ ";
            default -> "" + key.mark().symbol;
          };
      out.line(
          (overview
                  ? block(key.mark(), 1)
                  : paint(key.mark(), sample) + " ".repeat(4 - sample.length()))
              + "  "
              + key.meaning());
    }
    if (overview && legend.stream().anyMatch(key -> key.mark().isCause())) {
      out.line(":   under a tenth of the cells are trapped");
      out.line("A cause is marked twice where most cells are trapped, and once where some are.");
    }
    out.line("");
  }

  private String paint(Mark mark, String text) {
    return colour && !mark.ansi.isEmpty() ? "\033[" + mark.ansi + "m" + text + "\033[0m" : text;
  }
}
