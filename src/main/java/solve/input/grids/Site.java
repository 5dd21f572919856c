package solve.input.grids;

import java.util.Locale;
import java.util.Set;
import solve.input.names.Binding;
import solve.input.names.Binding.Style;
import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.tree.Item;
import solve.input.tree.Node;

/**
 * Where a list stands.
 *
 * @param start the first node of the list's own expression, such as "new" or "vec"
 * @param outer the list, or the outermost call that only wraps it
 * @param outerStart the first node of that call
 * @param binding the name that it is given, or null
 * @param call the call of {@code solution} or {@code ballGame} that it is passed to, if any
 */
public record Site(Node list, Node start, Node outer, Node outerStart, Binding binding, Node call) {
  private static final int REACH = 24;
  private static final Set<String> TYPE_MARKS = Set.of("!", "&", "::", "<", ">", ">>", "@", "'");
  private static final Set<String> GRID_NAMES =
      Set.of(
          "plate", "data", "grid", "maze", "board", "input", "puzzle", "test", "case", "example",
          "sample", "输入");

  static Site of(Node list, Names names) {
    Node outer = list;
    Node start = startOf(list, names);
    Node outerStart = start;
    while (names.bindingOf(outerStart) == null && isWrapped(outerStart, outer)) {
      outer = outer.parent();
      outerStart = startOf(outer, names);
    }
    Node call = Names.callsSolver(outer.parent()) ? outer.parent() : Node.NONE;
    return new Site(list, start, outer, outerStart, names.bindingOf(outerStart), call);
  }

  /** Walks back over the type or the function that stands before a bracket. */
  private static Node startOf(Node bracket, Names names) {
    Node start = bracket;
    for (int i = 0; i < REACH && names.bindingOf(start) == null; i++) {
      Node before = start.previous();
      boolean dimension =
          before.is("[") && before.endIndex() <= before.index() + 2 && !before.first().isString();
      boolean type = (before.isWord() && !before.startsWithDigit()) || before.isAnyOf(TYPE_MARKS);
      boolean constructor = before.is("(") && !before.first().exists();
      if (start.startsLine() ? !dimension || !start.is("{") : !(dimension || type || constructor)) {
        break;
      }
      start = before;
    }
    return start;
  }

  /** As in {@code np.array(...)}, {@code map(list, ...)} and {@code [list(r) for r in ...]}. */
  private static boolean isWrapped(Node start, Node value) {
    Node parent = value.parent();
    if (parent.isUnclosed() || Names.callsSolver(parent)) {
      return false;
    }
    boolean sole = !start.previous().exists() && !Item.from(value).after().exists();
    boolean comprehension = start.is("for") && parent.is("[");
    return comprehension || (parent.is("(") && (sole || parent.callee().equals("map")));
  }

  /** Whether it is given to a variable, and not to a label or a field. */
  public boolean isAssigned() {
    return binding != null && binding.assigns();
  }

  /** The argument or the element that the list is. */
  public Item item() {
    return Item.around(list);
  }

  /** Whether nothing but punctuation stands before it on its line. */
  boolean standsAlone() {
    Node parent = list.parent();
    boolean top = !parent.exists() || (parent.isUnclosed() && parent.line() < list.line());
    Node node = list;
    for (int i = 0; i < REACH && !node.startsLine() && isPunctuation(node.previous()); i++) {
      node = node.previous();
    }
    return top && node.startsLine() && !isAssigned();
  }

  private static boolean isPunctuation(Node node) {
    return (node.isMark() && !node.isSign()) || node.startsWithDigit() || node.is("vec");
  }

  /** Whether its name ends in one that grids have, as "plate2" and "testData" do. */
  public boolean hasGridName() {
    return binding != null && binding.style() != Style.STORE && isGridName(binding.name());
  }

  public static boolean isGridName(Node name) {
    String text = name.text();
    int end = text.length();
    while (end > 0 && !Character.isLetter(text.charAt(end - 1))) {
      end--;
    }
    int start = end;
    while (start > 0 && Character.isLetter(text.charAt(start - 1))) {
      boolean hump = start < end && Character.isUpperCase(text.charAt(start));
      if (hump && Character.isLowerCase(text.charAt(start - 1))) {
        break;
      }
      start--;
    }
    return GRID_NAMES.contains(text.substring(start, end).toLowerCase(Locale.ROOT));
  }

  /** Whether as many numbers as its game takes are the arguments before it. */
  boolean followsNumbers(Dialect dialect) {
    Item before = list.parent().exists() ? item().before() : Item.from(Node.NONE);
    return before.isNumeric() && (dialect.takesNum() || before.before().isNumeric());
  }
}
