package solve.practice;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;

/** What generating, judging and shrinking need to know about one game. */
public interface Exercise {
  /** The function that the judge calls. */
  Signature signature();

  /** The arguments of that function that stand before the grid. */
  List<Long> numbers(Puzzle puzzle);

  /** The largest board that the judge uses. */
  Size judgeSize();

  /** The kinds of board; the first is the default. */
  List<String> kinds();

  /** Makes a board. For a given kind and dice, it must stay the same in every release. */
  Puzzle generate(String kind, Size size, Dice dice);

  /**
   * Puzzles that each aim at a kind of mistake, none larger than {@code largest}. The seed varies
   * the random ones among them.
   */
  TestSet tests(Size largest, long seed);

  default TestSet tests(Size largest) {
    return tests(largest, 0);
  }

  /** Why an output is not the answer to a puzzle; nothing if it is. */
  List<Reason> judge(Puzzle puzzle, Reader output) throws IOException;

  /** About how deep a recursive solution goes on a puzzle. */
  long depth(Puzzle puzzle);

  /** What may make a puzzle hard, in a line. */
  String describe(Puzzle puzzle);

  /** Whether shrinking may blank a cell. */
  boolean mayClear(int cell);

  /** The puzzles worth trying on a grid that shrinking has cut from one with this num. */
  List<Puzzle> puzzlesOn(Grid cut, long num);
}
