package solve.input.names;

import java.util.Set;
import solve.input.names.Binding.Style;
import solve.input.tree.Item;
import solve.input.tree.Node;
import solve.input.tree.Numeral;

/** Reads {@code name = value} in any language, from the sign outwards. */
public final class Assignments {
  private static final int REACH = 16;
  private static final Set<String> CHANGES = Set.of("+=", "-=", "*=", "/=", "++", "--");
  private static final Set<String> DECORATIONS = Set.of("*", "**", "&", "?", "::");
  private static final Set<String> TYPES =
      Set.of(
          "int",
          "long",
          "Int",
          "Long",
          "Integer",
          "int32",
          "int64",
          "i32",
          "i64",
          "u32",
          "u64",
          "usize",
          "number",
          "str",
          "string",
          "String",
          "char",
          "rune",
          "byte",
          "list",
          "List",
          "Array",
          "Vec",
          "Sequence",
          "any");
  private static final Set<String> DECLARERS =
      Set.of("let", "var", "val", "const", "final", "static", "auto", "mut", "my", "local");
  private static final Set<String> CONSTANT = Set.of("const", "constexpr", "final");

  /** What may follow a plain number, besides a word: the end of a clause, of Markdown or HTML. */
  private static final Set<String> ENDS = Set.of(";", "|", ">", "(", "[", "{", "\"", "'", ")", "!");

  private static final Set<String> GOES_ON = Set.of("if", "thousand", "million", "billion");

  private Assignments() {}

  static boolean isOperator(Node node) {
    return node.isSign() || node.isAnyOf(CHANGES);
  }

  /** The binding that an operator makes, or null if no name stands before it. */
  static Binding at(Node sign) {
    Node name = target(sign);
    if (!name.exists()) {
      return null;
    }
    Node value = sign.next().is("**") ? sign.next().next() : sign.next();
    if (name.next().is("[") && name.next().touchesPrevious() && !isDeclared(name)) {
      return new Binding(name, value, Style.STORE, Numeral.unclear("", name.place()));
    }
    if (!sign.isSign()) {
      Numeral change = Numeral.unclear(Item.from(sign).spelled(), sign.place());
      return new Binding(name, value, Style.STATEMENT, change);
    }
    return new Binding(name, value, style(name, value), number(value));
  }

  /**
   * Walks back over a type, as in {@code num: int}, {@code num int} and {@code plate: Vec<&str>}.
   */
  private static Node target(Node sign) {
    Node typeWord = Node.NONE;
    int angles = 0;
    Node node = sign;
    for (int i = 0; i < REACH && !node.startsLine(); i++) {
      node = node.previous();
      angles += node.is(">") ? 1 : node.is(">>") ? 2 : node.is("<") ? -1 : 0;
      if (angles > 0 || node.is("<") || node.is("[") || node.isAnyOf(DECORATIONS)) {
        continue;
      }
      if (node.isAnyOf(TYPES) || (node.is(":") && (typeWord.exists() || node.next().is("[")))) {
        typeWord = typeWord.exists() || node.is(":") ? typeWord : node;
      } else {
        boolean names = (node.isWord() && !node.isAnyOf(DECLARERS)) || node.isString();
        return names ? node : typeWord;
      }
    }
    return typeWord;
  }

  /** {@code char data[2]} and {@code char *data[2]} are no stores. */
  public static boolean isDeclared(Node name) {
    return !name.startsLine() && (name.previous().isWord() || name.previous().is("*"));
  }

  /** In C++ and Java a constant N is the bound of an array, not the size of a grid. */
  static boolean isBound(Node name) {
    return name.text().length() == 1 && name.previous().previous().isAnyOf(CONSTANT);
  }

  private static Style style(Node name, Node value) {
    Node before = name.startsLine() ? Node.NONE : name.previous();
    Node after = value.next().startsLine() ? Node.NONE : value.next();
    boolean wordBefore =
        before.isWord()
            && !before.startsWithDigit()
            && !before.isAnyOf(TYPES)
            && !before.isAnyOf(DECLARERS);
    boolean wordAfter = after.isWord() && !after.next().isSign();
    return !after.is(";") && (wordBefore || wordAfter) ? Style.MENTION : Style.STATEMENT;
  }

  private static Numeral number(Node value) {
    String text = value.text();
    boolean fullStop = value.isWord() && text.endsWith(".");
    Numeral number =
        new Numeral(fullStop ? text.substring(0, text.length() - 1) : text, value.place());
    if (number.isDigits() && endsNumber(value.next())) {
      return number;
    }
    Item item = Item.from(value);
    while (item.after().isNumeric() && item.last().index() < value.index() + REACH) {
      item = new Item(value, item.after().last());
    }
    return Numeral.unclear(value.isBracket() ? "a list" : item.spelled(), value.place());
  }

  /** Digits are not the whole number in "1,000", "1 to 5", "10**6" and "10万". */
  private static boolean endsNumber(Node after) {
    Node further = after.next().startsLine() ? Node.NONE : after.next();
    if (after.startsLine()
        || (after.isAnyOf(ENDS) && !(after.is("'") && further.startsWithDigit()))) {
      return true;
    }
    if (after.isWord()) {
      boolean attached = after.touchesPrevious() && "十百千万亿".indexOf(after.text().charAt(0)) >= 0;
      return !attached
          && !after.startsWithDigit()
          && !after.isAnyOf(GOES_ON)
          && !further.startsWithDigit();
    }
    boolean tag = after.is("<") && further.touchesPrevious() && !further.is("sup");
    boolean closesBold = after.is("**") && after.touchesPrevious() && !further.isWord();
    return closesBold || ((tag || after.is(",")) && !further.startsWithDigit());
  }
}
