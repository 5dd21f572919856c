package solve.practice;

import java.util.List;
import java.util.function.IntBinaryOperator;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.marble.Launch;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;

/** The curated plates, by the kind of mistake that each is for. */
final class MarbleTests {
  private static final int MOST_STEPS = MarbleRules.JUDGE_LIMIT;

  /**
   * The four corners of a plate whose one scoring path crosses nearly every cell four times. Rows
   * and columns that hand the marble straight on can be put between them.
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

  private final TestSet set;

  private MarbleTests(Size largest) {
    set = new TestSet(largest);
  }

  static TestSet upTo(Size largest) {
    MarbleTests tests = new MarbleTests(largest);
    tests.addWritten();
    int written = tests.set.size();
    tests.addThin();
    tests.addAllScoring(largest);
    tests.addLongPaths(largest);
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
  }

  private void addThin() {
    add("O", 1);
    add(".O. ...", 1);
    add(".. O. ..", 1);
    add("..O.W", 4);
    add(". . O . E", 4);
    for (int[] size : new int[][] {{1, 1000}, {1000, 1}, {2, 1000}, {1000, 3}}) {
      set.addUpTo(
          size[0], size[1], fitted -> MarbleGenerator.generate("dense", fitted, new Dice(1)));
    }
  }

  /** Every launch point scores, so a key that takes two of them for one loses a point. */
  private void addAllScoring(Size largest) {
    for (int[] size :
        new int[][] {
          {13, 11}, {12, 12}, {130, 300}, {300, 130}, {largest.rows(), largest.cols()}
        }) {
      set.addUpTo(size[0], size[1], MarbleTests::allScoring);
    }
  }

  private static Puzzle allScoring(Size size) {
    IntBinaryOperator cells =
        (row, col) ->
            Math.min(Math.min(row, size.rows() - 1 - row), Math.min(col, size.cols() - 1 - col))
                    == 1
                ? 'O'
                : '.';
    return new Puzzle(TestSet.grid(MarbleRules.ALPHABET, size, cells), MOST_STEPS);
  }

  private void addLongPaths(Size largest) {
    int most = Math.min(largest.rows(), largest.cols());
    // Where the largest plate is too small for some of these, it stands in for them.
    for (int side : LONG_SIDES.stream().map(wanted -> Math.min(wanted, most)).distinct().toList()) {
      if (side > CORNERS.size()) {
        set.add(new Size(side, side), () -> longPath(side, 0));
        set.add(new Size(side, side), () -> longPath(side, 1));
      }
    }
    int pastTheLimit = 510;
    set.add(new Size(pastTheLimit, pastTheLimit), () -> longPath(pastTheLimit, 0));
  }

  /** With a num that is {@code shortBy} less than the path needs, but within the judge's limit. */
  private static Puzzle longPath(int side, int shortBy) {
    Grid plate =
        TestSet.grid(
            MarbleRules.ALPHABET, new Size(side, side), (row, col) -> longPathCell(side, row, col));
    long steps = 0;
    for (Launch launch : MarbleSolver.AUTO.solve(plate, Long.MAX_VALUE)) {
      steps = Math.max(steps, launch.steps());
    }
    return new Puzzle(plate, Math.min(MOST_STEPS, steps - shortBy));
  }

  private static char longPathCell(int side, int row, int col) {
    int half = CORNERS.size() / 2;
    boolean betweenRows = row >= half && row < side - half;
    boolean betweenCols = col >= half && col < side - half;
    if (row == side - half - 1 && col == side - 1) {
      return 'O';
    }
    if (betweenRows) {
      return col == half - 1 ? 'W' : col == side - half ? 'E' : '.';
    }
    if (betweenCols) {
      return row == half - 1 ? 'E' : row == side - half ? 'W' : '.';
    }
    int beyond = side - CORNERS.size();
    return CORNERS.get(row < half ? row : row - beyond).charAt(col < half ? col : col - beyond);
  }

  /** Many paths at once, which cross and share cells; every other one with no end to the steps. */
  private void addRandom(Size largest) {
    int[][] sizes = {
      {5, 7}, {7, 5}, {9, 9}, {8, 14}, {20, 35}, {35, 20}, {60, 60}, {129, 257}, {257, 129}
    };
    for (int i = 0; i < sizes.length; i++) {
      int seed = i;
      set.addUpTo(
          sizes[i][0],
          sizes[i][1],
          size -> MarbleGenerator.generate("random", size, new Dice(seed)));
      if (i % 2 == 0) {
        set.addUpTo(
            sizes[i][1],
            sizes[i][0],
            size ->
                new Puzzle(
                    MarbleGenerator.generate("random", size, new Dice(-seed)).grid(), MOST_STEPS));
      }
    }
    for (String kind : MarbleGenerator.KINDS) {
      set.add(largest, () -> withinLimit(MarbleGenerator.generate(kind, largest, new Dice(1))));
    }
  }

  private static Puzzle withinLimit(Puzzle puzzle) {
    return new Puzzle(puzzle.grid(), Math.min(MOST_STEPS, puzzle.num()));
  }
}
