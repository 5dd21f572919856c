package solve.input.account;

import java.util.ArrayList;
import java.util.List;
import solve.input.grids.Candidate;
import solve.input.grids.Grids;
import solve.input.names.Binding;
import solve.input.numbers.Numbered;
import solve.input.numbers.Numbering;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Place;
import solve.input.tree.Context;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Passage;
import solve.input.tree.Role;

/** Weighs the puzzles of a passage against what is left over, and finds the first true fault. */
public final class Account {
  private Account() {}

  public static Verdict of(Passage passage, Grids grids, Numbering numbering, Dialect dialect) {
    Place other = PlainData.firstOther(passage, grids.candidates());
    Leftovers leftovers = new Leftovers(passage, grids, numbering.names(), dialect);
    Fault loose = leftovers.first();
    if (dialect.strict() && other != null) {
      loose = Fault.first(PlainData.fault(other), loose);
    }
    List<Numbered> puzzles = new ArrayList<>();
    Fault fault = loose;
    for (Numbered outcome : numbering.outcomes()) {
      Candidate candidate = outcome.candidate();
      if (loose != null && !endsBefore(candidate, loose.place())) {
        fault = isTruer(outcome, loose, leftovers) ? outcome.fault() : loose;
        break;
      }
      if (outcome.fault() != null) {
        // A num may be missing or in doubt only because a later line is damaged.
        fault = outcome.aboutNum() && loose != null ? loose : outcome.fault();
        break;
      }
      puzzles.add(outcome);
    }
    while (fault != null && !puzzles.isEmpty() && isFrail(puzzles.get(puzzles.size() - 1))) {
      puzzles.remove(puzzles.size() - 1);
    }
    if (fault != null || grids.candidates().isEmpty()) {
      fault = OwnDrawing.explain(passage, fault);
    }
    return verdict(
        passage, puzzles, fault, other == null, !leftovers.damage().mayLackBracket(), numbering);
  }

  private static boolean endsBefore(Candidate candidate, Place place) {
    return candidate.last().endLine() < place.line();
  }

  /** A grid's own fault names the cause, unless a quote is missing or the other comes first. */
  private static boolean isTruer(Numbered outcome, Fault loose, Leftovers leftovers) {
    return outcome.fault() != null
        && !outcome.aboutNum()
        && loose != leftovers.damage().missingQuote()
        && !loose.place().isBefore(outcome.candidate().place());
  }

  /** Whether a fault after it could be a part of it, so that it must not be answered first. */
  private static boolean isFrail(Numbered puzzle) {
    Candidate candidate = puzzle.candidate();
    if (puzzle.sized() || candidate.isRows()) {
      return !puzzle.sized();
    }
    Node after = candidate.last().next();
    after = after.is(",") ? after.next() : after.startsLine() ? Node.NONE : after;
    boolean row =
        after.isBracket() || after.isStrayCloser() || (after.isString() && !after.next().isSign());
    return row || candidate.isThinList();
  }

  private static Verdict verdict(
      Passage passage,
      List<Numbered> puzzles,
      Fault fault,
      boolean plain,
      boolean balanced,
      Numbering numbering) {
    Context context = passage.context();
    if (puzzles.isEmpty()) {
      return new Verdict(
          List.of(), fault, !leavesNumbers(passage, 0, numbering), false, plain, context);
    }
    Numbered puzzle = puzzles.get(puzzles.size() - 1);
    Candidate last = puzzle.candidate();
    boolean settled = balanced && !leavesNumbers(passage, last.last().endIndex(), numbering);
    // Single cells in a bare list may be the first row of a grid that has no outer bracket.
    boolean bareColumn =
        last.isThinList()
            && last.grid().rows() > 1
            && !last.first().parent().exists()
            && !last.header().hasNumbers();
    boolean open = last.isUnsizedRows() || (bareColumn && last.site().binding() == null);
    List<Verdict.Entry> entries = new ArrayList<>();
    for (Numbered found : puzzles) {
      entries.add(
          new Verdict.Entry(found.puzzle(), found.candidate().place().line(), found.numLine()));
    }
    return new Verdict(
        entries,
        fault,
        settled && !open,
        settled && last.isUnsizedRows(),
        plain,
        new Context(last.grid(), last.isRows(), context.comments()));
  }

  /** Whether numbers stand after the last grid that may be meant for one still to come. */
  private static boolean leavesNumbers(Passage passage, int from, Numbering numbering) {
    for (int index = from; index < passage.size(); index++) {
      Node node = passage.node(index);
      Binding binding = numbering.names().bindingOf(node);
      if (binding != null && Role.named(binding.name()) != null && !numbering.isClaimed(binding)) {
        return true;
      }
    }
    Node last = passage.node(passage.size() - 1);
    return from < passage.size() && !Numeral.onLine(last.head()).isEmpty();
  }
}
