package solve.input.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import solve.grid.Alphabet;
import solve.grid.Row;
import solve.input.grids.ListItem.Part;
import solve.input.grids.Listing.Shape;
import solve.input.names.Names;
import solve.input.scan.Quoted;
import solve.input.scan.Token;
import solve.input.scan.Token.Kind;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.tree.Node;

/**
 * Rule 2: reads one bracket, from the inside out, as a list of rows or as something that holds
 * lists.
 */
final class ListReader {
  private static final Set<String> LIST_MAKERS = Set.of("of", "aslist", "array", "singletonlist");

  private final Node bracket;
  private final List<ListItem> items = new ArrayList<>();

  /** Those of all its items. */
  private final List<Part> parts = new ArrayList<>();

  /** The lists of the parts that are brackets. */
  private final List<Listing> inner = new ArrayList<>();

  private ListReader(Node bracket, Alphabet alphabet, List<Listing> found) {
    this.bracket = bracket;
    for (Node first = bracket.first(); first.exists(); ) {
      ListItem item = new ListItem(first, alphabet, found);
      items.add(item);
      for (Part part : item.parts()) {
        parts.add(part);
        if (part.list() != null) {
          inner.add(part.list());
        }
      }
      first = item.separator().next();
    }
  }

  /**
   * Returns the bracket as a list, or null, and adds to {@code found} the lists that it only holds.
   */
  static Listing read(Node bracket, Alphabet alphabet, List<Listing> found) {
    int before = found.size();
    ListReader reader = new ListReader(bracket, alphabet, found);
    boolean holdsLists = found.size() > before;
    if (reader.parts.isEmpty()
        || holdsLists
        || reader.holdsCode()
        || reader.holdsListsAmongOthers()) {
      found.addAll(reader.inner);
      return null;
    }
    return reader.isWrapper() ? reader.inner.get(0) : reader.listing(alphabet);
  }

  /** {@code {"a": "..O"}}, {@code f(a="..O")}, {@code { c == '.'; }} */
  private boolean holdsCode() {
    for (Node node = bracket.first(); node.exists(); node = node.next()) {
      if (node.isSign() || (bracket.is("{") && (node.is(";") || node.is("==") || node.is("!=")))) {
        return true;
      }
    }
    return false;
  }

  /** Whether its inner lists are small grids in a record, a call or a block, and not its rows. */
  private boolean holdsListsAmongOthers() {
    return !inner.isEmpty() && (hasNumber() || hasLabel() || isCall() || isBlock());
  }

  /** {@code [4, ["..O"]]} */
  private boolean hasNumber() {
    for (ListItem item : items) {
      if (item.isNumber()) {
        return true;
      }
    }
    return false;
  }

  /** {@code ["small", ["..O"]]} */
  private boolean hasLabel() {
    Quoted first = parts.get(0).row().quoted();
    return inner.size() == 1 && parts.size() > 1 && !first.isClean() && first.length() > 1;
  }

  /** {@code check(["..O"], want)}, {@code solution(["..O"])} */
  private boolean isCall() {
    return bracket.is("(") && !makesList(bracket) && (Names.callsSolver(bracket) || junk() != null);
  }

  /**
   * {@code if (x) { show(["..O"]) + 1 }}, but not the value in {@code g = {...}} or {@code g{...}}.
   */
  private boolean isBlock() {
    Node before = bracket.previous();
    boolean value = before.isSign() || (bracket.touchesPrevious() && !before.is("("));
    return bracket.is("{") && !value && inner.size() == parts.size() && junk() != null;
  }

  /** A call or a block around one list is not a list itself, unless it makes a list of it. */
  private boolean isWrapper() {
    if (parts.size() > 1 || inner.isEmpty()) {
      return false;
    }
    Node list = inner.get(0).bracket();
    if (bracket.is("(")) {
      boolean twice = !bracket.callee().isEmpty() && bracket.callee().equals(list.callee());
      return !makesList(bracket) && !twice;
    }
    Node before = bracket.previous();
    return bracket.is("{") && (list.parent() != bracket || before.is("(") || before.is("=>"));
  }

  /** Whether a call's arguments are the items of a list, as those of {@code listOf} are. */
  static boolean makesList(Node call) {
    String callee = call.callee();
    return LIST_MAKERS.contains(callee) || callee.endsWith("arrayof") || callee.endsWith("listof");
  }

  private Listing listing(Alphabet alphabet) {
    List<Token> rows = new ArrayList<>(parts.size());
    for (Part part : parts) {
      rows.add(part.row());
    }
    Fault junk = Fault.first(junk(), missingComma());
    if (isNested()) {
      return new Listing(bracket, rows, Shape.NESTED, Fault.first(junk, stringAmongLists()));
    }
    return areSingleCells(rows)
        ? join(rows, junk, alphabet)
        : new Listing(bracket, rows, Shape.STRINGS, junk);
  }

  /** Whether it has lists for rows. {@code list("..O")} counts as a string. */
  private boolean isNested() {
    for (Part part : parts) {
      if (part.list() != null && (!part.node().is("(") || part.list().isFlat())) {
        return true;
      }
    }
    return false;
  }

  /** The fault of the first item that is not a row, or null. */
  private Fault junk() {
    Fault junk = null;
    for (int i = 0; i < items.size() && junk == null; i++) {
      junk = items.get(i).junk();
    }
    return junk;
  }

  /** Commas stand between all rows or none. */
  private Fault missingComma() {
    for (ListItem item : items) {
      if (item.parts().size() > 1 && items.size() > 1) {
        return item.parts().get(1).node().place().fault("a comma is missing before this; add it");
      }
    }
    return null;
  }

  private Fault stringAmongLists() {
    for (Part part : parts) {
      if (part.list() == null && !part.node().next().isMethod()) {
        return part.node().place().fault("this string stands among lists; check the brackets");
      }
    }
    return null;
  }

  /** Whether they are that, or would be but for a slip. */
  private static boolean areSingleCells(List<Token> strings) {
    int singles = 0;
    for (Token string : strings) {
      singles += string.kind() == Kind.CELLS ? 2 : string.quoted().length() == 1 ? 1 : 0;
    }
    return singles > 1 ? 2 * singles > strings.size() : singles == 1 && strings.size() == 2;
  }

  /** Joins single cells into the one row that they spell. */
  private Listing join(List<Token> strings, Fault junk, Alphabet alphabet) {
    if (strings.size() == 1) {
      return new Listing(bracket, strings, Shape.FLAT, junk);
    }
    Row row = new Row(alphabet);
    StringBuilder text = new StringBuilder();
    Fault fault = junk;
    Token bad = null;
    for (Token item : strings) {
      Quoted string = item.quoted();
      text.append(text.length() < Quoted.HEAD ? item.text() : "");
      if (item.kind() != Kind.CELLS && string.length() != 1) {
        fault = Fault.first(fault, Faults.ragged(item.place(), string.length(), 1, ""));
      }
      bad = bad == null && !string.isClean() ? item : bad;
      for (int cell = 0; cell < string.length(); cell++) {
        row.append(string.isClean() ? string.row().get(cell) : Alphabet.BLANK);
      }
    }
    Token joined = joined(bad == null ? strings.get(0) : bad, row, text.toString());
    return new Listing(bracket, List.of(joined), Shape.FLAT, fault);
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
