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
    int rows = 0;
    for (Node run : block) {
      rows += cells(run).rows();
    }
    Fault fault = header.fault();
    if (fault == null && header.rows() == null) {
      fault = lineAbove(from, header);
      fault = fault == null ? unsizedFault(block, rows) : fault;
    }
    fault = fault == null && block.size() > 1 ? shapeFault(block, header) : fault;
    fault =
        fault == null
            ? lineBelow(to - 1, header.rows() != null && header.rows().value() == rows)
            : fault;
    Grid grid = fault == null ? join(block, rows) : null;
    return new Candidate(block.get(0), runs.get(to - 1), null, header, grid, fault);
  }

  /**
   * The fault of the nearest line of text above a grid's first run, if it could be a mistyped row.
   */
  private Fault lineAbove(int index, Header header) {
    Node run = runs.get(index);
    long limit = index == 0 ? 0 : runs.get(index - 1).endLine() - 1;
    List<Line> lines = passage.linesBetween(limit, run.line());
    if (lines.isEmpty()) {
      return null;
    }
    Line line = lines.get(lines.size() - 1);
    Node start = run.previous().head();
    boolean zeroForGoal = start.is("0") && cells(run).cols() == 1;
    boolean ofHeader = isNumbers(line, start) && header.hasNumbers() && !zeroForGoal;
    boolean apart = dialect.batch() && line.number() < run.line() - 1;
    return ofHeader || apart ? null : mistypedRow(line, start, run);
  }

  /** The same below its last run. Under a grid that has all its declared rows, more is let pass. */
  private Fault lineBelow(int index, boolean full) {
    Node run = runs.get(index);
    long limit = index == runs.size() - 1 ? Long.MAX_VALUE : runs.get(index + 1).line() + 1;
    List<Line> lines = passage.linesBetween(run.endLine(), limit);
    if (lines.isEmpty()) {
      return null;
    }
    Line line = lines.get(0);
    Node start = run.next();
    boolean answer = isNumbers(line, start) && (full || dialect.batch());
    boolean title = full && (isWord(line, start) || new RowLine(line, dialect).isTitle());
    boolean apart = dialect.batch() && line.number() > run.endLine() + 1;
    return answer || title || apart ? null : mistypedRow(line, start, run);
  }

  /** A line that is only a comment has no node, so {@code start} may be that of another. */
  private static boolean isNumbers(Line line, Node start) {
    return start.line() == line.number() && !Numeral.onLine(start).isEmpty();
  }

  /** "Door": all cells, but not taken for a row. */
  private static boolean isWord(Line line, Node start) {
    return start.line() == line.number() && start.isRows();
  }

  private Fault mistypedRow(Line line, Node start, Node run) {
    RowLine text = new RowLine(line, dialect);
    int width = cells(run).cols();
    boolean couldBeRow =
        isWord(line, start) ? cells(start).cols() == width : text.couldBeRow(width);
    return couldBeRow ? text.fault() : null;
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
