package solve.output.picture;

import java.util.List;
import java.util.stream.Stream;
import solve.output.picture.Canvas.Anchor;

/** Lays out an image: the title, the board with its rulers, and the legend beside or below it. */
final class Poster {
  private static final int FAINT = 0x59626E;

  private final Scene scene;
  private final Board board;
  private final List<LegendEntry> legend;
  private final double boardWidth;
  private final double boardHeight;

  /** The size of ordinary text, which grows with the board so that it survives scaling down. */
  private final int em;

  private final int left;
  private final int top;
  private final int keyHeight;
  private final double keyWidth;
  private final int keysPerColumn;

  /** Where the first key's sample begins, and its middle. */
  private final double legendLeft;

  private final double legendTop;

  Poster(Scene scene, Board board) {
    this.scene = scene;
    this.board = board;
    legend =
        Stream.concat(
                scene.scale().stream().flatMap(scale -> scale.keys().stream()),
                board.legend().stream())
            .toList();
    boardWidth = board.cellWidth() * scene.grid.cols();
    boardHeight = board.cellHeight() * scene.grid.rows();
    em = (int) Math.min(36, Math.max(18, Math.max(boardWidth, boardHeight) / 64));
    left = (int) (2 * em + textWidth(Integer.toString(scene.grid.rows() - 1), em));
    top = (board.note().isEmpty() ? 5 : 7) * em;
    keyHeight = 2 * em;
    keyWidth =
        3 * em + legend.stream().mapToDouble(key -> textWidth(key.meaning(), em)).max().orElse(0);
    int columns = Math.max(1, (int) (boardWidth / keyWidth));
    keysPerColumn = (legend.size() + columns - 1) / columns;
    boolean beside = boardWidth < 1.2 * keyWidth;
    legendLeft = beside ? left + boardWidth + 2 * em : left;
    legendTop = beside ? top + em : top + boardHeight + 2 * em;
  }

  private static double textWidth(String text, double size) {
    return text.length() * size * Canvas.CHARACTER_WIDTH;
  }

  String title() {
    return scene.title();
  }

  private double titleSize() {
    return 1.25 * em;
  }

  int width() {
    double wide = Math.max(boardWidth + 2 * em, textWidth(title(), titleSize()) + em);
    return (int) Math.max(left + wide, legendLeft + keyWidth);
  }

  int height() {
    return (int) Math.max(top + boardHeight + 2 * em, legendTop + keysPerColumn * keyHeight);
  }

  void paint(Canvas canvas) {
    canvas.rectangle(0, 0, width(), height(), Figures.PAPER);
    canvas.text(title(), left, 1.8 * em, titleSize(), Anchor.START, Figures.INK);
    if (!board.note().isEmpty()) {
      canvas.text(board.note(), left, 3.8 * em, em, Anchor.START, FAINT);
    }
    board.paint(canvas, left, top);
    paintRulers(canvas);
    for (int i = 0; i < legend.size(); i++) {
      int column = i / keysPerColumn;
      double x = legendLeft + column * keyWidth;
      double y = legendTop + (i % keysPerColumn) * keyHeight;
      Figures.draw(canvas, legend.get(i).mark(), x + 0.85 * em, y, 1.7 * em);
      canvas.text(legend.get(i).meaning(), x + 2.3 * em, y, em, Anchor.START, Figures.INK);
    }
  }

  private void paintRulers(Canvas canvas) {
    double size = 0.85 * em;
    int everyRow = interval(board.cellHeight(), 1.4 * size);
    for (int row = 0; row < scene.grid.rows(); row += everyRow) {
      double y = top + (row + 0.5) * board.cellHeight();
      canvas.text(Integer.toString(row), left - 0.7 * em, y, size, Anchor.END, FAINT);
    }
    int everyCol = interval(board.cellWidth(), textWidth(scene.grid.cols() + " ", size));
    for (int col = 0; col < scene.grid.cols(); col += everyCol) {
      double x = left + (col + 0.5) * board.cellWidth();
      canvas.text(Integer.toString(col), x, top - em, size, Anchor.MIDDLE, FAINT);
    }
  }

  /**
   * How many cells apart a ruler's labels are: 1 if each cell has room for a label. Otherwise the
   * first of 5, 10, 50, 100, ... that leaves room for two labels.
   */
  private static int interval(double cellPixels, double labelPixels) {
    int every = 1;
    for (int factor = 5;
        every * cellPixels < (every == 1 ? 1 : 2) * labelPixels;
        factor = 7 - factor) {
      every *= factor;
    }
    return every;
  }
}
