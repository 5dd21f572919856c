package solve.generate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;

/** Curated puzzles in order of size, each made when it is asked for. */
public final class TestSet {
  private record Test(Size size, Supplier<Puzzle> puzzle) {}

  private final Size largest;
  private final long seed;
  private final List<Test> tests = new ArrayList<>();

  TestSet(Size largest, long seed) {
    this.largest = largest;
    this.seed = seed;
  }

  /** Adds a puzzle of a fixed size, if that fits. */
  void add(Size size, Supplier<Puzzle> puzzle) {
    if (size.rows() <= largest.rows() && size.cols() <= largest.cols()) {
      tests.add(new Test(size, puzzle));
    }
  }

  /** Adds a puzzle that is written out, with spaces between its rows. */
  void add(Alphabet alphabet, String text, long num) {
    String[] rows = text.split(" ", -1);
    Size size = new Size(rows.length, rows[0].length());
    add(size, () -> new Puzzle(grid(alphabet, size, (row, col) -> rows[row].charAt(col)), num));
  }

  /** Adds a puzzle of this size, cut down to the largest if need be. */
  void addUpTo(int rows, int cols, Function<Size, Puzzle> puzzle) {
    Size size = new Size(Math.min(rows, largest.rows()), Math.min(cols, largest.cols()));
    add(size, () -> puzzle.apply(size));
  }

  /** The same for a random puzzle, with a seed of its own that follows from that of the set. */
  void addRandom(int rows, int cols, BiFunction<Size, SeededRandom, Puzzle> puzzle) {
    long own = new SeededRandom(seed).next() + tests.size();
    addUpTo(rows, cols, size -> puzzle.apply(size, new SeededRandom(own)));
  }

  /** The grid that has the symbol that a function gives for each row and column. */
  static Grid grid(Alphabet alphabet, Size size, IntBinaryOperator symbols) {
    Grid grid = new Grid(alphabet, size.rows(), size.cols());
    for (int row = 0; row < size.rows(); row++) {
      for (int col = 0; col < size.cols(); col++) {
        grid.set(row, col, alphabet.code(symbols.applyAsInt(row, col)));
      }
    }
    return grid;
  }

  /** Puts the tests from this one on in order of size. */
  TestSet sortedFrom(int first) {
    tests.subList(first, tests.size()).sort(Comparator.comparingLong(test -> test.size.cells()));
    return this;
  }

  public int size() {
    return tests.size();
  }

  public Size sizeOf(int test) {
    return tests.get(test).size;
  }

  public Puzzle get(int test) {
    return tests.get(test).puzzle.get();
  }

  /** Its puzzles, each once. Cut down to a small size, several tests may be the same. */
  public Stream<Puzzle> distinct() {
    Set<Long> seen = new HashSet<>();
    return tests.stream()
        .map(test -> test.puzzle.get())
        .filter(puzzle -> seen.add(fingerprint(puzzle)));
  }

  /** A hash by which puzzles are told apart without being kept. */
  public static long fingerprint(Puzzle puzzle) {
    long hash = new SeededRandom(puzzle.num()).next() + puzzle.grid().cols();
    for (int row = 0; row < puzzle.grid().rows(); row++) {
      hash =
          new SeededRandom(
                  hash
                      + puzzle
                          .grid()
                          .text(row)
                          .chars()
                          .asLongStream()
                          .reduce(0, (sum, cell) -> 131 * sum + cell))
              .next();
    }
    return hash;
  }
}
