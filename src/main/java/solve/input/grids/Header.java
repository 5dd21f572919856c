package solve.input.grids;

import java.util.ArrayList;
import java.util.List;
import solve.grid.Grid;
import solve.input.names.Binding;
import solve.input.names.Names;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.tree.Form;
import solve.input.tree.Item;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Role;
import solve.input.tree.Statement;

/**
 * The bare numbers on the lines above a grid. Each is null if it is not there.
 *
 * @param first the first node of those lines
 * @param loneNum whether num stood alone above rows, where it might as well be their number
 */
public record Header(
    Node first, Numeral rows, Numeral cols, Numeral num, boolean loneNum, Fault fault) {
  private static final Header NONE = new Header(Node.NONE, null, null, null, false, null);
  private static final int MOST_LINES = 6;
  private static final int LONGEST_LINE = 24;

  /** The lines above a grid, taken from the bottom up. */
  private static final class Lines {
    /** The bare numbers in reading order, and the first node of their first line. */
    private List<Numeral> numbers = List.of();

    private Node first = Node.NONE;

    /** Whether the top line has two or more numbers, so that none above it can belong. */
    private boolean sizeLine;

    /** Whether a label such as "plate =" stands under them. */
    private boolean labelled;

    private boolean namedNum;
    private Numeral namedRows;

    /** Takes the next line of bare numbers, and tells whether it belongs to the header. */
    boolean add(List<Numeral> line, Node head, Dialect dialect) {
      if (numbers.isEmpty()) {
        numbers = line;
      } else if (sizeLine || numbers.size() + line.size() > mostNumbers(dialect)) {
        return false;
      } else {
        numbers = new ArrayList<>(numbers);
        numbers.addAll(0, line);
      }
      sizeLine = line.size() > 1;
      first = head;
      return true;
    }
  }

  private static int mostNumbers(Dialect dialect) {
    return dialect.takesNum() ? 3 : 2;
  }

  /** The numbers that the fields of a record give. */
  public static Header ofFields(Numeral rows, Numeral cols, Numeral num) {
    return new Header(Node.NONE, rows, cols, num, false, null);
  }

  /** The header of the last statement's grid, if all the others are just that; else null. */
  public static Header ofAllAboveLast(List<Statement> statements, Dialect dialect) {
    int last = statements.size() - 1;
    Lines lines = new Lines();
    for (int up = 1; up < statements.size(); up++) {
      Statement line = statements.get(last - up);
      if (line.form() != Form.NUMBERS || !lines.add(line.numbers(), line.first(), dialect)) {
        return null;
      }
    }
    Header header =
        statements.get(last).first().isRows() ? forRows(lines, dialect) : forList(lines, dialect);
    return header.fault == null && (last == 0 || header.hasNumbers()) ? header : null;
  }

  static Header aboveRows(Node rows, Names names, Dialect dialect) {
    return forRows(above(rows, names, dialect), dialect);
  }

  static Header aboveList(Node list, Names names, Dialect dialect) {
    if (list.head().parent() != list.parent()) {
      return NONE;
    }
    // A maze's size may stand before it on its line: 2 3 [...]
    Lines lines = new Lines();
    if (!dialect.takesNum() && !list.startsLine()) {
      lines.add(Numeral.between(list.head(), list), list.head(), dialect);
    }
    return forList(lines.numbers.isEmpty() ? above(list.head(), names, dialect) : lines, dialect);
  }

  private static Header forRows(Lines lines, Dialect dialect) {
    List<Numeral> numbers = lines.numbers;
    if (numbers.size() > mostNumbers(dialect)) {
      String forms = dialect.takesNum() ? "ROWS COLS or ROWS COLS NUM" : "ROWS COLS";
      String found =
          "found "
              + numbers.size()
              + " numbers above the grid; write "
              + forms
              + ", or a label for each column, counting from 0";
      return new Header(lines.first, null, null, null, false, numbers.get(0).place().fault(found));
    }
    if (numbers.size() > 1) {
      return ofSize(lines);
    }
    Numeral lone = numbers.isEmpty() ? null : numbers.get(0);
    // Beside a named num, a lone number can only be the number of rows.
    if (lone != null && dialect.takesNum() && !lines.namedNum) {
      return new Header(lines.first, null, null, lone, true, null);
    }
    Numeral count = lone == null || lines.labelled ? lines.namedRows : lone;
    return new Header(lines.first, count, null, null, false, null);
  }

  private static Header forList(Lines lines, Dialect dialect) {
    int count = lines.numbers.size();
    if (dialect.takesNum() ? lines.sizeLine && count <= 3 : count == 2) {
      return ofSize(lines);
    }
    if (!dialect.takesNum() || count == 0) {
      return NONE;
    }
    Numeral num = lines.numbers.get(0);
    for (Numeral other : lines.numbers) {
      num = num.or(other);
    }
    return new Header(lines.first, null, null, num, false, null);
  }

  private static Header ofSize(Lines lines) {
    List<Numeral> numbers = lines.numbers;
    Numeral num = numbers.size() > 2 ? numbers.get(2) : null;
    Fault fault = pastLimits(numbers);
    return new Header(lines.first, numbers.get(0), numbers.get(1), num, false, fault);
  }

  /** Walks up over lines of numbers, named or bare, and over one label such as "plate =". */
  private static Lines above(Node start, Names names, Dialect dialect) {
    Lines lines = new Lines();
    Node end = start.previous();
    for (int i = 0; i < MOST_LINES && end.exists() && end.head().parent() == end.parent(); i++) {
      Node head = end.head();
      List<Numeral> line = Numeral.onLine(head);
      if (readNames(head, end, names, lines)) {
        lines.first = lines.numbers.isEmpty() ? lines.first : head;
      } else if (line.size() == 1 && isAnswer(head)) {
        break;
      } else if (!line.isEmpty()) {
        if (!lines.add(line, head, dialect)) {
          break;
        }
      } else if (end.isSign() && lines.numbers.isEmpty()) {
        lines.labelled = true;
      } else {
        break;
      }
      end = head.previous();
    }
    return lines;
  }

  /** A lone number that touches the rows above it, with an empty line under it, is about those. */
  private static boolean isAnswer(Node number) {
    Node above = number.previous();
    return above.isRows()
        && above.endLine() + 1 == number.line()
        && number.next().line() > number.line() + 1;
  }

  /** Notes the named numbers of a line, and tells whether it has those and no grid. */
  private static boolean readNames(Node head, Node end, Names names, Lines lines) {
    if (end.endIndex() - head.index() > LONGEST_LINE) {
      return false;
    }
    for (Node node = head; node != end.next(); node = node.next()) {
      if (node.isBracket()) {
        return false;
      }
    }
    boolean any = false;
    for (Node node = head; node != end.next(); node = node.next()) {
      Binding binding = names.bindingOf(node);
      Role role = binding == null ? null : Role.named(binding.name());
      any |= role != null;
      lines.namedNum |= role == Role.NUM;
      if (role == Role.ROWS && binding.number().value() > 0 && isSize(binding)) {
        lines.namedRows = binding.number();
      }
    }
    return any;
  }

  /** A lone "n" may be anything: above a plate it is likely its num. */
  private static boolean isSize(Binding rows) {
    return !rows.name().is("n") || Role.named(Item.around(rows.name()).after().first()) != null;
  }

  private static Fault pastLimits(List<Numeral> size) {
    return Grid.fits(Math.max(1, size.get(0).value()), Math.max(1, size.get(1).value()))
        ? null
        : Faults.pastLimit(size.get(0).place(), "this size");
  }

  /** Refuses a line that can only be a size and is past the limits, without waiting for a grid. */
  public static void checkLimits(List<Numeral> numbers) {
    Fault fault = numbers.size() == 2 || numbers.size() == 3 ? pastLimits(numbers) : null;
    if (fault != null) {
      throw fault;
    }
  }

  public boolean hasNumbers() {
    return rows != null || num != null;
  }
}
