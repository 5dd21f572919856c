package solve.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.support.Wording;

/** The ways a puzzle is written for a solution to read. */
public enum Format {
  ROWS,
  LITERAL;

  @Override
  public String toString() {
    return Wording.label(this);
  }

  /** A failed write is an {@link UncheckedIOException}. */
  public void write(Puzzle puzzle, OutputStream out) {
    Grid grid = puzzle.grid();
    if (this == ROWS) {
      write(out, grid.rows() + " " + grid.cols() + (puzzle.hasNum() ? " " + puzzle.num() : ""));
    } else {
      write(out, puzzle.hasNum() ? "" + puzzle.num() : grid.rows() + "\n" + grid.cols());
    }
    for (int row = 0; row < grid.rows(); row++) {
      write(out, this == ROWS ? "\n" : row == 0 ? "\n[\"" : "\",\"");
      write(out, grid.ascii(row));
    }
    write(out, this == ROWS ? "\n" : "\"]\n");
  }

  private static void write(OutputStream out, String text) {
    write(out, text.getBytes(US_ASCII));
  }

  private static void write(OutputStream out, byte[] text) {
    try {
      out.write(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
