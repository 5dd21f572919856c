package solve.input.account;

import java.util.List;
import solve.grid.Grid;
import solve.input.grids.Candidate;
import solve.input.grids.Grids;
import solve.input.grids.Harmless;
import solve.input.grids.RowLine;
import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Likeness;
import solve.input.tree.Line;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Passage;

/** Rule 8 for whole lines: one that is nearly a row, and a size that no grid follows. */
final class LeftoverLines {
  private final Passage passage;
  private final Grids grids;
  private final Dialect dialect;

  /** Whether the text has rows, or nothing else that a line could belong to. */
  private final boolean rowsExpected;

  LeftoverLines(Passage passage, Grids grids, Names names, Dialect dialect) {
    this.passage = passage;
    this.grids = grids;
    this.dialect = dialect;
    boolean rows = passage.context().inRows();
    for (Candidate candidate : grids.candidates()) {
      rows |= candidate.isRows();
    }
    boolean nothing = grids.candidates().isEmpty() && !passage.context().hasPuzzle();
    rowsExpected = !names.isCode() && (rows || nothing);
  }

  Fault first() {
    int index = 0;
    List<Numeral> size = List.of();
    for (Line line : passage.lines()) {
      while (index < passage.size() && passage.node(index).line() < line.number()) {
        size = passage.node(index++).isRows() ? List.of() : size;
      }
      Node first = passage.node(index);
      if (!line.hasTokens() || line.text().isEmpty() || grids.explained().get(index)) {
        size = line.hasTokens() ? List.of() : size;
        continue;
      }
      List<Numeral> numbers = first.parent().exists() ? List.of() : Numeral.onLine(first);
      boolean zero = first.is("0") && numbers.size() == 1;
      if ((numbers.isEmpty() || (zero && !size.isEmpty())) && isLostRow(line, size)) {
        return new RowLine(line, dialect).fault();
      }
      size =
          numbers.size() > 1 && numbers.get(0).value() * numbers.get(1).value() != 0
              ? numbers
              : List.of();
    }
    Node last = passage.endOfText();
    return !size.isEmpty() && last.line() == size.get(0).place().line() && followsRows()
        ? size.get(0).place().fault("no grid follows this size header; add its rows, or remove it")
        : null;
  }

  private boolean followsRows() {
    List<Candidate> all = grids.candidates();
    return all.isEmpty() ? passage.context().inRows() : all.get(all.size() - 1).isRows();
  }

  /** The more a row is to be expected, the less a line need look like one. */
  private boolean isLostRow(Line line, List<Numeral> size) {
    RowLine row = new RowLine(line, dialect);
    long width = size.isEmpty() ? Long.MAX_VALUE : size.get(1).value();
    if (width <= Grid.MAX_SIDE && row.couldBeRow((int) width)) {
      // A bracket is the business of the lists.
      return !line.text().contains("[");
    }
    boolean expected = rowsExpected || Likeness.of(line.text().strip(), dialect).isUnmistakable();
    return expected
        && row.likeness().looksLikeRow()
        && !Harmless.isEllipsisOrCode(row.text(), dialect);
  }
}
