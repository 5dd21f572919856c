package solve.input.grids;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import solve.input.names.Binding;
import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.tree.Node;
import solve.input.tree.Passage;

/** Finds the lists of a passage, and keeps them by their {@link PlacedList.Sort}. */
final class ListGrids {
  private final Names names;
  private final List<Candidate> grids = new ArrayList<>();
  private final List<PlacedList> doubtful = new ArrayList<>();
  private final List<PlacedList> symbols = new ArrayList<>();

  /** The brackets of the harmless ones, tables of symbols included. */
  private final List<Node> harmless = new ArrayList<>();

  ListGrids(List<Node> brackets, Passage passage, Names names, Dialect dialect) {
    this.names = names;
    Set<Binding> passedByName = passedByName(passage, names);
    List<PlacedList> lists = new ArrayList<>();
    for (Listing list : listsIn(brackets, dialect)) {
      Site site = Site.of(list.bracket(), names);
      boolean passed =
          site.call().exists() || (site.binding() != null && passedByName.contains(site.binding()));
      Header header = Header.aboveList(list.bracket(), names, dialect);
      lists.add(new PlacedList(list, site, header, passed, dialect));
    }
    for (int i = 0; i < lists.size(); i++) {
      keep(lists.get(i), i + 1 < lists.size() ? lists.get(i + 1) : null);
    }
  }

  private static List<Listing> listsIn(List<Node> brackets, Dialect dialect) {
    List<Listing> lists = new ArrayList<>();
    for (Node bracket : brackets) {
      Listing list = ListReader.read(bracket, dialect.alphabet(), lists);
      if (list != null) {
        lists.add(list);
      }
    }
    return lists;
  }

  private static Set<Binding> passedByName(Passage passage, Names names) {
    Set<Binding> passed = new HashSet<>();
    for (Node call : names.solverCalls()) {
      for (int index = call.index(); index < call.endIndex(); index++) {
        passed.add(names.meaning(passage.node(index)));
      }
    }
    return passed;
  }

  private void keep(PlacedList placed, PlacedList next) {
    switch (placed.classify()) {
      case GRID -> {
        Candidate grid = placed.candidate();
        boolean goesOn = next != null && Wholeness.isNextRow(placed.list(), next);
        grids.add(goesOn ? grid.with(Wholeness.mayBeRow(next.list().bracket())) : grid);
      }
      case DOUBTFUL -> doubtful.add(placed);
      case SYMBOLS -> {
        symbols.add(placed);
        harmless.add(placed.list().bracket());
      }
      case HARMLESS -> harmless.add(placed.list().bracket());
      case OTHER -> {}
    }
  }

  List<Node> harmless() {
    return harmless;
  }

  /**
   * The grids, and each doubtful list as a grid with a fault, unless it is all that the text has.
   */
  List<Candidate> candidates(boolean othersElsewhere) {
    if (!othersElsewhere && grids.isEmpty() && doubtful.size() + symbols.size() == 1) {
      PlacedList only = doubtful.isEmpty() ? symbols.get(0) : doubtful.get(0);
      if (only.mayBeOnlyPuzzle() && !(doubtful.isEmpty() && names.isCode())) {
        return List.of(only.candidate());
      }
    }
    List<Candidate> all = new ArrayList<>(grids);
    for (PlacedList placed : doubtful) {
      Candidate list = placed.candidate();
      all.add(
          list.with(
              list.place()
                  .fault(
                      "this list could be code or a grid; put it on a line of its own if it is a grid,"
                          + " and remove it if not")));
    }
    return all;
  }
}
