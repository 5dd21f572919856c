package solve.input.model;

import java.util.List;
import java.util.OptionalLong;
import solve.grid.Alphabet;

/**
 * What the reader looks for.
 *
 * @param otherAlphabets the other games' cells, to tell a user who has picked the wrong command
 * @param numUse whether the game has a step limit, and whether each puzzle must give one
 * @param num a step limit that overrides the input's
 * @param batch whether an empty line ends a grid
 * @param strict whether anything but plain data is an error
 */
public record ReadOptions(
    Alphabet alphabet,
    List<Alphabet> otherAlphabets,
    Num numUse,
    OptionalLong num,
    boolean batch,
    boolean strict) {
  public enum Num {
    NONE,
    REQUIRED,
    OPTIONAL
  }

  public boolean takesNum() {
    return numUse != Num.NONE;
  }

  /** Whether the text's num is used, as no option overrides it, because no option overrides it. */
  public boolean readsNumFromText() {
    return takesNum() && num.isEmpty();
  }

  /** The other game that has this cell, or null. */
  public Alphabet otherWith(int character) {
    for (Alphabet other : otherAlphabets) {
      if (other.has(character)) {
        return other;
      }
    }
    return null;
  }
}
