package solve.input.account;

import solve.input.grids.Candidate;
import solve.input.names.Binding;
import solve.input.numbers.Numbered;
import solve.input.numbers.Numbering;
import solve.input.tree.Passage;
import solve.input.tree.Role;

/** Whether the text after a passage could still change what it comes to. */
public enum Ending {
  /** It ends in a sound puzzle to which nothing can be added. */
  WHOLE,
  /** It would be whole, but its last grid has no size, and more rows could follow. */
  IN_ROWS,
  OPEN;

  /** The ending of a passage that has no fault, and whose last puzzle this is. */
  static Ending of(Numbered last, Passage passage, Numbering numbering, Damage damage) {
    Candidate grid = last.candidate();
    if (damage.mayLackBracket() || leavesNumbers(grid, passage, numbering) || mayBeFirstRow(last)) {
      return OPEN;
    }
    return grid.isUnsizedRows() ? IN_ROWS : WHOLE;
  }

  /** {@code Board: ['R', 'O']} is a column, unless the next line shows it to be a row. */
  private static boolean mayBeFirstRow(Numbered puzzle) {
    Candidate list = puzzle.candidate();
    return list.isThinList()
        && list.grid().rows() > 1
        && !list.first().parent().exists()
        && !list.header().hasNumbers()
        && !puzzle.sized()
        && list.variable().isEmpty();
  }

  /** Whether named numbers stand after the last grid that may be meant for one still to come. */
  private static boolean leavesNumbers(Candidate last, Passage passage, Numbering numbering) {
    for (int index = last.last().endIndex(); index < passage.size(); index++) {
      Binding binding = numbering.names().bindingOf(passage.node(index));
      if (binding != null && Role.named(binding.name()) != null && !numbering.isClaimed(binding)) {
        return true;
      }
    }
    return false;
  }
}
