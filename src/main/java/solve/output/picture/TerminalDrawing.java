package solve.output.picture;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Set;
import java.util.stream.Stream;
import solve.grid.Position;
import solve.grid.Size;
import solve.grid.Trail;
import solve.output.Printer;
import solve.output.Screen;
import solve.support.Wording;

/** Draws a scene in characters: cell by cell, or summed up if it is too large to read. */
public final class TerminalDrawing {
  private static final int LONGEST_SIDE = 200;
  private static final int OVERVIEW_SIDE = 40;
  private static final int CLOSE_UP_REACH = 10;
  private static final int CLOSE_UP_MARGIN = 2;

  private final Scene scene;
  private final TerminalWriter pen;

  private TerminalDrawing(Scene scene, TerminalWriter pen) {
    this.scene = scene;
    this.pen = pen;
  }

  public static void draw(Scene scene, Printer out, Screen screen) {
    TerminalWriter pen = new TerminalWriter(out, screen, scene.grid.rows());
    TerminalDrawing drawing = new TerminalDrawing(scene, pen);
    pen.line(scene.title()).line("");
    if (Math.max(scene.grid.rows(), scene.grid.cols()) <= LONGEST_SIDE) {
      new TerminalCells(scene, pen, new Position(0, 0), scene.grid.size()).draw();
    } else {
      drawing.drawOverview();
      scene.focus.ifPresent(drawing::drawCloseUp);
    }
  }

  /** Draws a small board with no title and no empty lines, for a report. */
  public static void drawCompactly(Scene scene, Printer out, Screen screen) {
    TerminalWriter pen = new TerminalWriter(out, screen, scene.grid.rows());
    new TerminalCells(scene, pen, new Position(0, 0), scene.grid.size()).drawCompactly();
  }

  private void drawCloseUp(Trail path) {
    Position start = path.start();
    IntSummaryStatistics rows = new IntSummaryStatistics();
    IntSummaryStatistics cols = new IntSummaryStatistics();
    path.forEachCell(
        cell -> {
          rows.accept(cell.row());
          cols.accept(cell.col());
        });
    int top = Math.max(0, Math.max(rows.getMin(), start.row() - CLOSE_UP_REACH) - CLOSE_UP_MARGIN);
    int left = Math.max(0, Math.max(cols.getMin(), start.col() - CLOSE_UP_REACH) - CLOSE_UP_MARGIN);
    int bottom = Math.min(rows.getMax(), start.row() + CLOSE_UP_REACH) + CLOSE_UP_MARGIN + 1;
    int right = Math.min(cols.getMax(), start.col() + CLOSE_UP_REACH) + CLOSE_UP_MARGIN + 1;
    Size size =
        new Size(
            Math.min(bottom, scene.grid.rows()) - top, Math.min(right, scene.grid.cols()) - left);
    pen.line("The cells around " + start + ":").line("");
    new TerminalCells(scene, pen, new Position(top, left), size).draw();
  }

  private void drawOverview() {
    int fit = Math.max(10, (pen.room() - 8) / 2);
    Overview overview = new Overview(scene, OVERVIEW_SIDE, Math.min(OVERVIEW_SIDE, fit));
    pen.line("Too large to draw each cell: a mark stands for " + overview.blockSize() + ".");
    pen.line("For more detail use --image FILE.png or --explain ROW,COL.").line("");
    pen.line(pen.ruler(0, overview.cols, overview.blockCols, 2, col -> 0, 5));
    Set<String> drawn = new HashSet<>();
    for (int row = 0; row < overview.rows; row++) {
      StringBuilder line = new StringBuilder(pen.rowLabel(row * overview.blockRows));
      for (int col = 0; col < overview.cols; col++) {
        line.append(block(overview, row, col));
        drawn.add(block(overview, row, col));
      }
      pen.line(line.toString().stripTrailing());
    }
    pen.line("");
    for (LegendEntry key : overview.legend()) {
      Stream.of(block(key.mark(), 1), block(key.mark(), 0.5f))
          .filter(drawn::contains)
          .findFirst()
          .ifPresent(sample -> pen.line(sample + "  " + key.meaning()));
    }
    if (scene.scale().isPresent()) {
      Heatmap scale = scene.scale().get();
      String greatest = Wording.count(scale.greatest(), scale.unit());
      pen.line("0-9 the least way " + scale.meaning() + ", in tenths of the longest, " + greatest);
      pen.line("A cause is marked where most cells are trapped.");
    } else if (scene.tones().size() > 1) {
      if (drawn.contains(": ")) {
        pen.line(":   under a tenth of the cells are trapped");
      }
      pen.line("A cause is marked twice where most cells are trapped, and once where some are.");
    }
    pen.line("");
  }

  private String block(Overview overview, int row, int col) {
    Mark mark = overview.mark(row, col);
    float share = overview.share(row, col);
    if (scene.scale().isPresent() && mark.isTile() && share <= 0.5) {
      return Math.min(9, (int) (10 * scene.scale().get().share(overview.least(row, col)))) + " ";
    }
    return block(mark, share);
  }

  private String block(Mark mark, float tonedShare) {
    if (mark.is(Mark.PLAIN)) {
      return pen.paint(Mark.BLANK, "·") + " ";
    }
    if (mark.isTile()) {
      String twice = pen.paint(mark, "" + mark.symbol() + mark.symbol());
      return tonedShare < 0.1 ? ": " : tonedShare > 0.5 ? twice : mark.symbol() + " ";
    }
    return switch (mark.figure()) {
      case LINE -> pen.paint(mark, "░░");
      case LINE_WITH_ARROWHEAD -> pen.paint(mark, "██");
      case TRIANGLE -> pen.paint(mark, "* ");
      default -> pen.paint(mark, "" + mark.symbol()) + " ";
    };
  }
}
