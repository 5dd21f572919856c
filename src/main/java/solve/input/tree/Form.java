package solve.input.tree;

import java.util.List;
import solve.input.text.Dialect;
import solve.input.text.Likeness;

/** What a statement is on the face of it, before any grid is looked for. */
public enum Form {
  EMPTY,
  ROWS,
  /** "3 4" */
  NUMBERS,
  /** "num = 4" */
  NAMED_NUMBERS,
  /** Nothing but brackets: a list, a JSON record, an expected answer. */
  DATA,
  /** The same, as a further record of a top-level array. */
  RECORD,
  /** Words that can neither name nor change a grid; also a comment or a fence. */
  TITLE,
  /** A line with a list and all that belongs to it, such as a call or a statement's "Input:". */
  ONE_LINE,
  /** A line that gives a list to a variable, for later lines to use. */
  VARIABLE,
  CODE;

  public boolean isNumbers() {
    return this == NUMBERS || this == NAMED_NUMBERS;
  }

  /** The form of a statement that is not bare numbers. */
  static Form of(Node first, List<Line> lines, boolean hasCells, Dialect dialect) {
    if (first.isRows()) {
      return ROWS;
    }
    if (isData(first)) {
      return DATA;
    }
    if (isNamedNumbers(first)) {
      return NAMED_NUMBERS;
    }
    if (lines.size() != 1) {
      return CODE;
    }
    if (hasCells) {
      return ofListLine(first);
    }
    return isTitle(first) && !Likeness.of(lines.get(0).text(), dialect).looksLikeRow()
        ? TITLE
        : CODE;
  }

  private static boolean isData(Node first) {
    for (Node node = first; node.exists(); node = node.next) {
      if (!node.isSeparator() && !(node.closed && !node.is("("))) {
        return false;
      }
    }
    return first.isBracket();
  }

  private static boolean isNamedNumbers(Node first) {
    Node node = first;
    while (Role.named(node) != null && node.next.isSign() && node.next.next.startsWithDigit()) {
      node = node.next.next.next;
      while (node.isSeparator()) {
        node = node.next;
      }
    }
    return first.exists() && !node.exists();
  }

  private static Form ofListLine(Node first) {
    boolean assigns = false;
    boolean numbers = false;
    boolean semicolon = false;
    for (Node node = first; node.exists(); node = node.next) {
      assigns |= node.isSign() && !node.is(":");
      numbers |= node.isSign() && node.next.startsWithDigit();
      semicolon |= node.is(";");
    }
    if (first.is("+") || first.isMethod() || (semicolon && numbers)) {
      return CODE;
    }
    return assigns && !numbers ? VARIABLE : ONE_LINE;
  }

  private static boolean isTitle(Node first) {
    for (Node node = first; node.exists(); node = node.next) {
      boolean names = node.is(":") ? Role.named(node.previous) != null : node.isSign();
      boolean calls = node.isBracket() && node.touchesPrevious() && node.previous.isWord();
      if (names || calls || node.is(";") || node.is("{") || node.isString()) {
        return false;
      }
    }
    return !first.isMethod() && !first.is("+");
  }
}
