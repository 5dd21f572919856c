package solve.input.grids;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import solve.grid.Grid;
import solve.input.grids.Listing.Shape;
import solve.input.names.Binding;
import solve.input.names.Binding.Style;
import solve.input.names.Names;
import solve.input.scan.Token;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.text.Likeness;
import solve.input.tree.Node;
import solve.input.tree.Passage;

/** Rules 3 and 5: which lists are grids, and whether each is whole where it stands. */
final class ListGrids {

  private final Names names;
  private final Dialect dialect;
  private final Set<Binding> passedByName;
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<Node> harmless = new ArrayList<>();

  /** Lists of single cells that nothing marks as grids; tables of symbols apart. */
  private final List<Listing> doubtful = new ArrayList<>(0);

  private final List<Listing> tables = new ArrayList<>(0);

  ListGrids(List<Node> brackets, Passage passage, Names names, Dialect dialect) {
    this.names = names;
    this.dialect = dialect;
    passedByName = passedByName(passage, names);
    List<Listing> lists = new ArrayList<>();
    for (Node bracket : brackets) {
      Listing list = ListReader.read(bracket, dialect.alphabet(), lists);
      if (list != null) {
        lists.add(list);
      }
    }
    for (int i = 0; i < lists.size(); i++) {
      Listing list = lists.get(i);
      int before = candidates.size();
      sort(list, Site.of(list.bracket(), names));
      if (candidates.size() > before && i + 1 < lists.size() && isNextRow(list, lists.get(i + 1))) {
        candidates.set(before, candidates.get(before).with(mayBeRow(lists.get(i + 1).bracket())));
      }
    }
  }

  /** Whether a list follows another as a row follows a row, though no bracket joins them. */
  private boolean isNextRow(Listing list, Listing next) {
    if (!list.isOneRow()
        || !next.isOneRow()
        || list.rows().get(0).quoted().length() != next.rows().get(0).quoted().length()) {
      return false;
    }
    Site site = Site.of(next.bracket(), names);
    Node before = site.start().previous();
    return before.is(",")
        ? before.previous() == list.bracket()
        : next.isFlat()
            && site.binding() == null
            && site.start().head().previous() == list.bracket();
  }

  private static Set<Binding> passedByName(Passage passage, Names names) {
    Set<Binding> passed = names.solverCalls().isEmpty() ? Set.of() : new HashSet<>();
    for (Node call : names.solverCalls()) {
      for (int index = call.index(); index < call.endIndex(); index++) {
        passed.add(names.meaning(passage.node(index)));
      }
    }
    return passed;
  }

  private void sort(Listing list, Site site) {
    Node bracket = list.bracket();
    boolean passed =
        site.call().exists() || (site.binding() != null && passedByName.contains(site.binding()));
    if (!isList(list, passed)) {
      return;
    }
    boolean cutOff = bracket.isUnclosed() && list.rows().get(0).quoted().isClean();
    if (!cutOff
        && (Harmless.isFill(list, dialect)
            || Harmless.isCompared(site.outerStart(), site.outer()))) {
      harmless.add(bracket);
      return;
    }
    Header header = Header.aboveList(bracket, names, dialect);
    boolean numbered = site.followsNumbers(dialect) || header.hasNumbers();
    boolean alone = !bracket.is("(") && site.standsAlone();
    boolean placed = numbered || alone || site.hasGridName();
    boolean clean = list.junk() == null && list.rows().get(0).quoted().isClean();
    if (passed || cutOff || (placed && (clean || (alone && numbered) || couldBeRows(list)))) {
      candidates.add(candidate(list, site, header));
    } else if (Harmless.isTable(list, site, dialect)) {
      harmless.add(bracket);
      tables.add(list);
    } else if (looksLikeRows(list)
        && !isTwoArguments(list)
        && !Harmless.isWordsOrPath(list, dialect)) {
      boolean cells = list.isFlat() || list.symbols().length() == 1;
      boolean labelled =
          site.binding() != null && !site.binding().assigns() && !bracket.parent().exists();
      if (cells && !labelled && list.fault(dialect) == null) {
        doubtful.add(list);
      } else {
        candidates.add(candidate(list, site, header));
      }
    }
  }

  /** Neither an index, as in {@code seen["U"]}, nor the arguments of just any call. */
  private static boolean isList(Listing list, boolean passed) {
    Node bracket = list.bracket();
    boolean single = list.isOneRow() && !list.isFlat();
    if (bracket.is("[")) {
      Node before = bracket.previous();
      return !(single && bracket.touchesPrevious() && (before.isWord() || before.is("[")));
    }
    if (list.junk() != null && list.isOneRow() && !bracket.isUnclosed()) {
      return bracket.is("{") ? list.isFlat() || passed : ListReader.makesList(bracket);
    }
    return !bracket.is("(") || !single || ListReader.makesList(bracket) || passed;
  }

  /** As in {@code replace("..", ".O")}. */
  private static boolean isTwoArguments(Listing list) {
    Node call = list.bracket();
    return list.rows().size() == 2
        && list.shape() == Shape.STRINGS
        && !call.callee().isEmpty()
        && !ListReader.makesList(call);
  }

  /** Where its place says that a list is a grid, it need only be no list of words. */
  private boolean couldBeRows(Listing list) {
    boolean alike = list.junk() == null;
    for (Token row : list.rows()) {
      boolean word = row.text().length() > 2 && Likeness.of(row.text(), dialect).lowerCase() > 1;
      alike &= !word && row.quoted().length() == list.rows().get(0).quoted().length();
    }
    return (alike && !list.symbols().isEmpty()) || looksLikeRows(list);
  }

  private boolean looksLikeRows(Listing list) {
    for (Token row : list.rows()) {
      if (Harmless.isTelling(row.text(), dialect)) {
        return true;
      }
    }
    return Likeness.of(list.symbols(), dialect).looksLikeRow();
  }

  private Candidate candidate(Listing list, Site site, Header header) {
    Fault fault = Fault.first(header.fault(), list.fault(dialect));
    fault = fault == null ? wholeness(list, site) : fault;
    // Only a declared size tells whether an unknown call makes a row or a column of single cells.
    boolean wrapped = list.isFlat() && site.outer() != site.list();
    if (fault == null && wrapped && !site.call().exists()) {
      fault =
          list.bracket()
              .place()
              .fault(
                  "these cells could be code, one row or one column; write a grid with no call around it");
    }
    Grid grid = fault == null ? list.grid(dialect.alphabet()) : null;
    return new Candidate(list.bracket(), list.bracket(), site, header, grid, fault);
  }

  private static Fault wholeness(Listing list, Site site) {
    Node change = Changes.around(site.start(), site.list());
    if (!change.exists() && !site.outer().is("(")) {
      change = Changes.around(site.outerStart(), site.outer());
    }
    for (Node wrapper = site.list();
        !change.exists() && wrapper != site.outer();
        wrapper = wrapper.parent()) {
      change = Changes.within(wrapper.parent(), wrapper);
    }
    if (change.exists()) {
      return Faults.computed(change.place());
    }
    Node holder = site.outer().parent();
    boolean stored = site.binding() != null && site.binding().style() == Style.STORE;
    if (list.isOneRow() && (stored || Changes.adds(list.bracket().parent()))) {
      return mayBeRow(list.bracket());
    }
    boolean statement = site.binding() != null && site.binding().assigns() && holder.is("{");
    boolean prose =
        holder.is("(") && !holder.touchesPrevious() && !site.item().before().isNumeric();
    return holder.isUnclosed() && !statement && !prose && !site.standsAlone()
        ? Faults.neverClosed(holder.place())
        : null;
  }

  static Fault mayBeRow(Node list) {
    return list.place()
        .fault(
            "this list and others may be rows of one grid; put one pair of brackets around them all");
  }

  List<Node> harmless() {
    return harmless;
  }

  /**
   * The grids. A list that could be code or a grid is the puzzle when the text has no other, and
   * otherwise an error, unless it is a table of symbols.
   */
  List<Candidate> candidates(boolean othersElsewhere) {
    boolean others = othersElsewhere || !candidates.isEmpty();
    List<Listing> spare = doubtful.isEmpty() && !others && !names.isCode() ? tables : doubtful;
    for (Listing list : spare) {
      Node bracket = list.bracket();
      Candidate candidate =
          candidate(list, Site.of(bracket, names), Header.aboveList(bracket, names, dialect));
      boolean only = !others && doubtful.size() + tables.size() == 1;
      boolean own = candidate.site().binding() != null || !bracket.parent().exists();
      boolean certain = only && own && !Likeness.of(list.symbols(), dialect).isOnlyLetters();
      if (certain || spare == doubtful) {
        Fault doubt =
            bracket
                .place()
                .fault(
                    "this list could be code or a grid; put it on a line of its own if it is a grid,"
                        + " and remove it if not");
        candidates.add(certain ? candidate : candidate.with(doubt));
      }
    }
    return candidates;
  }
}
