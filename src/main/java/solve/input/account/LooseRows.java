package solve.input.account;

import java.util.HashMap;
import java.util.Map;
import solve.grid.Grid;
import solve.input.grids.Grids;
import solve.input.grids.Harmless;
import solve.input.grids.Site;
import solve.input.names.Binding;
import solve.input.names.Names;
import solve.input.scan.Quoted;
import solve.input.scan.Token.Kind;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Likeness;
import solve.input.tree.Node;
import solve.input.tree.Passage;

/** Strings and words that look like rows, or go to the solver, and are part of no grid. */
final class LooseRows {
  private static final String NOT_READ =
      "found a row in a form that is not read; write each row alone on a line,"
          + " or each in quotes within one pair of brackets";

  private final Passage passage;
  private final Grids grids;
  private final Names names;
  private final Dialect dialect;

  /** Per variable: the cells that its latest value starts with, if those are in no grid. */
  private Map<String, Node> unread = Map.of();

  /** The latest word or string that could be a row, which a second beside it makes one. */
  private Node possibleRow = Node.NONE;

  /** The latest grid, or null. */
  private Grid above;

  LooseRows(Passage passage, Grids grids, Names names, Dialect dialect) {
    this.passage = passage;
    this.grids = grids;
    this.names = names;
    this.dialect = dialect;
  }

  /** The first fault, or null. */
  Fault first() {
    above = passage.context().grid();
    int next = 0;
    boolean solved = !names.solverCalls().isEmpty();
    for (int index = 0; index < passage.size(); index++) {
      Node node = passage.node(index);
      if (next < grids.candidates().size() && grids.candidates().get(next).first() == node) {
        above = grids.candidates().get(next++).grid();
      }
      if (node.token().damage() != null && !grids.explained().get(index)) {
        return node.token().damage();
      }
      Node row = solved ? unreadArgument(node) : Node.NONE;
      if (!row.exists() && !grids.explained().get(index)) {
        row = node.isString() ? looseString(node) : node.isWord() ? looseWord(node) : row;
      }
      if (row.exists()) {
        boolean joined = row.text().contains("\\n");
        return row.place()
            .fault(
                joined
                    ? "found rows joined by \\n in one string; write a list with a string per row"
                    : NOT_READ);
      }
    }
    return null;
  }

  /** Cells that the solver is given with its numbers, themselves or by name, must be a grid. */
  private Node unreadArgument(Node node) {
    Binding binding = names.bindingOf(node);
    if (binding != null && binding.assigns()) {
      int index = node.index();
      while (index < node.index() + Damage.NEAR
          && !passage.node(index).isCells()
          && !passage.node(index).is(";")) {
        index++;
      }
      Node cells = passage.node(index);
      boolean own = cells.isCells() && (node.isBracket() || cells.line() == node.line());
      unread = unread.isEmpty() ? new HashMap<>() : unread;
      unread.put(binding.name().text(), own && !grids.inGrids().get(index) ? cells : Node.NONE);
    }
    if (grids.inGrids().get(node.index()) || !(node.isCells() || node.isWord())) {
      return Node.NONE;
    }
    if (!Names.solverCallAround(node).first().startsWithDigit()) {
      return Node.NONE;
    }
    boolean cells =
        node.isCells()
            || (node.parent().is("[") && !node.parent().touchesPrevious() && isCapitalCells(node));
    return cells ? node : unread.getOrDefault(node.text(), Node.NONE);
  }

  private Node looseString(Node string) {
    String text = string.text();
    Binding binding = names.bindingOf(string);
    boolean whole = binding != null && binding.style() != Binding.Style.STORE && text.length() > 1;
    if (string.isCells() && whole && Site.isGridName(binding.name()) && !isWord(text)) {
      return string;
    }
    if (standsAsRow(string) && !isWord(text) && !Harmless.isAlphabet(text, dialect)) {
      return string;
    }
    if (string.token().kind() == Kind.CELLS || text.length() < 3 || string.next().isSign()) {
      return Node.NONE;
    }
    boolean telling = Harmless.isTelling(text.replace("\\n", " "), dialect);
    if ((!telling && !string.isCells())
        || Harmless.isCompared(string, string)
        || Harmless.isAlphabet(text, dialect)) {
      return Node.NONE;
    }
    return telling && (binding != null || !isQuotedRow(string)) ? string : firstOfTwo(string);
  }

  /** Quoted cells on a line of nothing else, outside any bracket. A lone letter is a direction. */
  private boolean standsAsRow(Node string) {
    if (!string.startsLine() || string.parent().exists() || string.previous().isSign()) {
      return false;
    }
    for (Node node = string; node.exists(); node = node.nextOnLine()) {
      if (!node.isCells() && !node.isSeparator()) {
        return false;
      }
    }
    boolean single = string.text().length() == 1;
    return single
        ? !string.nextOnLine().nextOnLine().exists() && ".O".contains(string.text())
        : !string.text().equals("...");
  }

  /** Prose may quote a row of the grid above it. */
  private boolean isQuotedRow(Node string) {
    Grid grid = above == null || above.rows() > Quoted.HEAD ? null : above;
    boolean quoted = false;
    for (int row = 0;
        grid != null && grid.cols() == string.text().length() && row < grid.rows();
        row++) {
      quoted |= grid.text(row).equals(string.text());
    }
    return quoted && !string.parent().exists();
  }

  private boolean isWord(String text) {
    Likeness likeness = Likeness.of(text, dialect);
    return likeness.lowerCase() > 0 && likeness.dots() == 0;
  }

  private boolean isCapitalCells(Node word) {
    Likeness likeness = Likeness.of(word.text(), dialect);
    return likeness.isAllCells() && likeness.lowerCase() == 0;
  }

  private Node looseWord(Node word) {
    if (word.text().indexOf('.') < 0 || !isCapitalCells(word)) {
      return Node.NONE;
    }
    boolean listed = word.parent().is("[") && word.next().is(",") && word.next().next().isWord();
    if (listed && !word.is("...")) {
      return word;
    }
    return word.text().length() > 2 ? firstOfTwo(word) : Node.NONE;
  }

  /** Two that differ and are as long, on one line or the next, are rows if they are not words. */
  private Node firstOfTwo(Node row) {
    Node first = possibleRow;
    possibleRow = row;
    Likeness both = Likeness.of(first.text() + row.text(), dialect);
    boolean pair = first.text().length() == row.text().length() && row.line() <= first.line() + 1;
    boolean rows =
        both.lowerCase() == 0 && !both.isOnlyLetters() && !first.text().equals(row.text());
    return pair && rows ? first : Node.NONE;
  }
}
