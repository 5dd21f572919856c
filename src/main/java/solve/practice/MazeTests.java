package solve.practice;

import java.util.List;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.maze.MazeRules;

/** The curated mazes, by the kind of mistake that each is for. Each has one exit. */
final class MazeTests {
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
          ". O");

  private MazeTests() {}

  static TestSet upTo(Size largest) {
    TestSet set = new TestSet(largest);
    WRITTEN.forEach(rows -> set.add(MazeRules.ALPHABET, rows, Puzzle.NO_NUM));
    int written = set.size();
    int[][] sizes = {
      {4, 9}, {9, 4}, {7, 7}, {12, 12}, {13, 11}, {11, 25}, {25, 11}, {40, 40}, {3, 130}, {130, 3}
    };
    for (int i = 0; i < sizes.length; i++) {
      int seed = i;
      for (String kind : List.of("random", "loops")) {
        set.addUpTo(
            sizes[i][0], sizes[i][1], size -> MazeGenerator.generate(kind, size, new Dice(seed)));
      }
    }
    // Rides longer than 2⁸ steps in each of the ways that a sweep can run, and as long as can be.
    for (int[] size :
        new int[][] {{17, 19}, {19, 17}, {18, 18}, {1, largest.cols()}, {largest.rows(), 1}}) {
      set.addUpTo(
          size[0], size[1], fitted -> MazeGenerator.generate("snake", fitted, new Dice(size[0])));
    }
    // All but the exit is trapped, so that the count is as large as can be.
    set.add(
        largest,
        () ->
            new Puzzle(
                TestSet.grid(
                    MazeRules.ALPHABET, largest, (row, col) -> row + col == 0 ? 'O' : 'R')));
    for (String kind : MazeGenerator.KINDS) {
      set.add(largest, () -> MazeGenerator.generate(kind, largest, new Dice(1)));
    }
    return set.sortedFrom(written);
  }
}
