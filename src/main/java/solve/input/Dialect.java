package solve.input;

import java.util.List;
import java.util.OptionalLong;
import solve.grid.Alphabet;

/**
 * What the reader is to look for.
 *
 * @param others the other puzzles, to tell a user who has picked the wrong command
 * @param takesNum whether the puzzle has a step limit
 * @param num a step limit that overrides the input's
 * @param batch whether an empty line ends a grid
 */
public record Dialect(
    Alphabet alphabet, List<Alphabet> others, boolean takesNum, OptionalLong num, boolean batch) {

  boolean needsNum() {
    return takesNum && num.isEmpty();
  }
}
