package solve.output.picture;

import java.io.IOException;
import java.io.OutputStream;
import solve.support.SolveException;

/** The kinds of image file, which show the same picture. */
public enum ImageFormat {
  SVG,
  PNG;

  private static final int MOST_SVG_CELLS = 250_000;

  /** The longest side drawn cell by cell in a PNG: at 16 pixels, it leaves room within 4096. */
  private static final int LONGEST_PNG_SIDE = 200;

  /** Refuses a Java runtime that has been stripped of what this format needs. */
  public void checkRuntime() {
    String module = this == SVG ? "java.xml" : "java.desktop";
    if (ModuleLayer.boot().findModule(module).isEmpty()) {
      throw new SolveException(
          "this Java lacks the module "
              + module
              + ", which "
              + name()
              + " pictures need; use a full Java runtime, or --show");
    }
  }

  public void write(Scene scene, OutputStream out) throws IOException {
    int side = Math.max(scene.grid.rows(), scene.grid.cols());
    Board cells = new CellBoard(scene, cellSize(scene, side));
    if (this == PNG) {
      PngCanvas.write(
          new Poster(scene, side <= LONGEST_PNG_SIDE ? cells : new BlockBoard(scene)), out);
    } else if (scene.grid.cells() <= MOST_SVG_CELLS) {
      SvgCanvas.write(new Poster(scene, cells), out);
    } else {
      throw new SolveException(
          "this board's "
              + scene.grid.cells()
              + " cells are past the limit of "
              + MOST_SVG_CELLS
              + " for an SVG; use --image FILE.png, which draws an overview");
    }
  }

  /** In pixels. On a small board, an explained path gets more room for its numbers. */
  private static int cellSize(Scene scene, int side) {
    int largest = scene.focus.isPresent() ? 120 : 80;
    return Math.max(16, Math.min(largest, 1600 / side));
  }
}
