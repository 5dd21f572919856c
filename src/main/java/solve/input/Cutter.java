package solve.input;

import java.util.ArrayList;
import java.util.List;
import solve.input.account.Verdict;
import solve.input.grids.Header;
import solve.input.text.Dialect;
import solve.input.text.Place;
import solve.input.tree.Form;
import solve.input.tree.Statement;

/**
 * Decides where the text is cut into passages that can be judged apart. It only proposes a cut: one
 * is made if the text before it turns out to be whole.
 *
 * <p>While the text is simple, a cut is proposed after each puzzle, once the next line has come.
 * Code and prose are gathered, as a later line may name or change a grid, and are cut only when
 * they grow large.
 */
final class Cutter {
  private static final long LARGE = 4 << 20;

  /** From this weight on, text that has been nothing but titles is let go of. */
  private static final long MANY_TITLES = 1 << 16;

  /** Enough lines to pass a grid's numbers and its call. */
  private static final int PROPOSALS = 5;

  private final Dialect dialect;
  private final List<Statement> pending = new ArrayList<>();
  private boolean simple = true;

  /** How many of the pending statements there are up to the last with cells, and their weights. */
  private int throughCells;

  private long weight;
  private long weightSinceCells;

  /** The weight from which gathered text is cut, and how many cuts have failed since it grew. */
  private long limit = LARGE;

  private int failures;

  /**
   * The fault in the text at half its present weight. If it is still there, it is there to stay.
   */
  private Place earlierFault;

  private boolean atEmptyLine;
  private boolean failedAtEmptyLine;

  Cutter(Dialect dialect) {
    this.dialect = dialect;
  }

  /** How many of the pending statements might be judged now that {@code next} has come, or 0. */
  int proposeBefore(Statement next) {
    atEmptyLine = next.form() == Form.EMPTY;
    simple = simple && isSimple(next);
    if (weight > limit) {
      boolean startsAnew = next.hasCells() || next.form().isNumbers();
      return weightSinceCells > LARGE || (startsAnew && !continuesRows(next)) ? pending.size() : 0;
    }
    if (simple && throughCells == 0 && weight > MANY_TITLES && next.form() == Form.TITLE) {
      return pending.size();
    }
    if (!simple || throughCells == 0 || next.form() == Form.NAMED_NUMBERS || continuesRows(next)) {
      return 0;
    }
    return !atEmptyLine ? throughCells : failedAtEmptyLine || awaitsUse() ? 0 : pending.size();
  }

  /** Whether nothing in the text so far, {@code next} included, can reach across a puzzle. */
  private boolean isSimple(Statement next) {
    Form form = next.form();
    if (form == Form.NUMBERS) {
      Header.checkLimits(next.nodes().get(0));
    }
    if (awaitsUse() && form != Form.EMPTY) {
      // A variable's grid is out of reach once the next line gives that variable another.
      return form == Form.VARIABLE && next.startsLike(pending.get(throughCells - 1));
    }
    if (form == Form.NAMED_NUMBERS && throughCells > 0) {
      // Unless this grid has numbers before it, these may be its own.
      return throughCells > 1 && pending.get(throughCells - 2).form().isNumbers();
    }
    boolean afterNames = !pending.isEmpty() && last().form() == Form.NAMED_NUMBERS;
    return form != Form.CODE && !(afterNames && (form == Form.ONE_LINE || form == Form.VARIABLE));
  }

  private Statement last() {
    return pending.get(pending.size() - 1);
  }

  private boolean awaitsUse() {
    return throughCells > 0 && pending.get(throughCells - 1).form() == Form.VARIABLE;
  }

  private boolean continuesRows(Statement next) {
    return next.form() == Form.ROWS
        && throughCells > 0
        && last().form() == Form.ROWS
        && !(dialect.batch() && next.nodes().get(0).line() > last().endLine() + 1);
  }

  List<Statement> first(int length) {
    return length == pending.size() ? pending : pending.subList(0, length);
  }

  List<Statement> rest() {
    return pending;
  }

  /** Takes the verdict on a proposed passage, and tells whether it stands. */
  boolean settle(int length, Verdict verdict) {
    // Under --batch an empty line ends rows that would otherwise be left open.
    boolean ended = verdict.whole() || (verdict.endsInRows() && dialect.batch() && isAtGap());
    boolean worthwhile = weight > MANY_TITLES || !verdict.puzzles().isEmpty();
    boolean overdue = weightSinceCells > LARGE || failures == PROPOSALS - 1;
    if (verdict.fault() == null && ((ended && worthwhile) || overdue)) {
      cut(length);
      return true;
    }
    if (weight <= limit) {
      failedAtEmptyLine |= atEmptyLine;
      simple &= atEmptyLine;
    } else if (++failures == PROPOSALS) {
      Place fault = verdict.fault() == null ? null : verdict.fault().place();
      if (fault != null && fault.equals(earlierFault)) {
        return true;
      }
      earlierFault = fault;
      limit *= 2;
      failures = 0;
    }
    return false;
  }

  private boolean isAtGap() {
    return atEmptyLine || weight > limit;
  }

  private void cut(int length) {
    if (length == pending.size()) {
      pending.clear();
    } else {
      pending.subList(0, length).clear();
    }
    throughCells = 0;
    weight = 0;
    weightSinceCells = 0;
    limit = LARGE;
    failures = 0;
    failedAtEmptyLine = false;
  }

  void add(Statement next) {
    if (next.form() != Form.EMPTY) {
      pending.add(next);
      weight += next.weight();
      weightSinceCells = next.hasCells() ? 0 : weightSinceCells + next.weight();
      throughCells = next.hasCells() ? pending.size() : throughCells;
    }
  }
}
