package solve.input.account;

import solve.input.grids.Grids;
import solve.input.grids.Site;
import solve.input.names.Binding;
import solve.input.names.Binding.Style;
import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.tree.Node;
import solve.input.tree.Passage;
import solve.input.tree.Role;
import solve.input.uses.FarUses;

/**
 * Rule 8: looks through all that is not part of a grid for signs of a puzzle that would be lost.
 */
final class Leftovers {
  private Leftovers() {}

  /** The first fault, or null. Of two on one line, that of the whole line says more. */
  static Fault first(Passage passage, Grids grids, Names names, Damage damage, Dialect dialect) {
    Fault line = new LeftoverLines(passage, grids, names, dialect).first();
    Fault row = new LooseRows(passage, grids, names, dialect).first();
    Fault part = Fault.first(damage.brokenBracket(), row);
    Fault fault = firstByLine(line, firstByLine(damage.missingQuote(), part));
    fault = Fault.first(fault, FarUses.first(passage, names, dialect));
    return fault == null ? atEnd(passage, grids, names) : fault;
  }

  private static Fault firstByLine(Fault one, Fault other) {
    return one == null || (other != null && other.place().line() < one.place().line())
        ? other
        : one;
  }

  /** A text must not end after a grid's name or a num, where the grid is still to come. */
  private static Fault atEnd(Passage passage, Grids grids, Names names) {
    Node last = passage.endOfText();
    boolean named = last.isSign() && Site.isGridName(last.previous());
    Binding binding = names.bindingOf(last.isSeparator() ? last.previous() : last);
    boolean num =
        binding != null
            && Role.named(binding.name()) == Role.NUM
            && binding.style() == Style.STATEMENT;
    return named || (num && passage.context().hasPuzzle() && grids.candidates().isEmpty())
        ? last.head()
            .place()
            .fault("the input ends before the grid that this line is for; paste all of it")
        : null;
  }
}
