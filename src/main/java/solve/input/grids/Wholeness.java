package solve.input.grids;

import solve.input.names.Binding.Style;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.tree.Node;

/** Rule 5, where a list is written: whether it is all of a grid, and that grid as it stands. */
final class Wholeness {
  private Wholeness() {}

  /** Why it is not, or null. */
  static Fault fault(Listing list, Site site) {
    Node change = changeAt(site);
    if (change.exists()) {
      return Faults.computed(change.place());
    }
    if (list.isOneRow() && isPutIntoAnother(site)) {
      return mayBeRow(list.bracket());
    }
    if (isInCutOffData(site)) {
      return Faults.neverClosed(site.outer().parent().place());
    }
    boolean wrapped = site.outer() != site.list() && !site.call().exists();
    return list.isFlat() && wrapped
        ? list.bracket()
            .place()
            .fault(
                "these cells could be code, one row or one column; write a grid with no call around it")
        : null;
  }

  /** What changes the list or one of the calls that wrap it, if anything. */
  private static Node changeAt(Site site) {
    Node change = Changes.around(site.start(), site.list());
    if (!change.exists() && !site.outer().is("(")) {
      change = Changes.around(site.outerStart(), site.outer());
    }
    for (Node inner = site.list();
        !change.exists() && inner != site.outer();
        inner = inner.parent()) {
      change = Changes.within(inner.parent(), inner);
    }
    return change;
  }

  /** {@code g[0] = [...]}, {@code g.append([...])} */
  private static boolean isPutIntoAnother(Site site) {
    boolean stored = site.binding() != null && site.binding().style() == Style.STORE;
    return stored || Changes.adds(site.list().parent());
  }

  /**
   * A call or a record that is not closed may have had more in it. A block or a remark does not
   * matter.
   */
  private static boolean isInCutOffData(Site site) {
    Node holder = site.outer().parent();
    boolean block = site.isAssigned() && holder.is("{");
    boolean remark =
        holder.is("(") && !holder.touchesPrevious() && !site.item().before().isNumeric();
    return holder.isUnclosed() && !block && !remark && !site.standsAlone();
  }

  /** Whether a list follows another as a row follows a row, though no bracket joins them. */
  static boolean isNextRow(Listing list, PlacedList placed) {
    Listing next = placed.list();
    if (!list.isOneRow()
        || !next.isOneRow()
        || list.rows().get(0).quoted().length() != next.rows().get(0).quoted().length()) {
      return false;
    }
    Node start = placed.site().start();
    return start.previous().is(",")
        ? start.previous().previous() == list.bracket()
        : next.isFlat()
            && placed.site().binding() == null
            && start.head().previous() == list.bracket();
  }

  static Fault mayBeRow(Node list) {
    return list.place()
        .fault(
            "this list and others may be rows of one grid; put one pair of brackets around them all");
  }
}
