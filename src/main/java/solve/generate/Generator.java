package solve.generate;

import java.util.List;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;

/** Makes the puzzles of one game. */
public interface Generator {
  /** The largest board that the judge uses. */
  Size judgeSize();

  /** The kinds of board; the first is the default. */
  List<String> kinds();

  /** Makes a board. For a given kind and seed, it must stay the same in every release. */
  Puzzle generate(String kind, Size size, SeededRandom random);

  /**
   * Puzzles that each aim at a kind of mistake, none larger than {@code largest}. The first are the
   * statement's examples, and the seed varies the random ones.
   */
  TestSet tests(Size largest, long seed);

  /** Whether shrinking may blank a cell. */
  boolean mayClear(int cell);

  /** The puzzles worth trying on a grid that shrinking made. {@code num} is the larger puzzle's. */
  List<Puzzle> puzzlesOn(Grid cut, long num);
}
