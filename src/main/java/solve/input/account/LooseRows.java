package solve.input.account;

import java.util.HashMap;
import java.util.Map;
import solve.grid.Grid;
import solve.input.grids.Grids;
import solve.input.grids.Harmless;
import solve.input.grids.Site;
import solve.input.names.Binding;
import solve.input.names.Binding.Style;
import solve.input.names.Names;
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
  private final Map<String, Node> unread = new HashMap<>();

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
    for (int index = 0; index < passage.size(); index++) {
      Node node = passage.node(index);
      if (next < grids.candidates().size() && grids.candidates().get(next).first() == node) {
        above = grids.candidates().get(next++).grid();
      }
      if (node.token().damage() != null && !grids.explained().get(index)) {
        return node.token().damage();
      }
      Node row = names.solverCalls().isEmpty() ? Node.NONE : unreadArgument(node);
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
    Binding binding = names.bindingOf(string);
    String text = string.text();
    if (isNamedAsGrid(string, binding)
        || (standsAsRow(string) && !Harmless.isRemark(text, dialect))) {
      return string;
    }
    boolean unmistakable = Likeness.of(text.replace("\\n", " "), dialect).isUnmistakable();
    boolean cells = string.isCells() && text.length() > 2;
    if (string.token().kind() == Kind.CELLS
        || !(unmistakable || cells)
        || Harmless.isSymbolsInCode(string, dialect)) {
      return Node.NONE;
    }
    boolean quoted = binding == null && Harmless.isQuotedRow(string, above);
    return unmistakable && !quoted ? string : firstOfTwo(string);
  }

  /** {@code grid = "RUL"} */
  private boolean isNamedAsGrid(Node string, Binding binding) {
    boolean named =
        binding != null && binding.style() != Style.STORE && Site.isGridName(binding.name());
    return named
        && string.isCells()
        && string.text().length() > 1
        && !Harmless.isWord(string.text(), dialect);
  }

  /** Quoted rows on a line of nothing else, outside any bracket; or one quoted cell. */
  private static boolean standsAsRow(Node string) {
    if (!string.startsLine() || string.parent().exists() || string.previous().isSign()) {
      return false;
    }
    for (Node node = string; node.exists(); node = node.nextOnLine()) {
      if (!node.isCells() && !node.isSeparator()) {
        return false;
      }
    }
    return string.text().length() > 1 || !string.nextOnLine().nextOnLine().exists();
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
    if (listed && !Harmless.isEllipsis(word.text())) {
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
