package solve.input;

import java.util.List;
import solve.input.account.Ending;
import solve.input.account.Verdict;
import solve.input.text.Dialect;
import solve.input.tree.Context;
import solve.input.tree.Extent;
import solve.input.tree.Form;
import solve.input.tree.Statement;

/**
 * Decides when puzzles can be answered. While the text is simple, that is after each one, once the
 * next line has come. Code and prose are gathered, as a later line may name or change a grid, and
 * are cut only at the {@link Seams} of a long text.
 */
final class Cutter {
  private enum State {
    /** Each puzzle is judged when a line follows it, even an empty one. */
    STREAMING,
    /**
     * An empty line did not end the pending puzzle, so further ones are not tried. The next text
     * either ends it, and streaming goes on, or starts the gathering.
     */
    AWAITING_TEXT,
    /** A line may reach across puzzles. There is no way back from here. */
    GATHERING
  }

  private final Dialect dialect;
  private final Seams seams;
  private final Pending pending = new Pending();
  private State state = State.STREAMING;

  /** What is known of the text before the pending statements. */
  private Context context;

  Cutter(Dialect dialect, Seams seams, Context start) {
    this.dialect = dialect;
    this.seams = seams;
    context = start;
  }

  /** Takes the next statement, and gives the verdict on any text that is now certain, or null. */
  Verdict take(Statement next) {
    if (state != State.GATHERING && !isSimple(next)) {
      state = State.GATHERING;
    }
    Cut cut = null;
    if (next.form() == Form.EMPTY) {
      cut = atEmptyLine();
    } else if (!continuesRows(next)) {
      cut = beforeText(next);
      cut = cut == null ? seams.find(pending, next, context) : cut;
    }
    if (cut != null) {
      pending.dropFirst(cut.length());
      context = cut.next();
    }
    if (next.form() != Form.EMPTY) {
      pending.add(next);
    }
    return cut == null ? null : cut.verdict();
  }

  boolean isGathering() {
    return state == State.GATHERING;
  }

  /** The verdict on all that is left at the end of the text. */
  Verdict finish() {
    return Stages.judge(pending.statements(), context, Extent.REST_OF_TEXT, dialect);
  }

  /** Whether {@code next} keeps every line to the puzzle next to it. */
  private boolean isSimple(Statement next) {
    Form form = next.form();
    if (awaitsUse() && form != Form.EMPTY) {
      // A variable's grid is out of reach once the next line gives that variable another.
      return form == Form.VARIABLE && next.startsLike(pending.lastWithCells());
    }
    if (form == Form.NAMED_NUMBERS && pending.throughCells() > 0) {
      // Unless this grid has numbers before it, these may be its own.
      return pending.beforeCells().form().isNumbers();
    }
    if (form == Form.ONE_LINE || form == Form.VARIABLE) {
      // A named number may serve later calls too.
      return pending.last().form() != Form.NAMED_NUMBERS;
    }
    return form != Form.CODE;
  }

  private boolean awaitsUse() {
    return pending.lastWithCells().form() == Form.VARIABLE;
  }

  private boolean continuesRows(Statement next) {
    Statement last = pending.last();
    return next.form() == Form.ROWS
        && last.form() == Form.ROWS
        && !(dialect.batch() && next.first().line() > last.endLine() + 1);
  }

  private Cut atEmptyLine() {
    if (state != State.STREAMING || pending.throughCells() == 0 || awaitsUse()) {
      return null;
    }
    Cut cut = cutIfEnded(pending.statements().size(), dialect.batch());
    state = cut == null ? State.AWAITING_TEXT : State.STREAMING;
    return cut;
  }

  /** A named number waits for the grid after it, to show which of the two it is for. */
  private Cut beforeText(Statement next) {
    if (state == State.GATHERING
        || pending.throughCells() == 0
        || next.form() == Form.NAMED_NUMBERS) {
      return null;
    }
    Cut cut = cutIfEnded(pending.throughCells(), false);
    state = cut == null ? State.GATHERING : State.STREAMING;
    return cut;
  }

  /** A cut after so many statements, if they are sound puzzles that nothing later can add to. */
  private Cut cutIfEnded(int length, boolean rowsEndHere) {
    List<Statement> first = pending.statements().subList(0, length);
    Verdict verdict = Stages.judge(first, context, Extent.PART, dialect);
    boolean ended =
        verdict.ending() == Ending.WHOLE || (verdict.ending() == Ending.IN_ROWS && rowsEndHere);
    return ended ? new Cut(length, verdict, verdict.after(context)) : null;
  }
}
