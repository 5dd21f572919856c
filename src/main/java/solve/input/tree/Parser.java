package solve.input.tree;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import solve.grid.Grid;
import solve.input.scan.Scanner;
import solve.input.scan.Token;
import solve.input.scan.Token.Gap;
import solve.input.scan.Token.Kind;
import solve.input.text.Dialect;
import solve.input.text.Faults;

/** Nests tokens in their brackets, a statement at a time. */
public final class Parser {
  private static final int DEEPEST = 64;

  /** A top-level line past this weight is given in parts, so that an endless one is judged too. */
  private static final int LONGEST = 1 << 20;

  /** Nodes and statements take far more memory than the text that they stand for. */
  private static final int WEIGHT_OF_NODE = 6;

  private static final int WEIGHT_OF_STATEMENT = 16;

  private final Scanner scanner;
  private final Dialect dialect;

  /** Per depth, the rows and the cells that the open bracket lists; at 0, those of stacked rows. */
  private final long[] rows = new long[DEEPEST + 1];

  private final long[] cells = new long[DEEPEST + 1];

  // The statement so far.
  private List<Node> nodes;
  private Node open;
  private Node latest;
  private int depth;
  private boolean hasCells;

  private Node head = Node.NONE;

  /** A token that has been scanned and belongs to the next statement, or null. */
  private Token unused;

  /** The bracket of the array that the next statement goes on with, or null. */
  private Token array;

  public Parser(Scanner scanner, Dialect dialect) {
    this.scanner = scanner;
    this.dialect = dialect;
  }

  /** The next statement, or null at the end of the text. */
  public Statement next() throws IOException {
    Token numbers = unused == null ? scanner.numbersUnderGrid() : null;
    return numbers == null ? parse() : ofNumbers(numbers);
  }

  /** What {@link #parse} would give for a line of only digits and spaces. */
  private Statement ofNumbers(Token line) {
    String text = line.text();
    nodes = new ArrayList<>(3);
    latest = Node.NONE;
    for (int from = 0; from < text.length(); from++) {
      int space = text.indexOf(' ', from);
      int to = space < 0 ? text.length() : space;
      if (to > from) {
        nest(
            new Token(
                Kind.WORD,
                text.substring(from, to),
                line.line(),
                from + 1,
                from == 0 ? Gap.LINE : Gap.SPACE));
      }
      from = to;
    }
    List<Numeral> numbers = Numeral.onLine(nodes.get(0));
    List<Line> lines = List.of(new Line(line.line(), text, true));
    Form form = numbers.isEmpty() ? Form.of(nodes.get(0), lines, false, dialect) : Form.NUMBERS;
    return new Statement(
        form,
        nodes,
        lines,
        numbers,
        line.line(),
        weightFrom(scanner.offset() - text.length() - 1),
        false);
  }

  private Statement parse() throws IOException {
    long start = scanner.offset();
    Token token = unused == null ? scanner.next(false) : unused;
    unused = null;
    if (token.kind() == Kind.EMPTY_LINE || token.kind() == Kind.END) {
      return token.kind() == Kind.END ? null : Statement.EMPTY;
    }
    List<Line> lines = new ArrayList<>(0);
    nodes = new ArrayList<>(token.kind() == Kind.ROWS ? 1 : 10);
    open = Node.NONE;
    latest = Node.NONE;
    hasCells = false;
    boolean reopened = array != null;
    if (reopened) {
      nest(array);
      array = null;
    }
    while (unused == null && !take(token, lines)) {
      token = scanner.next(depth > 0);
      unused = depth == 0 && parts(token, weightFrom(start)) ? token : null;
      if (startsRecord(token)) {
        partArray(token);
      }
    }
    Node first = nodes.isEmpty() ? Node.NONE : nodes.get(0);
    List<Numeral> numbers = first.isRows() || first.isBracket() ? List.of() : Numeral.onLine(first);
    Form form = numbers.isEmpty() ? Form.of(first, lines, hasCells, dialect) : Form.NUMBERS;
    form = reopened && form == Form.DATA ? Form.RECORD : form;
    return new Statement(form, nodes, lines, numbers, latest.endLine, weightFrom(start), hasCells);
  }

  /**
   * Whether a token starts a further record of a top-level array. The array is then closed before
   * it and opened again, so that {@code [{a}, {b}]} gives the statements {@code [{a}]} and {@code
   * [{b}]}.
   */
  private boolean startsRecord(Token token) {
    if (depth != 1 || token.kind() != Kind.OPEN || !hasCells || !latest.is(",")) {
      return false;
    }
    Node before = latest.previous;
    // {"num": 4, ...} or [4, ...]
    boolean record = before.first.next.isSign() || before.first.startsWithDigit();
    return open.index == 0 && open.is("[") && record && before.closed && before.is(token.text());
  }

  private void partArray(Token record) {
    array = open.token();
    unused = new Token(Kind.OPEN, record.text(), record.line(), record.column(), Gap.LINE);
    nodes.remove(nodes.size() - 1);
    latest = latest.previous;
    latest.next = Node.NONE;
    close(latest.endLine, true);
  }

  private long weightFrom(long start) {
    return scanner.offset() - start + WEIGHT_OF_STATEMENT + (long) WEIGHT_OF_NODE * nodes.size();
  }

  /** A long line is parted where a new value starts after a bracket, or else anywhere. */
  private boolean parts(Token token, long weight) {
    if (weight < LONGEST || token.kind() == Kind.LINE_END || token.kind() == Kind.END) {
      return false;
    }
    boolean anew = token.gap() != Gap.NONE || token.text().equals("{");
    return latest.isBracket()
        ? anew && (token.kind() == Kind.OPEN || token.kind() == Kind.WORD)
        : latest.exists() && !hasCells;
  }

  /** Adds a token, and tells whether it ends the statement. */
  private boolean take(Token token, List<Line> lines) {
    switch (token.kind()) {
      case END -> {
        while (depth > 0) {
          close(token.line(), false);
        }
      }
      case EMPTY_LINE -> {}
      case LINE_END -> lines.add(new Line(token.line(), token.text(), token.gap() != Gap.LINE));
      case ROWS -> {
        add(token);
        countRows(token, lines);
      }
      case DAMAGE -> add(token);
      default -> {
        nest(token);
        return false;
      }
    }
    return depth == 0;
  }

  private void countRows(Token token, List<Line> lines) {
    Grid grid = token.rows().grid();
    hasCells = true;
    if (!dialect.batch()) {
      count(0, grid.rows(), grid.cells(), token);
    }
    // A word may yet turn out to be a title.
    if (!token.text().isEmpty()) {
      lines.add(new Line(token.line(), token.text(), false));
    }
  }

  private void nest(Token token) {
    rows[0] = 0;
    cells[0] = 0;
    if (token.kind() == Kind.CLOSE && closes(token)) {
      return;
    }
    Node node = add(token);
    if (node.isBracket()) {
      if (depth == DEEPEST) {
        throw token
            .place()
            .fault("brackets nested this deep are past the limit of " + DEEPEST + "; remove some");
      }
      open = node;
      latest = Node.NONE;
      rows[++depth] = 0;
      cells[depth] = 0;
    } else if (node.isCells() && depth > 0) {
      hasCells = true;
      count(depth, 1, token.quoted().length(), token);
    }
  }

  private Node add(Token token) {
    Node node = new Node(token, open, head);
    head = node.head();
    node.index = nodes.size();
    nodes.add(node);
    node.previous = latest;
    if (latest.exists()) {
      latest.next = node;
    } else if (open.exists()) {
      open.first = node;
    }
    latest = node;
    return node;
  }

  /**
   * Closes the nearest bracket of the same shape, leaving those within it unclosed. Failing that it
   * ends one that opened on this line, as in the interval "[0, n)".
   */
  private boolean closes(Token closer) {
    char shape = "([{".charAt(")]}".indexOf(closer.text().charAt(0)));
    Node partner = open;
    while (partner.exists() && partner.text().charAt(0) != shape) {
      partner = partner.parent();
    }
    if (!partner.exists() && open.line() != closer.line()) {
      return false;
    }
    while (partner.exists() && open != partner) {
      close(closer.line(), false);
    }
    close(closer.line(), partner.exists());
    if (depth > 0 && latest.descendants == 1 && latest.first.isCells()) {
      count(depth, 1, cells[depth + 1], closer);
    }
    return true;
  }

  private void close(long line, boolean matched) {
    open.last = latest;
    open.closed = matched;
    open.endLine = line;
    open.descendants = nodes.size() - open.index - 1;
    latest = open;
    open = open.parent();
    depth--;
  }

  /** Refuses a grid past the limits as soon as it is, however long the text goes on. */
  private void count(int level, long moreRows, long moreCells, Token at) {
    rows[level] += moreRows;
    cells[level] += moreCells;
    if (rows[level] > Grid.MAX_SIDE || cells[level] > Grid.MAX_CELLS) {
      throw Faults.pastLimit(at.place(), "this row");
    }
  }
}
