package solve.output.picture;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import solve.grid.Position;

/** A scene summed up in blocks of cells, for a board too large to draw cell by cell. */
final class Overview {
  /** What is drawn over the tones, the last on top. */
  private static final List<Mark> LAYERS = List.of(Mark.PATH, Mark.PATH_START, Mark.FOCUS);

  /** The short side of a long, thin board keeps at least this many blocks, if it has the cells. */
  private static final int FEWEST_BLOCKS = 10;

  final int blockRows;
  final int blockCols;
  final int rows;
  final int cols;
  private final Scene scene;

  /** Per block: the topmost mark that lies on it, or else its commonest tone. */
  private final Mark[] marks;

  /** Per block: the share of its cells that have a tone. */
  private final float[] shares;

  /** Per block: the least of its numbers, if the scene has a scale. */
  private final int[] least;

  Overview(Scene scene, int mostRows, int mostCols) {
    int boardRows = scene.grid.rows();
    int boardCols = scene.grid.cols();
    int square = Math.max(divideUp(boardRows, mostRows), divideUp(boardCols, mostCols));
    this.scene = scene;
    blockRows = Math.min(square, divideUp(boardRows, FEWEST_BLOCKS));
    blockCols = Math.min(square, divideUp(boardCols, FEWEST_BLOCKS));
    rows = divideUp(boardRows, blockRows);
    cols = divideUp(boardCols, blockCols);
    marks = new Mark[rows * cols];
    shares = new float[rows * cols];
    least = new int[rows * cols];
    Arrays.fill(marks, Mark.PLAIN);
    // A plate has no tones to count.
    for (int row = 0; row < rows && scene.tones().size() > 1; row++) {
      sumUpRow(row);
    }
    scene
        .paths()
        .forEach(
            path -> {
              path.forEachCell(cell -> lay(cell, Mark.PATH));
              lay(path.start(), Mark.PATH_START);
            });
    scene.focus.ifPresent(path -> path.forEachCell(cell -> lay(cell, Mark.FOCUS)));
    scene.landmarks().forEach(cell -> marks[block(cell)] = scene.goal());
    scene.focus.ifPresent(path -> marks[block(path.start())] = Mark.FOCUS_START);
  }

  private static int divideUp(int amount, int parts) {
    return (amount + parts - 1) / parts;
  }

  private void sumUpRow(int row) {
    int[] counts = new int[scene.tones().size()];
    Heatmap scale = scene.scale().orElse(null);
    for (int col = 0; col < cols; col++) {
      sumUp(row * cols + col, row * blockRows, col * blockCols, counts, scale);
    }
  }

  private void sumUp(int block, int top, int left, int[] counts, Heatmap scale) {
    int bottom = Math.min(top + blockRows, scene.grid.rows());
    int right = Math.min(left + blockCols, scene.grid.cols());
    Arrays.fill(counts, 0);
    int most = 0;
    least[block] = Integer.MAX_VALUE;
    for (int row = top; row < bottom; row++) {
      for (int col = left; col < right; col++) {
        int tone = scene.toneIndex(row, col);
        if (++counts[tone] > most && tone > 0) {
          most++;
          marks[block] = scene.tones().get(tone);
        }
        if (tone == 0 && scale != null) {
          least[block] = Math.min(least[block], scale.at(row, col));
        }
      }
    }
    int cells = (bottom - top) * (right - left);
    shares[block] = (float) (cells - counts[0]) / cells;
  }

  private int block(Position cell) {
    return cell.row() / blockRows * cols + cell.col() / blockCols;
  }

  private void lay(Position cell, Mark mark) {
    if (layer(mark) > layer(marks[block(cell)])) {
      marks[block(cell)] = mark;
    }
  }

  private static int layer(Mark mark) {
    int layer = LAYERS.size() - 1;
    while (layer >= 0 && !LAYERS.get(layer).is(mark)) {
      layer--;
    }
    return layer;
  }

  int least(int row, int col) {
    return least[row * cols + col];
  }

  Mark mark(int row, int col) {
    return marks[row * cols + col];
  }

  float share(int row, int col) {
    return shares[row * cols + col];
  }

  boolean isCellByCell() {
    return blockRows * blockCols == 1;
  }

  String blockSize() {
    return blockRows + " × " + blockCols + " cells";
  }

  List<LegendEntry> legend() {
    Set<Mark> drawn = Collections.newSetFromMap(new IdentityHashMap<>());
    Mark last = null;
    for (Mark mark : marks) {
      if (!mark.is(last)) {
        drawn.add(mark);
        last = mark;
      }
    }
    return scene.legend(drawn).stream()
        .filter(key -> !key.inOverview().isEmpty())
        .map(key -> new LegendEntry(key.mark(), key.inOverview()))
        .toList();
  }
}
