package solve.input.grids;

import java.util.Set;
import solve.input.tree.Node;

/** Rule 5: what makes a list other than it is written. */
public final class Changes {
  private static final Set<String> ADDERS =
      Set.of(
          "append",
          "add",
          "addall",
          "push",
          "pushback",
          "emplaceback",
          "insert",
          "extend",
          "unshift",
          "concat");
  private static final Set<String> OTHERS =
      Set.of(
          "pop",
          "popback",
          "shift",
          "remove",
          "splice",
          "set",
          "setcharat",
          "slice",
          "sublist",
          "substring",
          "take",
          "drop",
          "skip",
          "repeat",
          "replace",
          "reverse",
          "reversed",
          "rev",
          "sort",
          "sorted",
          "swap",
          "transpose",
          "rotate",
          "zip");
  private static final Set<String> COPIERS =
      Set.of(
          "concat", "slice", "sublist", "substring", "take", "drop", "skip", "repeat", "replace");
  private static final Set<String> ARITHMETIC = Set.of("+", "*", "++", "<<");

  private Changes() {}

  /** Whether a word calls a function that changes what it is given. */
  public static boolean isChange(Node word) {
    boolean called = word.next().is("(") && word.isWord() && !word.is("set") && !word.is("Set");
    return called && isChange(word.shortName());
  }

  static boolean isChange(String function) {
    return ADDERS.contains(function) || OTHERS.contains(function);
  }

  /** Whether such a method changes the list itself, where others return a changed copy. */
  public static boolean isInPlace(Node method) {
    return !COPIERS.contains(method.shortName());
  }

  /** Whether a call adds its argument to another list. */
  static boolean adds(Node call) {
    return ADDERS.contains(call.callee());
  }

  /** The operator, slice or method by which the value from first to last is changed, if any. */
  public static Node around(Node first, Node last) {
    Node before = first.previous();
    if (before.is("+=") || (isOperator(before) && !isMarkdown(before))) {
      return before;
    }
    Node after = last.next();
    if ((isOperator(after) && !isBullet(after)) || (after.is("[") && after.touchesPrevious())) {
      return after;
    }
    for (;
        after.isMethod() || (after.is("(") && after.previous().isMethod());
        after = after.next()) {
      Node change =
          isChange(after)
              ? after
              : after.callee().equals("map") ? within(after, Node.NONE) : Node.NONE;
      if (change.exists()) {
        return change;
      }
    }
    return OTHERS.contains(last.parent().callee()) && isChange(last.parent().previous())
        ? last.parent().previous()
        : Node.NONE;
  }

  /** The operator, slice or change in a map or a comprehension, apart from its {@code list}. */
  public static Node within(Node bracket, Node list) {
    for (Node node = bracket.first(); node.exists(); node = node.next()) {
      boolean slice = node.is("::") || node.is(":");
      if (isOperator(node)
          || isChange(node)
          || (slice && bracket.is("[") && bracket.touchesPrevious())) {
        return node;
      }
      Node inner = node.isBracket() && node != list ? within(node, list) : Node.NONE;
      if (inner.exists()) {
        return inner;
      }
    }
    return Node.NONE;
  }

  /** An operator has a value on each side; Markdown's stars have not. */
  private static boolean isOperator(Node node) {
    return node.isAnyOf(ARITHMETIC) && isValue(node.previous()) && isValue(node.next());
  }

  private static boolean isValue(Node node) {
    return node.isWord() || node.isBracket() || node.isString();
  }

  /** A bullet, or the star that ends a title in italics. */
  private static boolean isMarkdown(Node before) {
    return before.startsLine() || (before.next().startsLine() && before.head().is("*"));
  }

  private static boolean isBullet(Node node) {
    return !node.parent().exists()
        && (node.startsLine() || (node.is("*") && node.next().startsLine()));
  }
}
