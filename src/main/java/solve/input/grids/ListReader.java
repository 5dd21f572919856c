package solve.input.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import solve.grid.Alphabet;
import solve.grid.Row;
import solve.input.grids.Listing.Shape;
import solve.input.names.Names;
import solve.input.scan.Quoted;
import solve.input.scan.Token;
import solve.input.scan.Token.Kind;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.tree.Item;
import solve.input.tree.Node;

/**
 * Rule 2: reads one bracket, from the inside out. An item is a string or a bracket of one row, with
 * whatever a language puts around it and that changes no cell:
 *
 * <pre>
 *   b"..O"     "..O".into()     list("..O")     new char[]{'.', '.', 'O'}
 * </pre>
 */
final class ListReader {
  private static final Set<String> STRING_PREFIXES = Set.of("@", "&", "*", "...");
  private static final Set<String> TYPE_MARKS = Set.of("!", "&", "::", "<", ">", ">>", "@", "*");

  private static final Set<String> LIST_MAKERS = Set.of("of", "aslist", "array", "singletonlist");

  private final Node bracket;
  private final Alphabet alphabet;

  /** The lists within it: those that could be its rows, then all the others. */
  private final List<Listing> inner = new ArrayList<>(0);

  private final List<Listing> found;
  private final List<Token> items = new ArrayList<>();
  private Fault junk;

  /** The first node of the item being read, and whether its string or bracket has come. */
  private Node itemStart = Node.NONE;

  private boolean itemDone;
  private Node commaless = Node.NONE;
  private Node bareString = Node.NONE;
  private int commas;

  /** Whether it holds fields or whole lists, and so is no list itself. */
  private boolean container;

  private boolean otherValues;
  private boolean nested;

  private ListReader(Node bracket, Alphabet alphabet, List<Listing> found) {
    this.bracket = bracket;
    this.alphabet = alphabet;
    this.found = found;
  }

  /**
   * Returns the bracket as a list, or null, and adds to {@code found} the lists that it only holds.
   */
  static Listing read(Node bracket, Alphabet alphabet, List<Listing> found) {
    if (bracket.first() == bracket.last()
        && !bracket.first().isBracket()
        && !bracket.first().isString()) {
      return null;
    }
    ListReader reader = new ListReader(bracket, alphabet, found);
    int before = found.size();
    for (Node node = bracket.first(); node.exists(); node = node.next()) {
      reader.take(node);
    }
    reader.endItem(Node.NONE);
    reader.container |= found.size() > before;
    return reader.result();
  }

  private void take(Node node) {
    if (node.isSeparator()) {
      container |= node.is(";") && bracket.is("{");
      endItem(node);
      return;
    }
    itemStart = itemStart.exists() ? itemStart : node;
    if (node.isString()) {
      bareString = bareString.exists() || node.next().isMethod() ? bareString : node;
      addItem(node.token(), node, isStringPrefix(node));
    } else if (node.isBracket()) {
      takeBracket(node);
    } else if (node.isSign() || (bracket.is("{") && (node.is("==") || node.is("!=")))) {
      container = true;
    } else if (itemDone ? !isSuffix(node) : !isPrefix(node)) {
      otherValues |= node == itemStart && node.startsWithDigit();
      addJunk(node);
    }
  }

  private void takeBracket(Node node) {
    Listing list = read(node, alphabet, found);
    if (node.isUnclosed()) {
      junk = Fault.first(junk, Faults.neverClosed(node.place()));
    }
    boolean arguments = itemDone && node.is("(") && !node.previous().isString();
    if (list == null || (arguments && !node.first().isCells())) {
      if (itemDone && (!arguments || node.first().startsWithDigit())) {
        addJunk(node);
      }
    } else if (!list.isOneRow()) {
      found.add(list);
    } else {
      inner.add(list);
      nested |= !node.is("(") || list.isFlat();
      junk = Fault.first(junk, list.junk());
      addItem(list.rows().get(0), node, true);
    }
  }

  private void addItem(Token row, Node node, boolean prefixFits) {
    if (itemDone && node.previous().isString() != node.isString()) {
      addJunk(node);
    } else if (itemDone) {
      // Lisp and NumPy part their items by spaces.
      commaless = commaless.exists() ? commaless : node;
    } else if (!prefixFits) {
      addJunk(itemStart);
    }
    items.add(row);
    itemDone = true;
  }

  private void endItem(Node separator) {
    if (!itemDone && (itemStart.exists() || separator.exists())) {
      addJunk(itemStart.exists() ? itemStart : separator);
    }
    commas += separator.exists() && separator.next().exists() ? 1 : 0;
    itemStart = Node.NONE;
    itemDone = false;
  }

  private boolean isStringPrefix(Node string) {
    Node prefix = string.previous();
    return string == itemStart
        || (prefix == itemStart
            && (prefix.isAnyOf(STRING_PREFIXES)
                || prefix.is("(")
                || (prefix.text().length() <= 2 && prefix.isWord() && string.touchesPrevious())));
  }

  private static boolean isPrefix(Node node) {
    boolean name = node.isWord() && !node.startsWithDigit() && !Changes.isChange(node);
    boolean spread = node.is("...") && !node.next().startsLine();
    return spread || (name && !node.text().contains("..")) || node.isAnyOf(TYPE_MARKS);
  }

  private static boolean isSuffix(Node node) {
    if (node.isMethod()) {
      return !Changes.isChange(node);
    }
    // C++ writes "..O"s, and Rust .collect::<Vec<_>>().
    boolean afterString = node.previous().isString();
    return node.touchesPrevious()
        && (node.isWord()
            ? !afterString || node.is("s") || node.is("sv")
            : !afterString && !node.is("*") && node.isAnyOf(TYPE_MARKS));
  }

  private void addJunk(Node node) {
    if (junk == null) {
      String what = node.isSeparator() ? node.text() : Item.from(node).spelled();
      junk =
          node.place()
              .fault(
                  "found "
                      + Faults.quoted(what)
                      + " in a list of rows; write every row out in quotes,"
                      + " with one comma between rows");
    }
  }

  private Listing result() {
    Node before = bracket.previous();
    boolean value = before.isSign() || (bracket.touchesPrevious() && !before.is("("));
    boolean block = junk != null && bracket.is("{") && !value && inner.size() == items.size();
    boolean call =
        bracket.is("(") && !makesList(bracket) && (junk != null || Names.callsSolver(bracket));
    boolean labelled = inner.size() == 1 && items.size() > 1 && isLabel(items.get(0));
    if (items.isEmpty()
        || container
        || (!inner.isEmpty() && (otherValues || block || call || labelled))) {
      found.addAll(inner);
      return null;
    }
    if (items.size() == 1 && inner.size() == 1 && isWrapper()) {
      return inner.get(0);
    }
    if (nested && bareString.exists()) {
      junk =
          Fault.first(
              junk, bareString.place().fault("this string stands among lists; check the brackets"));
    }
    if (commas > 0 && commaless.exists()) {
      junk = Fault.first(junk, commaless.place().fault("a comma is missing before this; add it"));
    }
    if (!nested && isFlat()) {
      return join();
    }
    return new Listing(bracket, items, nested ? Shape.NESTED : Shape.STRINGS, junk);
  }

  private static boolean isLabel(Token first) {
    return !first.quoted().isClean() && first.quoted().length() > 1;
  }

  /** A call or a block around one list is not a list itself, unless it makes a list of it. */
  private boolean isWrapper() {
    Node list = inner.get(0).bracket();
    if (bracket.is("(")) {
      return !makesList(bracket)
          && (bracket.callee().isEmpty() || !bracket.callee().equals(list.callee()));
    }
    Node before = bracket.previous();
    return bracket.is("{") && (list.parent() != bracket || before.is("(") || before.is("=>"));
  }

  /** Whether a call's arguments are the items of a list, as those of {@code listOf} are. */
  static boolean makesList(Node call) {
    String callee = call.callee();
    return LIST_MAKERS.contains(callee) || callee.endsWith("arrayof") || callee.endsWith("listof");
  }

  /** Whether its items are single cells, or would be but for a slip. */
  private boolean isFlat() {
    int singles = 0;
    for (Token item : items) {
      singles += item.kind() == Kind.CELLS ? 2 : item.quoted().length() == 1 ? 1 : 0;
    }
    return singles > 1 ? 2 * singles > items.size() : singles == 1 && items.size() == 2;
  }

  /** Joins single cells into the one row that they spell. */
  private Listing join() {
    Token first = items.get(0);
    Row row = new Row(alphabet);
    StringBuilder text = new StringBuilder();
    Token bad = null;
    for (int i = 0; i < items.size() && items.size() > 1; i++) {
      Token item = items.get(i);
      Quoted string = item.quoted();
      text.append(text.length() < Quoted.HEAD ? item.text() : "");
      if (item.kind() != Kind.CELLS && string.length() != 1) {
        junk = Fault.first(junk, Faults.ragged(item.place(), string.length(), 1, ""));
      }
      bad = bad == null && !string.isClean() ? item : bad;
      for (int cell = 0; cell < string.length(); cell++) {
        row.append(string.isClean() ? string.row().get(cell) : Alphabet.BLANK);
      }
    }
    Token joined =
        items.size() == 1 ? first : joined(bad == null ? first : bad, row, text.toString());
    return new Listing(bracket, List.of(joined), Shape.FLAT, junk);
  }

  /** A row with a stray character takes the place of the string that has it. */
  private static Token joined(Token at, Row row, String text) {
    Quoted string = at.quoted();
    Quoted whole =
        string.isClean()
            ? new Quoted(row)
            : new Quoted(row.length(), null, string.stray(), string.strayOffset());
    return new Token(Kind.CELLS, text, at.line(), at.column(), at.gap(), whole);
  }
}
