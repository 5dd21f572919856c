package solve.output.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.grid.Direction;
import solve.grid.Position;
import solve.grid.Size;
import solve.grid.Trail;
import solve.output.picture.TerminalPaths.Symbol;

/**
 * A rectangle of a scene, drawn cell by cell. A cell takes three characters, and more for a number.
 * A rectangle that is wider than the screen is cut into panels.
 *
 * <pre>
 *   E━━━━4▶E━13▶O     Steps up and down get a line between the rows. If the explained path
 *   ▲3     ▼5▲12      comes back to a cell, arrowheads alone do not give its order, so the
 *   E◀2━11▶W━━6▶E     columns move apart to make room for the numbers of its steps.
 * </pre>
 */
final class TerminalCells {
  /** Indexed by a direction's code. */
  private static final String RIDDEN_ARROWS = "⇑⇒⇓⇐";

  /** A taller board gets lines between its rows only for the explained path. */
  private static final int MOST_SPACED_ROWS = 20;

  /** What a screen of 24 lines still shows above an explanation and the prompt. */
  private static final int LINES_ON_SCREEN = 19;

  private final Scene scene;
  private final TerminalWriter pen;
  private final Position corner;
  private final Size size;
  private final TerminalPaths paths;
  private final int digits;
  private final int cellWidth;

  /** Whether the explained path's steps are numbered. */
  private final boolean numbered;

  /** Per column: the characters that are added after it for those numbers. */
  private final int[] padding;

  /** The symbols that have been drawn for each entry of the legend. */
  private final IdentityHashMap<Mark, Set<Character>> drawn = new IdentityHashMap<>();

  TerminalCells(Scene scene, TerminalWriter pen, Position corner, Size size) {
    this.scene = scene;
    this.pen = pen;
    this.corner = corner;
    this.size = size;
    paths = new TerminalPaths(scene, corner, size);
    digits = scene.scale().map(Heatmap::digits).orElse(0);
    cellWidth = 3 + digits;
    int[] forNumbers = IntStream.range(0, size.cols()).map(this::paddingForNumbers).toArray();
    numbered =
        scene.focus.flatMap(path -> path.firstRevisit(scene.grid)).isPresent()
            && size.cols() * cellWidth + Arrays.stream(forNumbers).sum() <= pen.room() - 2;
    padding = numbered ? forNumbers : new int[size.cols()];
    if (numbered) {
      note(new Symbol(Mark.STEP_NUMBER.symbol(), Mark.STEP_NUMBER));
    }
  }

  private int paddingForNumbers(int column) {
    int most = 0;
    for (int row = 0; row < size.rows(); row++) {
      Position cell = new Position(corner.row() + row, corner.col() + column);
      most = Math.max(most, paths.numberedLine(cell, 0).length());
      most = Math.max(most, paths.below(cell, true).length() + 1 - cellWidth);
    }
    return most;
  }

  /** Draws the cells, and a legend with a line for each mark. */
  void draw() {
    boolean explained = scene.focus.isPresent();
    List<String> board;
    if (size.rows() > MOST_SPACED_ROWS) {
      board = panels(cell -> paths.line(cell, Direction.DOWN).is(Mark.FOCUS) && needsOwnLine(cell));
    } else if (explained && 2 * size.rows() > LINES_ON_SCREEN) {
      board = panels(this::needsOwnLine);
    } else {
      board = panels(this::hasStepBelow);
    }
    List<String> legend = legend(true);
    // If something must scroll away, it should be the legend and not the explained path.
    boolean legendFirst = explained && board.size() + 1 + legend.size() > LINES_ON_SCREEN;
    for (List<String> part : legendFirst ? List.of(legend, board) : List.of(board, legend)) {
      part.forEach(pen::line);
      pen.line("");
    }
  }

  /** Draws the cells and the legend in the fewest lines that still show every step. */
  void drawCompactly() {
    panels(this::needsOwnLine).forEach(pen::line);
    pen.flow(legend(false));
  }

  private boolean hasStepBelow(Position cell) {
    return !paths.line(cell, Direction.DOWN).is(Mark.PLAIN);
  }

  /**
   * Whether a step between a cell and the one below cannot do without a line between their rows. An
   * empty cell can show a step itself, but not the arrowhead that follows a turn.
   */
  private boolean needsOwnLine(Position cell) {
    Position below = cell.step(Direction.DOWN);
    return paths.startsLegInto(cell, Direction.UP)
        || paths.startsLegInto(below, Direction.DOWN)
        || (hasStepBelow(cell) && !isEmpty(cell) && !isEmpty(below));
  }

  private boolean isEmpty(Position cell) {
    return scene.glyph(cell.row(), cell.col()).is(Mark.BLANK);
  }

  /** A row gets a line of steps under it if {@code needsLineBelow} holds for any of its cells. */
  private List<String> panels(Predicate<Position> needsLineBelow) {
    List<String> lines = new ArrayList<>();
    int fit = Math.max(digits == 0 ? 10 : 5, (pen.room() - 2) / cellWidth);
    int panel = size.cols() <= fit ? fit : fit / 5 * 5;
    int bottom = corner.row() + size.rows();
    for (int left = corner.col(); left < corner.col() + size.cols(); left += panel) {
      int right = Math.min(left + panel, corner.col() + size.cols());
      if (left > corner.col()) {
        lines.add("");
      }
      lines.add(pen.ruler(left, right - left, 1, cellWidth, this::padding, right > 100 ? 5 : 1));
      for (int row = corner.row(); row < bottom; row++) {
        List<Position> cells = cellsOf(row, left, right);
        lines.add(row(row, cells));
        if (row + 1 < bottom && cells.stream().anyMatch(needsLineBelow)) {
          lines.add(stepsBelow(cells));
        }
      }
    }
    return lines;
  }

  private static List<Position> cellsOf(int row, int left, int right) {
    return IntStream.range(left, right).mapToObj(col -> new Position(row, col)).toList();
  }

  private int padding(int col) {
    return padding[col - corner.col()];
  }

  private String row(int row, List<Position> cells) {
    StringBuilder line = new StringBuilder(pen.rowLabel(row));
    for (Position cell : cells) {
      line.append(cell(cell));
      if (padding(cell.col()) > 0) {
        Mark mark = paths.line(cell, Direction.RIGHT);
        line.append(pen.paint(mark, paths.numberedLine(cell, padding(cell.col()))));
      }
    }
    return line.toString().stripTrailing();
  }

  private String stepsBelow(List<Position> cells) {
    // Each step stands under its cell's symbol, which follows one side and any number.
    StringBuilder line = new StringBuilder(pen.indent()).append(" ".repeat(1 + digits));
    for (Position cell : cells) {
      String steps = paths.below(cell, numbered);
      Mark mark = paths.line(cell, Direction.DOWN);
      if (!steps.isEmpty()) {
        note(new Symbol(steps.charAt(0), mark));
      }
      line.append(pen.paint(mark, steps));
      line.append(" ".repeat(cellWidth + padding(cell.col()) - steps.length()));
    }
    return line.toString().stripTrailing();
  }

  private String cell(Position cell) {
    Symbol west = west(cell);
    Symbol centre = centre(cell);
    if (scene.focus.map(Trail::start).equals(Optional.of(cell))) {
      Symbol start = new Symbol(Mark.FOCUS_START.symbol(), Mark.FOCUS_START);
      if (isEmpty(cell)) {
        centre = start;
      } else {
        west = start;
      }
    }
    Mark tone = scene.tone(cell.row(), cell.col());
    Symbol east =
        tone.is(Mark.PLAIN) ? paths.beside(cell, Direction.RIGHT) : new Symbol(tone.symbol(), tone);
    note(west);
    note(centre);
    note(east);
    if (tone.is(Mark.PLAIN)) {
      return paint(west) + number(cell) + paint(centre) + paint(east);
    }
    return pen.paint(tone, west.character() + number(cell) + centre.character() + east.character());
  }

  private Symbol west(Position cell) {
    // A tone takes the right side of its cell, so an arrowhead into that cell moves over to here.
    Position left = cell.step(Direction.LEFT);
    if (paths.arrives(left, Direction.LEFT) && !scene.tone(left.row(), left.col()).is(Mark.PLAIN)) {
      return paths.beside(left, Direction.RIGHT);
    }
    return paths.beside(cell, Direction.LEFT);
  }

  private Symbol centre(Position cell) {
    if (isEmpty(cell)) {
      return paths.onEmpty(cell);
    }
    Mark glyph = scene.glyph(cell.row(), cell.col());
    if (glyph.figure() == Mark.Figure.ARROW && paths.isExplained(cell)) {
      return new Symbol(RIDDEN_ARROWS.charAt(glyph.way().code()), Mark.FOCUS);
    }
    return new Symbol(glyph.symbol(), glyph);
  }

  private String paint(Symbol symbol) {
    return pen.paint(symbol.mark(), String.valueOf(symbol.character()));
  }

  private String number(Position cell) {
    int value = scene.scale().map(scale -> scale.at(cell.row(), cell.col())).orElse(-1);
    String text = value < 0 ? "" : Integer.toString(value);
    return " ".repeat(digits - text.length()) + text;
  }

  private void note(Symbol symbol) {
    drawn.computeIfAbsent(symbol.mark().key(), key -> new TreeSet<>()).add(symbol.character());
  }

  private List<String> legend(boolean aligned) {
    List<String> lines = new ArrayList<>();
    scene
        .scale()
        .ifPresent(scale -> lines.add("1 2   the fewest " + scale.unit() + "s " + scale.meaning()));
    for (LegendEntry key : scene.legend(drawn.keySet())) {
      String sample = sample(key.mark());
      lines.add(
          pen.paint(key.mark(), sample)
              + " ".repeat(aligned ? 6 - sample.length() : 1)
              + key.meaning());
    }
    return lines;
  }

  /** Up to four of the symbols that were drawn for a mark. */
  private String sample(Mark mark) {
    Set<Character> symbols = drawn.get(mark.key());
    if (mark.is(Mark.FOCUS)) {
      boolean rides = symbols.stream().anyMatch(symbol -> RIDDEN_ARROWS.indexOf(symbol) >= 0);
      return rides ? "━▶ ⇒" : "━▶";
    }
    return symbols.stream().limit(4).map(String::valueOf).collect(Collectors.joining());
  }
}
