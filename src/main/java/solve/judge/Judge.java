package solve.judge;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import solve.grid.Puzzle;

/** What one game's judge calls, and what it accepts. */
public interface Judge {
  Signature signature();

  /** The arguments of the judge's function that stand before the grid. */
  List<Long> numbers(Puzzle puzzle);

  /** Why an output is not the answer to a puzzle; nothing if it is. */
  List<Reason> check(Puzzle puzzle, Reader output) throws IOException;

  default List<Reason> check(Puzzle puzzle, String output) {
    try {
      return check(puzzle, new StringReader(output));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** About how deep a recursive solution goes on a puzzle. */
  long depth(Puzzle puzzle);

  /** What may make a puzzle hard, in a line. */
  String describe(Puzzle puzzle);
}
