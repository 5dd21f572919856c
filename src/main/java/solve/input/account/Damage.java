package solve.input.account;

import solve.input.grids.Grids;
import solve.input.grids.Site;
import solve.input.names.Binding;
import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.text.Likeness;
import solve.input.tree.Node;
import solve.input.tree.Passage;

/** Quotes and brackets without a partner, where they stand near cells. */
final class Damage {
  /** How many nodes may stand before the first cells of a list: its type and its brackets. */
  static final int NEAR = 10;

  private final Passage passage;
  private final Names names;
  private final Dialect dialect;

  // Each is the first in the passage, or null.
  private Fault missingQuote;
  private Fault brokenBracket;

  /**
   * The first cells that end a bracket and may not be meant to, as when a list lacks its opening
   * one.
   */
  private Node beforeCloser = Node.NONE;

  Damage(Passage passage, Grids grids, Names names, Dialect dialect) {
    this.passage = passage;
    this.names = names;
    this.dialect = dialect;
    long quoteLine = 0;
    int nextGrid = 0;
    for (int index = 0; index < passage.size(); index++) {
      Node node = passage.node(index);
      if (missingQuote == null && node.isLoneQuote() && node.line() > quoteLine) {
        quoteLine = node.line();
        missingQuote = cellsAtQuote(node);
      }
      if (nextGrid < grids.candidates().size()
          && grids.candidates().get(nextGrid).first() == node) {
        if (grids.candidates().get(nextGrid++).isThinList() && !isRecord(node.parent())) {
          noteIfLast(node);
        }
      } else if (brokenBracket == null && !grids.inGrids().get(index)) {
        if (node.isCells()) {
          noteIfLast(node);
        }
        brokenBracket = bracketFault(node);
      }
    }
  }

  /** {@code {"data": ["O."]}}, but not the body of {@code test() {...}}. */
  private static boolean isRecord(Node bracket) {
    return !bracket.parent().exists() && !bracket.previous().is("(");
  }

  private void noteIfLast(Node cells) {
    boolean last = !cells.next().exists() && cells.parent().exists() && !cells.parent().is("(");
    beforeCloser = last && !beforeCloser.exists() ? cells : beforeCloser;
  }

  /** The first missing quote, or null. */
  Fault missingQuote() {
    return missingQuote;
  }

  /** The first bracket that lacks its partner, or null. */
  Fault brokenBracket() {
    return brokenBracket;
  }

  /** Whether a closing bracket later in the text would show that an opening one is missing. */
  boolean mayLackBracket() {
    return beforeCloser.exists();
  }

  /** A dropped quote turns the strings after it inside out, which leaves their cells outside. */
  private Fault cellsAtQuote(Node quote) {
    for (int index = quote.head().index(); passage.node(index).line() == quote.line(); index++) {
      Node word = passage.node(index);
      Node after = word.next();
      boolean touches =
          (isQuote(word.previous()) && word.touchesPrevious())
              || (isQuote(after) && after.touchesPrevious());
      if (word.isWord() && touches && isCells(word)) {
        return word.place()
            .fault("a quote is missing next to these cells; put each row between two");
      }
    }
    return null;
  }

  private static boolean isQuote(Node node) {
    return node.isString() || node.isLoneQuote();
  }

  /** Cells, perhaps with a method stuck to them; in prose, not a word such as "do". */
  private boolean isCells(Node word) {
    Likeness likeness =
        Likeness.of(word.text().replaceFirst("\\.[a-z][a-zA-Z_]{3,}$", ""), dialect);
    return likeness.isAllCells()
        && (likeness.lowerCase() == 0 || likeness.dots() > 0 || word.parent().exists());
  }

  private Fault bracketFault(Node node) {
    if (!node.isStrayCloser()) {
      return node.isUnclosed() && isCutOff(node) ? Faults.neverClosed(node.place()) : null;
    }
    if (endsInCells(node.previous())) {
      return node.place()
          .fault("found a " + node.text() + " that closes nothing; check the list's brackets");
    }
    return beforeCloser.exists() && !node.is(")")
        ? beforeCloser
            .place()
            .fault(
                "a bracket is missing before these cells, as line "
                    + node.line()
                    + " closes one too many")
        : null;
  }

  private boolean endsInCells(Node before) {
    Node last = before.is(",") ? before.previous() : before;
    while (last.isBracket()) {
      last = last.last().is(",") ? last.last().previous() : last.last();
    }
    return last.isCells()
        || (last == before && last.isWord() && Likeness.of(last.text(), dialect).isUnmistakable());
  }

  /** Whether an open bracket holds data, as a block of code and a remark in prose do not. */
  private boolean isCutOff(Node bracket) {
    Binding binding = names.bindingOf(bracket);
    Node first = bracket.first();
    if (bracket.last().isCells() || Names.callsSolver(bracket)) {
      return true;
    }
    boolean value = binding != null || (bracket.touchesPrevious() && !bracket.previous().is("("));
    if (!value && isRemarkOrBlock(bracket)) {
      return false;
    }
    return !first.exists()
        || startsWithCells(bracket)
        || (first.isString() && !bracket.is("("))
        || (binding != null && Site.isGridName(binding.name()))
        || (value && isJustBegun(bracket));
  }

  /** {@code (see below}, <code>if (x) { go</code> */
  private static boolean isRemarkOrBlock(Node bracket) {
    Node first = bracket.first();
    return bracket.is("(") || (bracket.is("{") && !first.isString() && !first.isBracket());
  }

  private boolean startsWithCells(Node bracket) {
    int end = Math.min(bracket.endIndex(), bracket.index() + NEAR);
    for (int index = bracket.index(); index < end; index++) {
      if (passage.node(index).isCells() || passage.node(index).isLoneQuote()) {
        return true;
      }
    }
    return false;
  }

  /** The text ends on the bracket's line, and it holds no numbers: {@code g = [lis}. */
  private static boolean isJustBegun(Node bracket) {
    Node first = bracket.first();
    boolean numbers = first.startsWithDigit() || first.first().startsWithDigit();
    return bracket.line() == bracket.endLine() && !numbers && !bracket.is("(");
  }
}
