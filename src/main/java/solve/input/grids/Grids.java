package solve.input.grids;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import solve.grid.Grid;
import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.tree.Context;
import solve.input.tree.Node;
import solve.input.tree.Passage;

/**
 * The grids of a passage, sound or not, in reading order.
 *
 * @param inGrids the indexes of the nodes that are part of one
 * @param explained those, and the ones that are known to be harmless
 */
public record Grids(List<Candidate> candidates, BitSet inGrids, BitSet explained) {
  private static final class InReadingOrder implements Comparator<Candidate> {
    @Override
    public int compare(Candidate one, Candidate other) {
      return Integer.compare(one.first().index(), other.first().index());
    }
  }

  public static Grids in(Passage passage, Names names, Dialect dialect) {
    List<Node> runs = new ArrayList<>();
    List<Node> brackets = new ArrayList<>();
    for (int index = 0; index < passage.size(); index++) {
      Node node = passage.node(index);
      if (node.isRows()) {
        runs.add(node);
      } else if (node.isBracket() && !node.parent().exists()) {
        brackets.add(node);
      }
    }
    Context context = passage.context();
    List<Candidate> rows = runs.isEmpty() ? List.of() : RowGrids.in(passage, runs, names, dialect);
    List<Candidate> all = new ArrayList<>();
    BitSet explained = new BitSet(passage.size());
    if (!brackets.isEmpty()) {
      ListGrids lists = new ListGrids(brackets, passage, names, dialect);
      all.addAll(lists.candidates(context.hasPuzzle() || !rows.isEmpty()));
      for (Node list : lists.harmless()) {
        explained.set(list.index(), list.endIndex());
      }
    }
    boolean amongLists = !all.isEmpty() || (context.hasPuzzle() && !context.inRows());
    boolean amongCode = names.isCode() || context.comments() || (amongLists && !dialect.batch());
    for (Candidate block : rows) {
      boolean amongRows = rows.size() > 1 && !dialect.batch() && standsApart(block.first());
      boolean mayBeStray = amongCode || amongRows || block.first().parent().exists();
      if (!(mayBeStray && Harmless.isStrayLine(block, context))) {
        all.add(block);
      }
    }
    all.sort(new InReadingOrder());
    all = withoutCopies(all, passage, explained, dialect);
    BitSet inGrids = new BitSet(passage.size());
    for (int i = 0; i < all.size(); i++) {
      Candidate candidate = all.get(i);
      inGrids.set(candidate.first().index(), candidate.last().endIndex());
      Fault fault = Neighbours.fault(all, i, passage, dialect);
      all.set(i, fault == null ? candidate : candidate.with(fault));
    }
    explained.or(inGrids);
    return new Grids(all, inGrids, explained);
  }

  /** Right under other rows, even "..." is more likely a grid that lacks its size. */
  private static boolean standsApart(Node run) {
    return !run.previous().isRows()
        && run.text().isEmpty()
        && run.token().rows().grid().cells() > 2;
  }

  private static List<Candidate> withoutCopies(
      List<Candidate> all, Passage passage, BitSet explained, Dialect dialect) {
    List<Candidate> kept = new ArrayList<>();
    Grid earlier = passage.context().grid();
    MarkedCopy copy = earlier == null ? null : MarkedCopy.after(earlier, passage, 0);
    for (int i = 0; i <= all.size(); i++) {
      if (copy != null) {
        explained.set(copy.from(), copy.to());
      }
      Candidate next = i < all.size() ? all.get(i) : null;
      if (next != null && (copy == null || !copy.overlaps(next) || isMeant(next, dialect))) {
        kept.add(next);
        copy =
            next.grid() == null
                ? null
                : MarkedCopy.after(next.grid(), passage, next.last().endIndex());
      }
    }
    return kept;
  }

  /** A grid with numbers or a name of its own is a puzzle, however like the one before. */
  private static boolean isMeant(Candidate candidate, Dialect dialect) {
    Site site = candidate.site();
    return candidate.header().hasNumbers()
        || (site != null
            && (site.call().exists() || site.hasGridName() || site.followsNumbers(dialect)));
  }
}
