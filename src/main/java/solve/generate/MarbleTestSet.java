package solve.generate;

import java.util.List;
import java.util.function.IntBinaryOperator;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;

/** The curated plates, by the kind of mistake that each is for. */
final class MarbleTestSet {
  private static final int MOST_STEPS = MarbleRules.JUDGE_LIMIT;

  /**
   * The four corners of a plate whose one scoring path crosses nearly every cell four times. Rows
   * and columns that hand the marble straight on can be put between them, so long as the two sides
   * are both odd or both even.
   */
  private static final List<String> CORNERS =
      List.of(
          "EEWWEEEW",
          "EW.E..WE",
          "E..W.W.E",
          ".EE.EEWE",
          "EEEEWWEW",
          "E.EWE.EW",
          "EWWE.WE.",
          "EEEE..EE");

  /** The sides at which that path passes 2⁸, 2¹⁵ and 2¹⁶ steps, and stays just under 10⁶. */
  private static final List<Integer> LONG_SIDES = List.of(12, 100, 140, 500);

  /** A walk backwards from this hole that does not stop at holes goes round until num runs out. */
  private static final List<String> RING = List.of("WOW", "W.W");

  private final TestSet set;

  private MarbleTestSet(Size largest, long seed) {
    set = new TestSet(largest, seed);
  }

  static TestSet upTo(Size largest, long seed) {
    MarbleTestSet tests = new MarbleTestSet(largest, seed);
    tests.addWritten();
    int written = tests.set.size();
    tests.addThin();
    tests.addAllScoring(largest);
    tests.addLongPaths(largest);
    tests.addRings(largest);
    tests.addRandom(largest);
    return tests.set.sortedFrom(written);
  }

  private void add(String rows, long num) {
    set.add(MarbleRules.ALPHABET, rows, num);
  }

  private void addWritten() {
    // The statement's examples.
    add("..E. .EOW ..W.", 4);
    add("..... ..E.. .WO.. .....", 5);
    add("..... ....O ....O .....", 3);
    // Corners, turners and holes on the edge, which launch nothing.
    add(".O. O.O .O.", 5);
    add(".W. EOW .E.", 5);
    add(".W.E. O...O .E.W.", 9);
    // A path along the edge, over another launch point; a single step; no hole at all.
    add("W..O ....", 9);
    add("... .O. ...", 1);
    add("..W. .E.. ....", MOST_STEPS);
    // Paths that pass a cell more than once, and are longer than the plate has cells.
    add("EEO EWE E.E", 13);
    add("EEO EWE E.E", 12);
    add("WWWO WEW. WE.W WWWW", 33);
    add("WWWO WEW. WE.W WWWW", 32);
    // A hole on a ring.
    add(String.join(" ", RING), MOST_STEPS);
  }

  private void addThin() {
    add("O", 1);
    add(".O. ...", 1);
    add(".. O. ..", 1);
    add("..O.W", 4);
    add(". . O . E", 4);
    for (int[] size : new int[][] {{1, 1000}, {1000, 1}, {2, 1000}, {1000, 3}}) {
      addRandom("dense", size[0], size[1]);
    }
  }

  /** Every launch point scores, so a key that takes two of them for one loses a point. */
  private void addAllScoring(Size largest) {
    for (int[] size :
        new int[][] {
          {13, 11}, {12, 12}, {130, 300}, {300, 130}, {largest.rows(), largest.cols()}
        }) {
      set.addUpTo(size[0], size[1], MarbleTestSet::allScoring);
    }
  }

  /** Holes all round, one cell in from the edge. */
  private static Puzzle allScoring(Size size) {
    return withMostSteps(
        size,
        (row, col) -> {
          int fromSide = Math.min(col, size.cols() - 1 - col);
          int fromEnd = Math.min(row, size.rows() - 1 - row);
          return Math.min(fromSide, fromEnd) == 1 ? 'O' : '.';
        });
  }

  private static Puzzle withMostSteps(Size size, IntBinaryOperator cells) {
    return new Puzzle(TestSet.grid(MarbleRules.ALPHABET, size, cells), MOST_STEPS);
  }

  private void addLongPaths(Size largest) {
    int most = Math.min(largest.rows(), largest.cols());
    // A size that is past the largest plate is cut down to fit it.
    for (int side : LONG_SIDES.stream().map(wanted -> Math.min(wanted, most)).distinct().toList()) {
      if (side > CORNERS.size()) {
        addLongPath(new Size(side, side), 0);
        addLongPath(new Size(side, side), 1);
      }
    }
    int pastTheLimit = 510;
    addLongPath(new Size(pastTheLimit, pastTheLimit), 0);
    // These catch an index that multiplies by the wrong side: two cells of the path then share one.
    addLongPath(new Size(9, 21), 0);
    addLongPath(new Size(21, 9), 0);
  }

  /** With a num that is {@code shortBy} less than the path needs, but within the judge's limit. */
  private void addLongPath(Size size, int shortBy) {
    set.add(
        size,
        () -> {
          Grid plate =
              TestSet.grid(MarbleRules.ALPHABET, size, (row, col) -> longPathCell(size, row, col));
          long steps = MarbleSolver.pathLengths(plate).getMax();
          return new Puzzle(plate, Math.min(MOST_STEPS, steps - shortBy));
        });
  }

  private static char longPathCell(Size size, int row, int col) {
    int half = CORNERS.size() / 2;
    int bottom = size.rows() - half;
    int right = size.cols() - half;
    if (row == bottom - 1 && col == size.cols() - 1) {
      return 'O';
    }
    if (row >= half && row < bottom) {
      return handOn(col, half - 1, right);
    }
    if (col >= half && col < right) {
      return handOn(row, bottom, half - 1);
    }
    return CORNERS
        .get(row < half ? row : row - bottom + half)
        .charAt(col < half ? col : col - right + half);
  }

  /** A cell of a line between the corners, which has one turner of each kind. */
  private static char handOn(int place, int counterClockwise, int clockwise) {
    if (place == counterClockwise) {
      return 'W';
    }
    return place == clockwise ? 'E' : '.';
  }

  private void addRings(Size largest) {
    IntBinaryOperator tiles = (row, col) -> RING.get(row % 2).charAt(col % 3);
    set.addUpTo(30, 30, size -> withMostSteps(size, tiles));
    set.add(largest, () -> withMostSteps(largest, tiles));
  }

  /** Many paths at once, which cross and share cells; every other one with no end to the steps. */
  private void addRandom(Size largest) {
    int[][] sizes = {
      {5, 7}, {7, 5}, {9, 9}, {8, 14}, {20, 35}, {35, 20}, {60, 60}, {129, 257}, {257, 129}
    };
    for (int i = 0; i < sizes.length; i++) {
      addRandom("random", sizes[i][0], sizes[i][1]);
      if (i % 2 == 0) {
        set.addRandom(
            sizes[i][1],
            sizes[i][0],
            (size, random) ->
                new Puzzle(
                    MarbleGenerator.INSTANCE.generate("random", size, random).grid(), MOST_STEPS));
      }
    }
    for (String kind : MarbleGenerator.KINDS) {
      addRandom(kind, largest.rows(), largest.cols());
    }
  }

  private void addRandom(String kind, int rows, int cols) {
    set.addRandom(
        rows,
        cols,
        (size, random) -> {
          Puzzle puzzle = MarbleGenerator.INSTANCE.generate(kind, size, random);
          return new Puzzle(puzzle.grid(), Math.min(MOST_STEPS, puzzle.num()));
        });
  }
}
