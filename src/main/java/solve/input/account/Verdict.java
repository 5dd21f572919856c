package solve.input.account;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import solve.grid.Puzzle;
import solve.input.text.Fault;
import solve.input.text.Place;
import solve.input.tree.Context;
import solve.input.tree.Node;
import solve.input.tree.Released;
import solve.input.tree.Side;

/**
 * What a passage comes to.
 *
 * @param puzzles those to answer, in the order of their grids
 * @param fault what to refuse after them, or null
 * @param otherText where the first line that is not plain data starts, or null
 * @param side where the nums at its top level stand
 */
public record Verdict(List<Entry> puzzles, Fault fault, Ending ending, Place otherText, Side side) {
  /**
   * A puzzle as it was written.
   *
   * @param start its bracket, or its first rows
   * @param numLine the line of its num, or 0
   * @param variable the name of its list, or nothing
   */
  public record Entry(Puzzle puzzle, Node start, long numLine, String variable) {
    /** Where its cells start. */
    public long line() {
      return start.isRows() ? start.token().rows().firstLine() : start.line();
    }

    private boolean isReadAs(Entry other) {
      return start == other.start && numLine == other.numLine && puzzle.num() == other.puzzle.num();
    }
  }

  /** The context of the text after these puzzles. */
  public Context after(Context before) {
    if (puzzles.isEmpty()) {
      return before;
    }
    Entry last = puzzles.get(puzzles.size() - 1);
    return before.after(last.puzzle().grid(), last.start().isRows());
  }

  /** The verdict on the puzzles whose grids start no later than a place. */
  public Verdict upTo(Place end) {
    int count = puzzles.size();
    while (count > 0 && end.isBefore(puzzles.get(count - 1).start().place())) {
      count--;
    }
    return new Verdict(puzzles.subList(0, count), null, Ending.WHOLE, otherText, side);
  }

  /** Whether a verdict on the text after its {@code first} puzzles gives just the others. */
  public boolean isMadeOf(Verdict first, Verdict rest) {
    List<Entry> others = puzzles.subList(first.puzzles.size(), puzzles.size());
    boolean same = rest.fault == null && rest.puzzles.size() == others.size();
    for (int i = 0; same && i < others.size(); i++) {
      same = others.get(i).isReadAs(rest.puzzles.get(i));
    }
    return same;
  }

  /** What later lines could refer to, or must agree with. */
  public Released released() {
    Set<String> names = new HashSet<>(Set.of("num"));
    for (Entry entry : puzzles) {
      names.add(entry.variable());
    }
    return new Released(names, side);
  }
}
