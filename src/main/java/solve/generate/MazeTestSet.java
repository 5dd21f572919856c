package solve.generate;

import java.util.List;
import java.util.function.IntBinaryOperator;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.maze.MazeRules;

/** The curated mazes, by the kind of mistake that each is for. Each has one exit. */
final class MazeTestSet {
  private static final List<String> WRITTEN =
      List.of(
          // The statement's examples.
          "..... .RRD. .U.DR .ULL. ....O",
          ".R.O U.L. .D.. ..RD",
          ".UO L.R D..",
          // Conveyors off each edge, where an index that wraps round would find the exit.
          "U. .. O.",
          "O. .. D.",
          "L.O ...",
          "O.R ...",
          "..R O..",
          "..O L..",
          // An exit that is shut in, and one that only conveyors lead to.
          ".U. LOR .D.",
          "RDL ROL RUL",
          // A conveyor that is first met from the wrong side.
          "O.. .R. ...",
          "OD. ...",
          // Floor whose only way out is round a ring, or back the way that a search came.
          "..D UL. O..",
          "R.L U.U .O.",
          "RL. DU. U.O",
          "..DO .R.. U.L.",
          // Thin mazes.
          "O",
          "RO",
          "OR.",
          ".LRO.UD",
          "D . U O . D",
          ". O",
          // The smallest rings.
          "RLO",
          "O D U");

  private MazeTestSet() {}

  static TestSet upTo(Size largest, long seed) {
    TestSet set = new TestSet(largest, seed);
    WRITTEN.forEach(rows -> set.add(MazeRules.ALPHABET, rows, Puzzle.NO_NUM));
    int written = set.size();
    int[][] sizes = {
      {4, 9}, {9, 4}, {7, 7}, {12, 12}, {13, 11}, {11, 25}, {25, 11}, {40, 40}, {3, 130}, {130, 3}
    };
    for (int[] size : sizes) {
      addRandom(set, "random", size[0], size[1]);
      addRandom(set, "loops", size[0], size[1]);
    }
    // Rides longer than 2⁸ steps, and as long as a side.
    for (int[] size :
        new int[][] {{17, 19}, {19, 17}, {18, 18}, {1, largest.cols()}, {largest.rows(), 1}}) {
      addRandom(set, "snake", size[0], size[1]);
    }
    for (int[] size : new int[][] {{20, 31}, {31, 20}, {largest.rows(), largest.cols()}}) {
      set.addUpTo(size[0], size[1], fitted -> maze(fitted, (row, col) -> zigzag(fitted, row, col)));
    }
    // All but the exit is trapped, so that the count is as large as can be.
    set.add(largest, () -> maze(largest, (row, col) -> row + col == 0 ? 'O' : 'R'));
    for (String kind : MazeGenerator.KINDS) {
      addRandom(set, kind, largest.rows(), largest.cols());
    }
    return set.sortedFrom(written);
  }

  private static void addRandom(TestSet set, String kind, int rows, int cols) {
    set.addRandom(
        rows, cols, (size, random) -> MazeGenerator.INSTANCE.generate(kind, size, random));
  }

  private static Puzzle maze(Size size, IntBinaryOperator cells) {
    return new Puzzle(TestSet.grid(MazeRules.ALPHABET, size, cells));
  }

  /**
   * A ride through bands of two rows. It turns at every step, so a sweep over the board, in any
   * order, gains only a few cells of it.
   *
   * <pre>
   *   DRDRD
   *   RURUD
   *   OLLLL
   * </pre>
   */
  private static char zigzag(Size size, int row, int col) {
    boolean rightwards = row / 2 % 2 == 0;
    int along = rightwards ? col : size.cols() - 1 - col;
    char onwards = rightwards ? 'R' : 'L';
    boolean lastRow = row == size.rows() - 1;
    if (along == size.cols() - 1) {
      return lastRow ? 'O' : 'D';
    }
    if (row % 2 == 1) {
      return along % 2 == 1 ? 'U' : onwards;
    }
    return along % 2 == 0 && !lastRow ? 'D' : onwards;
  }
}
