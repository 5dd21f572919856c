package solve.input;

import java.util.List;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Row;
import solve.input.account.Verdict;
import solve.input.account.Verdict.Entry;
import solve.input.grids.Site;
import solve.input.scan.Token;
import solve.input.scan.Token.Kind;
import solve.input.text.Dialect;
import solve.input.tree.Context;
import solve.input.tree.Form;
import solve.input.tree.Node;
import solve.input.tree.Numeral;
import solve.input.tree.Role;
import solve.input.tree.Statement;

/**
 * Judges the commonest plain data without the stages, which would come to the same verdict: one run
 * of rows, one bare list or one JSON record, with numbers that fit it. It finds no faults; whatever
 * is not exactly that goes the long way.
 */
final class ShortWay {
  private final Dialect dialect;

  /** What the numbers say; -1 where they are silent. */
  private long rows = -1;

  private long cols = -1;
  private long num = -1;
  private long numLine;
  private long line;

  private ShortWay(Dialect dialect) {
    this.dialect = dialect;
  }

  /** The verdict on some statements, or null. */
  static Verdict judge(List<Statement> statements, Context context, Dialect dialect) {
    int last = statements.size() - 1;
    if (last < 0 || last > 2 || context.comments()) {
      return null;
    }
    ShortWay way = new ShortWay(dialect);
    Statement statement = statements.get(last);
    boolean inRows = statement.form() == Form.ROWS;
    Grid grid = way.readHeader(statements, inRows) ? way.readGrid(statement) : null;
    boolean open = inRows && way.rows < 0;
    if (grid == null || !way.fits(grid) || (open && context.hasPuzzle() && !dialect.batch())) {
      return null;
    }
    boolean read = dialect.needsNum();
    Puzzle puzzle = new Puzzle(grid, read ? way.num : dialect.num().orElse(Puzzle.NO_NUM));
    List<Entry> entry = List.of(new Entry(puzzle, way.line, read ? way.numLine : 0));
    return new Verdict(entry, null, !open, open, true, new Context(grid, inRows, false));
  }

  /** The headers that {@code generate} writes, or none. */
  private boolean readHeader(List<Statement> statements, boolean inRows) {
    int lines = statements.size() - 1;
    if (lines == 0) {
      return true;
    }
    List<Numeral> first = numbers(statements.get(0));
    if (inRows || dialect.takesNum()) {
      int count = first.size();
      boolean size = inRows && (count == 2 || (count == 3 && dialect.takesNum()));
      boolean givesNum = count == (inRows ? 3 : 1);
      return lines == 1
          && (size
              ? set(Role.ROWS, first.get(0)) && set(Role.COLS, first.get(1))
              : givesNum && !inRows)
          && (!givesNum || set(Role.NUM, first.get(count - 1)));
    }
    List<Numeral> second = lines == 2 ? numbers(statements.get(1)) : List.of();
    return first.size() == 1
        && second.size() == 1
        && set(Role.ROWS, first.get(0))
        && set(Role.COLS, second.get(0));
  }

  private static List<Numeral> numbers(Statement statement) {
    return statement.form() == Form.NUMBERS ? Numeral.onLine(statement.nodes().get(0)) : List.of();
  }

  /** Takes a number, and tells whether it is plain and the first of its role. */
  private boolean set(Role role, Numeral number) {
    long before = role == Role.NUM ? num : role == Role.ROWS ? rows : cols;
    if (role == Role.NUM) {
      num = number.value();
      numLine = number.place().line();
    } else if (role == Role.ROWS) {
      rows = number.value();
    } else {
      cols = number.value();
    }
    return before < 0 && number.fitsLong();
  }

  private boolean fits(Grid grid) {
    return (rows < 0 || rows == grid.rows())
        && (cols < 0 || cols == grid.cols())
        && (num >= 0 || !dialect.needsNum());
  }

  private Grid readGrid(Statement statement) {
    Node node = statement.nodes().isEmpty() ? Node.NONE : statement.nodes().get(0);
    if (node.isRows()) {
      line = node.line();
      return node.text().isEmpty() ? node.token().rows().grid() : null;
    }
    boolean alone =
        statement.form() == Form.DATA && node.endIndex() - node.index() == statement.nodes().size();
    for (int i = 0; alone && i < statement.lines().size(); i++) {
      alone = statement.lines().get(i).hasTokens();
    }
    return !alone
        ? null
        : node.is("[") ? readList(node) : rows < 0 && num < 0 ? readRecord(node) : null;
  }

  private Grid readRecord(Node record) {
    Grid grid = null;
    for (Node key = record.first(); key.exists(); key = key.next().next().next().next()) {
      Node value = key.next().next();
      if (!key.isString()
          || !key.next().is(":")
          || (value.next().exists() && !value.next().is(","))) {
        return null;
      }
      Role role = Role.named(key);
      if (role == null && grid == null && value.is("[") && Site.isGridName(key)) {
        grid = readList(value);
        if (grid == null) {
          return null;
        }
      } else if (role == null
          || !value.isWord()
          || !set(role, new Numeral(value.text(), value.place()))) {
        return null;
      }
    }
    return grid;
  }

  /** Strings, or brackets of single cells, of one length above 1 and with commas between them. */
  private Grid readList(Node list) {
    int count = 0;
    int width = 0;
    for (Node item = list.first(); item.exists(); item = item.next().next(), count++) {
      Row row = item.isBracket() == list.first().isBracket() ? rowOf(item) : null;
      width = count == 0 && row != null ? row.length() : width;
      if (row == null || row.length() != width || (item.next().exists() && !item.next().is(","))) {
        return null;
      }
    }
    if (width < 2 || list.isUnclosed() || !Grid.fits(count, width)) {
      return null;
    }
    Grid grid = new Grid(dialect.alphabet(), count, width);
    Node item = list.first();
    for (int row = 0; row < count; row++, item = item.next().next()) {
      grid.set(row, rowOf(item));
    }
    line = list.line();
    return grid;
  }

  private static Row rowOf(Node item) {
    boolean cells = item.is("[") && !item.isUnclosed() && item.first() == item.last();
    Token string = (cells ? item.first() : item).token();
    return string.kind() == (cells ? Kind.CELLS : Kind.STRING) ? string.quoted().row() : null;
  }
}
