package solve.input.account;

import java.util.List;
import solve.grid.Puzzle;
import solve.input.text.Fault;
import solve.input.tree.Context;

/**
 * What a passage comes to.
 *
 * @param puzzles those to answer
 * @param fault what to refuse after them, or null
 * @param whole whether no later text can belong to its last puzzle
 * @param endsInRows whether all that keeps it from being whole is that more rows could follow
 * @param plain whether it is plain data
 * @param next the context of the passage after it
 */
public record Verdict(
    List<Entry> puzzles,
    Fault fault,
    boolean whole,
    boolean endsInRows,
    boolean plain,
    Context next) {
  /** A puzzle, the line where its grid starts, and that of its num or else 0. */
  public record Entry(Puzzle puzzle, long line, long numLine) {}
}
