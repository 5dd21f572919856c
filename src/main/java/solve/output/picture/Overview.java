package solve.output.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import solve.grid.Position;

/** A scene summed up in blocks of cells, for a board too large to draw cell by cell. */
final class Overview {
  private static final Mark[] CAUSES = {Mark.LOOP, Mark.WALL, Mark.ENCLOSED};

  /** The short side of a long, thin board keeps at least this many blocks, if it has the cells. */
  private static final int FEWEST_BLOCKS = 10;

  final int blockRows;
  final int blockCols;
  final int rows;
  final int cols;
  private final Scene scene;

  /** Per block: the topmost mark that lies on it, or else its commonest cause, or else FREE. */
  private final Mark[] marks;

  /** Per block: the share of its cells that are trapped. */
  private final float[] shares;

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
    Arrays.fill(marks, Mark.FREE);
    for (int block = 0; block < marks.length; block++) {
      sumUp(block);
    }
    scene
        .paths()
        .forEach(
            path -> {
              path.forEachCell(cell -> lay(cell, Mark.PATH));
              lay(path.start(), Mark.LAUNCH);
            });
    scene.focus.ifPresent(path -> path.forEachCell(cell -> lay(cell, Mark.FOCUS)));
    scene.landmarks().forEach(cell -> marks[block(cell)] = scene.goal());
    scene.focus.ifPresent(path -> marks[block(path.start())] = Mark.START);
  }

  private static int divideUp(int amount, int parts) {
    return (amount + parts - 1) / parts;
  }

  private void sumUp(int block) {
    int top = block / cols * blockRows;
    int left = block % cols * blockCols;
    int bottom = Math.min(top + blockRows, scene.grid.rows());
    int right = Math.min(left + blockCols, scene.grid.cols());
    int[] counts = new int[CAUSES.length];
    int most = 0;
    int trapped = 0;
    for (int row = top; row < bottom; row++) {
      for (int col = left; col < right; col++) {
        Mark tone = scene.tone(row, col);
        for (int cause = 0; tone != Mark.FREE && cause < CAUSES.length; cause++) {
          if (tone == CAUSES[cause] && ++counts[cause] > most) {
            most++;
            marks[block] = tone;
          }
        }
        trapped += tone == Mark.FREE ? 0 : 1;
      }
    }
    shares[block] = (float) trapped / ((bottom - top) * (right - left));
  }

  private int block(Position cell) {
    return cell.row() / blockRows * cols + cell.col() / blockCols;
  }

  private void lay(Position cell, Mark mark) {
    if (mark.compareTo(marks[block(cell)]) > 0) {
      marks[block(cell)] = mark;
    }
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
    List<LegendEntry> legend = new ArrayList<>();
    for (LegendEntry key : scene.legend()) {
      if (key.mark() == Mark.HOLE) {
        legend.add(new LegendEntry(Mark.HOLE, "hole that a marble scores in"));
      } else if (key.mark().showsInOverview()) {
        legend.add(key);
      }
    }
    return legend;
  }
}
