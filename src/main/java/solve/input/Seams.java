package solve.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import solve.input.account.Verdict;
import solve.input.text.Dialect;
import solve.input.text.Place;
import solve.input.tree.Context;
import solve.input.tree.Extent;
import solve.input.tree.Statement;

/**
 * Cuts a text that has grown too long to keep, where that changes no answer.
 *
 * <p>All that is pending is judged together, and the answers come from that verdict. The last
 * puzzles are held back, as the next lines may still bear on them. A seam is a place before those
 * from which the rest, judged by itself, gives just the same puzzles. So no rule of the stages is
 * known here, and a line that reaches back over a seam later on is refused by {@code FarUses}.
 */
final class Seams {
  /** The weight from which a text is cut. Judging this much takes about 80 MB. */
  static final long LONG_TEXT = 4 << 20;

  /** The pending text may end between a grid and its numbers, so several ends are tried. */
  private static final int ENDS = 6;

  /** At least one in so many parts of the weight is held back. */
  private static final int PARTS = 32;

  private static final int PLACES_TRIED = 32;

  private static final int PUZZLES_HELD_BACK = 2;
  private static final Place NO_FAULT = new Place(Long.MAX_VALUE, 0);

  private final Dialect dialect;
  private final long longText;

  /** The weight from which ends are tried. It doubles when none of them has a seam. */
  private long limit;

  /** For each end tried at this limit: where its first fault was. */
  private final List<Place> faults = new ArrayList<>();

  /** How far the best end got at the last limit. A fault that is still there is there to stay. */
  private Place stuckAt = NO_FAULT;

  Seams(Dialect dialect, long longText) {
    this.dialect = dialect;
    this.longText = longText;
    limit = longText;
  }

  /** A cut, or null. Its verdict has a fault if the text is to be refused. */
  Cut find(Pending pending, Statement next, Context context) {
    boolean byGrid = next.hasCells() || pending.last().hasCells();
    if (pending.weight() <= limit || !(byGrid || isStale(pending))) {
      return null;
    }
    Verdict all = Stages.judge(pending.statements(), context, Extent.PART, dialect);
    Place fault = all.fault() == null ? NO_FAULT : all.fault().place();
    if (all.fault() != null && fault.equals(stuckAt)) {
      // Twice the text has not mended it, so all that is pending goes out, to be refused.
      return new Cut(pending.statements().size(), all, context);
    }
    Cut cut = all.fault() == null ? seamIn(pending, all, context) : null;
    faults.add(fault);
    if (cut != null || faults.size() == ENDS) {
      limit = cut != null ? longText : 2 * pending.weight();
      stuckAt = Collections.max(faults);
      faults.clear();
    }
    return cut;
  }

  /** After megabytes without a grid, no puzzle is held back. */
  private static boolean isStale(Pending pending) {
    return pending.weightSinceCells() > LONG_TEXT;
  }

  private Cut seamIn(Pending pending, Verdict all, Context context) {
    List<Statement> statements = pending.statements();
    int most = all.puzzles().size() - (isStale(pending) ? 0 : PUZZLES_HELD_BACK);
    long held = 0;
    int tries = 0;
    for (int length = statements.size() - 1; length > 0 && tries < PLACES_TRIED; length--) {
      held += statements.get(length).weight();
      Verdict before = all.upTo(statements.get(length - 1).end());
      if (held >= pending.weight() / PARTS && before.puzzles().size() <= most) {
        Context next = before.after(context).releasing(all.released());
        List<Statement> rest = statements.subList(length, statements.size());
        if (all.isMadeOf(before, Stages.judge(rest, next, Extent.PART, dialect))) {
          return new Cut(length, before, next);
        }
        tries++;
      }
    }
    return null;
  }
}
