package solve.practice;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;

/** What generating, checking and shrinking need to know about one puzzle. */
public interface Exercise {
  boolean takesNum();

  /** The kinds of board; the first is the default. */
  List<String> kinds();

  /** Makes a board. For a given kind and dice, it must stay the same in every release. */
  Puzzle generate(String kind, Size size, Dice dice);

  /** Why an output is not the answer to a puzzle, a line per reason; nothing if it is. */
  List<String> judge(Puzzle puzzle, Reader output) throws IOException;

  /** Whether shrinking may blank a cell. */
  boolean mayClear(int cell);

  /** The puzzles worth trying on a grid that shrinking has cut from one with this num. */
  List<Puzzle> puzzlesOn(Grid cut, long num);
}
