package solve.input.grids;

import java.util.ArrayList;
import java.util.List;
import solve.grid.Grid;
import solve.input.names.Names;
import solve.input.scan.Rows.Spelling;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.text.Place;
import solve.input.tree.Line;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Passage;

/** Rule 1: joins runs of rows into grids, and looks at the lines that touch each. */
final class RowGrids {
  private final Passage passage;
  private final Dialect dialect;
  private final List<Node> runs;

  private RowGrids(Passage passage, List<Node> runs, Dialect dialect) {
    this.passage = passage;
    this.runs = runs;
    this.dialect = dialect;
  }

  static List<Candidate> in(Passage passage, List<Node> runs, Names names, Dialect dialect) {
    RowGrids grids = new RowGrids(passage, runs, dialect);
    List<Candidate> found = new ArrayList<>();
    for (int from = 0; from < runs.size(); ) {
      Header header = Header.aboveRows(runs.get(from), names, dialect);
      // A word like "Door" is a row only where one is due.
      if (spelling(runs.get(from)) == Spelling.TITLE && header.rows() == null) {
        from++;
      } else {
        int to = grids.end(from, header);
        found.add(grids.candidate(from, to, header));
        from = to;
      }
    }
    return found;
  }

  private static Spelling spelling(Node run) {
    return run.token().rows().spelling();
  }

  private static Grid cells(Node run) {
    return run.token().rows().grid();
  }

  /** Where the runs that belong together with the one at {@code from} end. */
  private int end(int from, Header header) {
    long rows = cells(runs.get(from)).rows();
    int to = from + 1;
    for (; to < runs.size() && runs.get(to).previous() == runs.get(to - 1); to++) {
      Node run = runs.get(to);
      long above = run.previous().endLine();
      boolean due = header.rows() != null && rows < header.rows().value();
      boolean parted =
          run.line() > above + 1
              && (dialect.batch() || !passage.linesBetween(above, run.line()).isEmpty());
      if (!run.token().rows().mayContinue(run.previous().token().rows())) {
        break;
      }
      if (!due && (parted || spelling(run) == Spelling.TITLE)) {
        break;
      }
      rows += cells(run).rows();
    }
    return to;
  }

  private Candidate candidate(int from, int to, Header header) {
    List<Node> block = runs.subList(from, to);
    Node first = runs.get(from);
    Node last = runs.get(to - 1);
    int rows = 0;
    for (int i = from; i < to; i++) {
      rows += cells(runs.get(i)).rows();
    }
    Fault fault = header.fault();
    if (fault == null && header.rows() == null) {
      long above = from == 0 ? 0 : runs.get(from - 1).endLine() - 1;
      List<Line> lines = passage.linesBetween(above, first.line());
      fault = lines.isEmpty() ? null : touching(lines.get(lines.size() - 1), first, header, false);
      fault = fault == null && to - from > 1 ? unsizedFault(block, rows) : fault;
    }
    fault = fault == null && to - from > 1 ? shapeFault(block, header) : fault;
    if (fault == null) {
      long below = to == runs.size() ? Long.MAX_VALUE : runs.get(to).line() + 1;
      List<Line> lines = passage.linesBetween(last.endLine(), below);
      boolean full = header.rows() != null && header.rows().value() == rows;
      boolean parted =
          dialect.batch() && !lines.isEmpty() && lines.get(0).number() > last.endLine() + 1;
      fault = lines.isEmpty() || parted ? null : touching(lines.get(0), last, header, full);
    }
    return new Candidate(
        first, last, null, header, fault == null ? join(block, rows) : null, fault);
  }

  /** The fault of a line next to a run, if it could be a mistyped row. */
  private Fault touching(Line line, Node run, Header header, boolean full) {
    boolean above = line.number() < run.line();
    Node start = above ? run.previous().head() : run.next();
    boolean numbers = start.line() == line.number() && !Numeral.onLine(start).isEmpty();
    boolean zero = start.is("0") && cells(run).cols() == 1;
    if (numbers && (above ? header.hasNumbers() && !zero : full || dialect.batch())) {
      return null;
    }
    RowLine text = new RowLine(line, dialect);
    boolean word = start.isRows() && start.line() == line.number();
    boolean apart = above && dialect.batch() && line.number() < run.line() - 1;
    if (apart || (full && (word || text.isTitle()))) {
      return null;
    }
    int width = cells(run).cols();
    return (word ? cells(start).cols() == width : text.couldBeRow(width)) ? text.fault() : null;
  }

  /** Without a size, empty lines stand between all rows or none, and no title reads as a row. */
  private static Fault unsizedFault(List<Node> block, int rows) {
    Place gap = null;
    int gaps = 0;
    boolean widths = true;
    boolean capitals = false;
    boolean lowerCase = false;
    for (int i = 0; i < block.size(); i++) {
      Node run = block.get(i);
      if (i > 0 && run.line() > run.previous().endLine() + 1) {
        gap = gaps++ == 0 ? new Place(run.previous().endLine() + 1, 1) : gap;
      }
      widths &= cells(run).cols() == cells(block.get(0)).cols();
      boolean atEdge = i == 0 || i == block.size() - 1;
      capitals |= spelling(run) == Spelling.CAPITALS && !cells(run).isBlank();
      lowerCase |=
          spelling(run) == Spelling.LOWER_CASE || (spelling(run) == Spelling.WORD && !atEdge);
    }
    if (gaps > 0 && (gaps < rows - 1 || !widths)) {
      return gap.fault(
          "found an empty line between rows; remove it if they are one grid,"
              + " or pass --batch if it ends a grid");
    }
    Node word =
        spelling(block.get(0)) == Spelling.WORD ? block.get(0) : block.get(block.size() - 1);
    return widths && capitals && !lowerCase && spelling(word) == Spelling.WORD
        ? RowLine.titleOrRow(word.place(), word.text())
        : null;
  }

  private static Fault shapeFault(List<Node> block, Header header) {
    Node first = block.get(0);
    int width = cells(first).cols();
    if (header.cols() != null && header.cols().value() != width) {
      return Faults.wrongSize(header.cols().place(), header.cols().value(), "column", width);
    }
    for (Node run : block) {
      if (cells(run).cols() != width) {
        boolean title = header.rows() == null && run == first.next() && cells(first).rows() == 1;
        String otherwise = title ? ", or remove the first if it is a title" : "";
        return Faults.ragged(run.place(), cells(run).cols(), width, otherwise);
      }
      if (run.token().rows().trailing() != first.token().rows().trailing()) {
        Node longer = run.token().rows().trailing() ? run : first;
        return longer
            .place()
            .fault("this row ends in an empty field, but not all do; remove its last separator");
      }
    }
    return null;
  }

  private Grid join(List<Node> block, int rows) {
    if (block.size() == 1) {
      return cells(block.get(0));
    }
    int cols = cells(block.get(0)).cols();
    if (!Grid.fits(rows, cols)) {
      throw Faults.pastLimit(block.get(0).place(), "this grid");
    }
    Grid grid = new Grid(dialect.alphabet(), rows, cols);
    int top = 0;
    for (Node run : block) {
      grid.set(top, cells(run));
      top += cells(run).rows();
    }
    return grid;
  }
}
