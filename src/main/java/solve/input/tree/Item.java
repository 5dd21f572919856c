package solve.input.tree;

/** Neighbouring nodes from one comma or semicolon to the next: an argument, a field, a clause. */
public record Item(Node first, Node last) {
  /** How far an item is followed, which keeps the work on a line of any length linear. */
  private static final int LONGEST = 48;

  private static final Item NONE = new Item(Node.NONE, Node.NONE);

  public static Item around(Node node) {
    Node first = node;
    for (int i = 0; i < LONGEST && !starts(first); i++) {
      first = first.previous;
    }
    return new Item(first, from(node).last);
  }

  /** The rest of the item that a node is in. */
  public static Item from(Node first) {
    Node last = first;
    for (int i = 0; i < LONGEST && !last.next.isSeparator() && !starts(last.next); i++) {
      last = last.next;
    }
    return new Item(first, last);
  }

  /** In a block or at the top level a new line starts an item, unless a value is still due. */
  private static boolean starts(Node node) {
    boolean enclosed = node.parent().closed && !node.parent().is("{");
    return !node.previous.exists()
        || node.previous.isSeparator()
        || (node.startsLine() && !enclosed && !node.previous.isSign() && !node.isMethod());
  }

  public boolean exists() {
    return first.exists();
  }

  /** The item before the comma that stands before this one, if there is such a comma. */
  public Item before() {
    Node comma = first.previous;
    return comma.is(",") && !comma.previous.isSeparator() ? around(comma.previous) : NONE;
  }

  public Item after() {
    Node comma = last.next;
    return comma.is(",") && !comma.next.isSeparator() ? from(comma.next) : NONE;
  }

  /** Whether it has the form {@code name = value} or {@code name: value}. */
  public boolean isNamed() {
    return first != last && first.next.isSign();
  }

  /** The item without its name. */
  public Item value() {
    return isNamed() && first.next != last ? new Item(first.next.next, last) : this;
  }

  /** Whether it has no name and starts as a number does. */
  public boolean isNumeric() {
    boolean numeric = first.startsWithDigit() || (first.is("-") && first != last);
    for (Node node = first; numeric && node != last; node = node.next) {
      numeric = !node.isSign();
    }
    return numeric;
  }

  public boolean isOneWord() {
    return first == last && first.isWord();
  }

  /** Roughly as it was typed, for a message. */
  public String spelled() {
    StringBuilder text = new StringBuilder();
    for (Node node = first; node != last.next; node = node.next) {
      text.append(node == first || node.touchesPrevious() ? "" : " ");
      if (node.isBracket()) {
        text.append(node.text()).append("...").append(")]}".charAt("([{".indexOf(node.text())));
      } else {
        text.append(node.isString() ? '"' + node.text() + '"' : node.text());
      }
    }
    return text.toString();
  }
}
