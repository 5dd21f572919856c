package solve.stress;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import solve.generate.Generator;
import solve.generate.SeededRandom;
import solve.generate.TestSet;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.stress.process.Failure;

/**
 * Makes a failing puzzle small. It drops rows and columns and clears cells, in runs that halve, and
 * keeps each change on which the solution still fails in the same way.
 */
public final class Shrinker {
  public static final int MOST_RUNS = 1000;
  public static final Duration MOST_TIME = Duration.ofSeconds(30);

  /** A board stuck above this many cells is worth a search among fresh smaller ones. */
  private static final int SMALL = 12;

  private static final int FRESH_BOARDS = 200;
  private static final int TINIEST = 3;

  private final Generator generator;
  private final Function<Puzzle, Optional<Failure>> solution;
  private final Failure first;
  private final long deadline;

  /** The fingerprints of the puzzles that were tried. */
  private final Set<Long> tried = new HashSet<>();

  /** The failure on the smallest puzzle so far. It always has the cause of the first failure. */
  private Failure best;

  Shrinker(
      Generator generator,
      Function<Puzzle, Optional<Failure>> solution,
      Failure failure,
      Duration time) {
    this.deadline = System.nanoTime() + time.toNanos();
    this.generator = generator;
    this.solution = solution;
    this.first = failure;
    this.best = failure;
  }

  int runs() {
    return tried.size();
  }

  boolean isSpent() {
    return runs() >= MOST_RUNS || System.nanoTime() - deadline > 0;
  }

  Failure shrink(SeededRandom random) {
    reduce();
    for (int board = 0; board < FRESH_BOARDS && grid().cells() > SMALL && !isSpent(); board++) {
      int rows = random.between(1, Math.min(4, grid().rows()));
      Size size = new Size(rows, random.between(1, Math.min(SMALL / rows, grid().cols())));
      List<String> kinds = generator.kinds();
      if (adoptIfItFails(generator.generate(kinds.get(board % kinds.size()), size, random))) {
        reduce();
      }
    }
    lowerNum();
    return best;
  }

  /**
   * Shrinks with few failing runs, for when each is slow. It first tries the tiniest curated
   * boards.
   */
  Failure shrinkFromTiniest() {
    TestSet tests = generator.tests(new Size(TINIEST, TINIEST), 0);
    for (int test = 0; test < tests.size(); test++) {
      if (tests.sizeOf(test).cells() <= Math.min(TINIEST, grid().cells() - 1)) {
        adoptIfItFails(tests.get(test));
      }
    }
    reduce();
    lowerNum();
    return best;
  }

  private void lowerNum() {
    long cut = best.puzzle().num() - 1;
    while (cut > 0) {
      boolean kept = adoptIfItFails(new Puzzle(grid(), best.puzzle().num() - cut));
      cut = kept ? Math.min(cut, best.puzzle().num() - 1) : cut / 2;
    }
  }

  private Grid grid() {
    return best.puzzle().grid();
  }

  private void reduce() {
    for (boolean smaller = true; smaller && !isSpent(); ) {
      smaller = false;
      for (int span = Integer.highestOneBit(Math.max(grid().rows(), grid().cols()));
          span > 0;
          span /= 2) {
        smaller |= dropLines(span, 0);
        smaller |= dropLines(0, span);
      }
      for (int span = Integer.highestOneBit(grid().cells()); span > 0; span /= 2) {
        smaller |= clearCells(span);
      }
    }
  }

  /** Tries dropping each run of {@code rows} rows, or of {@code cols} columns. */
  private boolean dropLines(int rows, int cols) {
    boolean dropped = false;
    int span = rows + cols;
    for (int from = 0; !isSpent(); ) {
      int lines = rows > 0 ? grid().rows() : grid().cols();
      if (from + span > lines || span == lines) {
        break;
      }
      if (adoptAnyThatFails(without(from, rows, cols))) {
        dropped = true;
      } else {
        from += span;
      }
    }
    return dropped;
  }

  /** A copy of the grid that lacks some rows, or some columns, starting at {@code from}. */
  private Grid without(int from, int rows, int cols) {
    Grid cut = new Grid(grid().alphabet(), grid().rows() - rows, grid().cols() - cols);
    for (int row = 0; row < cut.rows(); row++) {
      for (int col = 0; col < cut.cols(); col++) {
        cut.set(row, col, grid().get(row < from ? row : row + rows, col < from ? col : col + cols));
      }
    }
    return cut;
  }

  private boolean clearCells(int span) {
    boolean cleared = false;
    for (int from = 0; from < grid().cells() && !isSpent(); from += span) {
      Grid cut = null;
      for (int index = from; index < Math.min(from + span, grid().cells()); index++) {
        int cell = grid().get(grid().position(index));
        if (cell != Alphabet.BLANK && generator.mayClear(cell)) {
          if (cut == null) {
            cut = without(0, 0, 0);
          }
          cut.set(cut.position(index), Alphabet.BLANK);
        }
      }
      cleared |= cut != null && adoptAnyThatFails(cut);
    }
    return cleared;
  }

  private boolean adoptAnyThatFails(Grid cut) {
    return generator.puzzlesOn(cut, best.puzzle().num()).stream().anyMatch(this::adoptIfItFails);
  }

  private boolean adoptIfItFails(Puzzle puzzle) {
    if (isSpent() || !tried.add(TestSet.fingerprint(puzzle))) {
      return false;
    }
    Optional<Failure> failure = solution.apply(puzzle).filter(found -> found.repeats(first));
    best = failure.orElse(best);
    return failure.isPresent();
  }
}
