package solve.input;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Row;
import solve.input.account.Ending;
import solve.input.account.Verdict;
import solve.input.account.Verdict.Entry;
import solve.input.grids.Header;
import solve.input.grids.Site;
import solve.input.scan.Token;
import solve.input.scan.Token.Kind;
import solve.input.text.Dialect;
import solve.input.tree.Context;
import solve.input.tree.Form;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Role;
import solve.input.tree.Side;
import solve.input.tree.Statement;

/**
 * Judges the commonest plain data without the stages, which would come to the same verdict: one run
 * of rows, one bare list or one JSON record, with numbers that fit it. It finds no faults; whatever
 * is not exactly that gives null, and goes the long way.
 */
final class ShortWay {
  private ShortWay() {}

  static Verdict judge(List<Statement> statements, Context context, Dialect dialect) {
    int last = statements.size() - 1;
    if (context.comments()) {
      return null;
    }
    Statement statement = statements.get(last);
    Node node = statement.first();
    if (!isOneValue(statement)) {
      return null;
    }
    if (node.is("[") && node.first().is("{") && node.first() == node.last()) {
      node = node.first();
    }
    if (node.is("{")) {
      return last == 0 ? ofRecord(node, dialect) : null;
    }
    Header header = Header.ofAllAboveLast(statements, dialect);
    if (header == null) {
      return null;
    }
    if (!node.isRows()) {
      return verdict(node, gridOf(node, dialect), header, dialect);
    }
    boolean mayBeMoreRows = header.rows() == null && context.hasPuzzle() && !dialect.batch();
    return mayBeMoreRows ? null : verdict(node, node.token().rows().grid(), header, dialect);
  }

  /** Rows that cannot be a word, or one bracket with no comment in it. */
  private static boolean isOneValue(Statement statement) {
    Node node = statement.first();
    if (node.isRows()) {
      return node.text().isEmpty();
    }
    boolean data = statement.form() == Form.DATA || statement.form() == Form.RECORD;
    return data
        && !statement.hasComments()
        && node.endIndex() - node.index() == statement.nodes().size();
  }

  private static Verdict verdict(Node node, Grid grid, Header numbers, Dialect dialect) {
    if (grid == null || !fits(numbers.rows(), grid.rows()) || !fits(numbers.cols(), grid.cols())) {
      return null;
    }
    Numeral num = dialect.needsNum() ? numbers.num() : null;
    if (dialect.needsNum() && (num == null || !num.fitsLong() || numbers.loneNum())) {
      return null;
    }
    Puzzle puzzle =
        new Puzzle(grid, num == null ? dialect.num().orElse(Puzzle.NO_NUM) : num.value());
    long numLine = num == null ? 0 : num.place().line();
    Entry entry = new Entry(puzzle, node, numLine, "");
    Ending ending = node.isRows() && numbers.rows() == null ? Ending.IN_ROWS : Ending.WHOLE;
    return new Verdict(List.of(entry), null, ending, null, Side.UNKNOWN);
  }

  private static boolean fits(Numeral declared, int actual) {
    return declared == null || declared.value() == actual;
  }

  /** Fields that are one grid and its numbers, each once. */
  private static Verdict ofRecord(Node record, Dialect dialect) {
    Node list = Node.NONE;
    Map<Role, Numeral> numbers = new EnumMap<>(Role.class);
    for (Node key = record.first(); key.exists(); key = key.next().next().next().next()) {
      Node value = key.next().next();
      if (!key.isString() || !key.next().is(":") || !endsItem(value)) {
        return null;
      }
      Role role = Role.named(key);
      if (role != null && value.startsWithDigit() && !numbers.containsKey(role)) {
        numbers.put(role, new Numeral(value.text(), value.place()));
      } else if (!list.exists() && value.is("[") && Site.isGridName(key)) {
        list = value;
      } else {
        return null;
      }
    }
    Header header =
        Header.ofFields(numbers.get(Role.ROWS), numbers.get(Role.COLS), numbers.get(Role.NUM));
    return verdict(list, gridOf(list, dialect), header, dialect);
  }

  private static boolean endsItem(Node node) {
    return !node.next().exists() || node.next().is(",");
  }

  /** Strings, or brackets of single cells, of one length above 1 and with commas between them. */
  private static Grid gridOf(Node list, Dialect dialect) {
    Row first = rowOf(list.first());
    int count = 0;
    for (Node item = list.first(); item.exists(); item = item.next().next(), count++) {
      Row row = item.isBracket() == list.first().isBracket() ? rowOf(item) : null;
      if (row == null || row.length() != first.length() || !endsItem(item)) {
        return null;
      }
    }
    if (count == 0 || first.length() < 2 || list.isUnclosed()) {
      return null;
    }
    Grid grid = new Grid(dialect.alphabet(), count, first.length());
    Node item = list.first();
    for (int row = 0; row < count; row++, item = item.next().next()) {
      grid.set(row, rowOf(item));
    }
    return grid;
  }

  private static Row rowOf(Node item) {
    boolean cells = item.is("[") && !item.isUnclosed() && item.first() == item.last();
    Token string = (cells ? item.first() : item).token();
    return string.kind() == (cells ? Kind.CELLS : Kind.STRING) ? string.quoted().row() : null;
  }
}
