package solve.input.account;

import java.util.ArrayList;
import java.util.List;
import solve.input.account.Verdict.Entry;
import solve.input.grids.Candidate;
import solve.input.grids.Grids;
import solve.input.numbers.Numbered;
import solve.input.numbers.Numbering;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Place;
import solve.input.tree.Node;
import solve.input.tree.Passage;

/** Weighs the puzzles of a passage against what is left over, and finds the first true fault. */
public final class Account {
  private Account() {}

  public static Verdict of(Passage passage, Grids grids, Numbering numbering, Dialect dialect) {
    Place otherText = PlainData.firstOther(passage, grids.candidates());
    Damage damage = new Damage(passage, grids, numbering.names(), dialect);
    Fault leftover = Leftovers.first(passage, grids, numbering.names(), damage, dialect);
    if (dialect.strict() && otherText != null) {
      leftover = Fault.first(PlainData.fault(otherText), leftover);
    }
    List<Numbered> outcomes = numbering.outcomes();
    int answered = 0;
    while (answered < outcomes.size() && isSoundBefore(outcomes.get(answered), leftover)) {
      answered++;
    }
    Fault fault =
        answered < outcomes.size() ? cause(outcomes.get(answered), leftover, damage) : leftover;
    while (fault != null && answered > 0 && isFrail(outcomes.get(answered - 1))) {
      answered--;
    }
    if (fault != null || outcomes.isEmpty()) {
      fault = OwnDrawing.explain(passage, fault);
    }
    Ending ending =
        fault != null || answered == 0
            ? Ending.OPEN
            : Ending.of(outcomes.get(answered - 1), passage, numbering, damage);
    return new Verdict(
        entries(outcomes.subList(0, answered)), fault, ending, otherText, numbering.side());
  }

  private static boolean isSoundBefore(Numbered outcome, Fault leftover) {
    return outcome.fault() == null && (leftover == null || endsAbove(outcome, leftover));
  }

  private static boolean endsAbove(Numbered outcome, Fault fault) {
    return outcome.candidate().last().endLine() < fault.place().line();
  }

  /** Of the fault of the first grid that is not answered and that of a leftover, the truer. */
  private static Fault cause(Numbered outcome, Fault leftover, Damage damage) {
    if (leftover == null) {
      return outcome.fault();
    }
    // A num may be missing or in doubt only because another line is damaged.
    if (outcome.fault() == null || outcome.aboutNum()) {
      return leftover;
    }
    if (endsAbove(outcome, leftover)) {
      return outcome.fault();
    }
    // A missing quote explains whatever else is wrong on its line.
    boolean first = leftover.place().isBefore(outcome.candidate().place());
    return first || leftover == damage.missingQuote() ? leftover : outcome.fault();
  }

  /** Whether a fault after it could be a part of it, so that it is not answered first. */
  private static boolean isFrail(Numbered puzzle) {
    Candidate grid = puzzle.candidate();
    return !puzzle.sized() && (grid.isRows() || grid.isThinList() || seemsToGoOn(grid.last()));
  }

  /** As in {@code ["..", ".O"], "RL"]}, where the list closes too early. */
  private static boolean seemsToGoOn(Node list) {
    Node next = list.next().is(",") ? list.next().next() : list.nextOnLine();
    return next.isBracket() || next.isStrayCloser() || (next.isString() && !next.next().isSign());
  }

  private static List<Entry> entries(List<Numbered> puzzles) {
    List<Entry> entries = new ArrayList<>();
    for (Numbered found : puzzles) {
      Candidate grid = found.candidate();
      entries.add(new Entry(found.puzzle(), grid.first(), found.numLine(), grid.variable()));
    }
    return entries;
  }
}
