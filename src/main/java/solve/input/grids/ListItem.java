package solve.input.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import solve.grid.Alphabet;
import solve.input.scan.Token;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.tree.Item;
import solve.input.tree.Node;

/**
 * What stands between two commas of a bracket. A sound item is one row, with whatever a language
 * puts around it and that changes no cell:
 *
 * <pre>
 *   before       row               after
 *   b            "..O"
 *                "..O"             .into()
 *   new char[]   {'.', '.', 'O'}
 * </pre>
 */
final class ListItem {
  private static final Set<String> STRING_PREFIXES = Set.of("@", "&", "*", "...");
  private static final Set<String> TYPE_MARKS = Set.of("!", "&", "::", "<", ">", ">>", "@", "*");

  /**
   * A string, or a bracket that holds one row.
   *
   * @param list what the bracket holds; null for a string
   */
  record Part(Node node, Token row, Listing list) {}

  private final Node first;
  private final Node separator;

  /** More than one if spaces part them, as in Lisp and NumPy. */
  private final List<Part> parts = new ArrayList<>(1);

  /** The first node that has no place in a sound item, if any. */
  private Node misfit = Node.NONE;

  /** The first fault within its brackets, or null. */
  private Fault damage;

  /** Reads the item that starts here. Lists in it that are more than a row go to {@code found}. */
  ListItem(Node first, Alphabet alphabet, List<Listing> found) {
    this.first = first;
    Node node = first;
    for (; node.exists() && !node.isSeparator(); node = node.next()) {
      Part part = partAt(node, alphabet, found);
      if (parts.isEmpty()) {
        checkBeforeRow(node);
      } else if (part == null ? !fitsAfterRow(node) : !followsItsLike(node)) {
        reject(node);
      }
      if (part != null) {
        parts.add(part);
      }
    }
    separator = node;
    if (parts.isEmpty()) {
      reject(first);
    }
  }

  /** The part that a node is, or null. */
  private Part partAt(Node node, Alphabet alphabet, List<Listing> found) {
    if (!node.isBracket()) {
      return node.isString() ? new Part(node, node.token(), null) : null;
    }
    Listing list = ListReader.read(node, alphabet, found);
    damage = node.isUnclosed() ? Fault.first(damage, Faults.neverClosed(node.place())) : damage;
    if (list == null || (!parts.isEmpty() && isArguments(node) && !node.first().isCells())) {
      return null;
    }
    if (!list.isOneRow()) {
      found.add(list);
      return null;
    }
    damage = Fault.first(damage, list.junk());
    return new Part(node, list.rows().get(0), list);
  }

  private void checkBeforeRow(Node node) {
    if (node.isString() && !hasStringPrefixOnly(node)) {
      reject(first);
    } else if (!node.isString() && !node.isBracket() && !isTypeOrFunction(node)) {
      reject(node);
    }
  }

  /** {@code "..O"}, {@code b"..O"}, {@code *"..O"}, {@code (string) "..O"} */
  private boolean hasStringPrefixOnly(Node string) {
    boolean letters = first.isWord() && first.text().length() <= 2 && string.touchesPrevious();
    boolean prefix = letters || first.isAnyOf(STRING_PREFIXES) || first.is("(");
    return string == first || (prefix && string.previous() == first);
  }

  /** A piece of {@code new char}, {@code String::from}, {@code vec!} or {@code ...Array.from}. */
  private static boolean isTypeOrFunction(Node node) {
    boolean name = node.isWord() && !node.startsWithDigit() && !node.text().contains("..");
    boolean spread = node.is("...") && !node.next().startsLine();
    return spread || (name && !Changes.isChange(node)) || node.isAnyOf(TYPE_MARKS);
  }

  /**
   * {@code .split("")} and {@code .collect::<Vec<_>>()} do; {@code .take(2)} and {@code [1:]} not.
   */
  private static boolean fitsAfterRow(Node node) {
    if (node.isBracket()) {
      return isArguments(node) && !node.first().startsWithDigit();
    }
    if (node.isMethod()) {
      return !Changes.isChange(node);
    }
    if (node.previous().isString()) {
      // C++: "..O"s
      return node.touchesPrevious() && (node.is("s") || node.is("sv"));
    }
    return node.touchesPrevious() && (node.isWord() || (node.isAnyOf(TYPE_MARKS) && !node.is("*")));
  }

  private static boolean isArguments(Node bracket) {
    return bracket.is("(") && !bracket.previous().isString();
  }

  /**
   * Spaces may part a string from a string and a bracket from a bracket, but not one from the
   * other.
   */
  private static boolean followsItsLike(Node part) {
    return part.previous().isString() == part.isString();
  }

  private void reject(Node node) {
    misfit = misfit.exists() ? misfit : node;
  }

  /** The comma or semicolon after it, if any. */
  Node separator() {
    return separator;
  }

  List<Part> parts() {
    return parts;
  }

  boolean isNumber() {
    return first.startsWithDigit();
  }

  /** Why it is not a row, or null. */
  Fault junk() {
    if (!misfit.exists()) {
      return damage;
    }
    String what = misfit.isSeparator() ? misfit.text() : Item.from(misfit).spelled();
    String advice =
        " in a list of rows; write every row out in quotes, with one comma between rows";
    return Fault.first(damage, misfit.place().fault("found " + Faults.quoted(what) + advice));
  }
}
