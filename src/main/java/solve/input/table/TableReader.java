package solve.input.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Likeness;
import solve.input.text.Place;
import solve.input.text.Source;

/**
 * Finds the block of lines that a table takes, whole or not at all. It is in {@link Brackets}, or
 * is: perhaps a rule, a {@link Heading} and a rule; then rows in one {@link Dress}, and more rules.
 */
public final class TableReader {
  /** A rule line, and how many rows stand above it. */
  private record Rule(Place place, int rowsAbove) {}

  private final Source source;
  private final Dialect dialect;

  /** The lines before this one belong to a block that turned out to be other text. */
  private long firstUntried;

  public TableReader(Source source, Dialect dialect) {
    this.source = source;
    this.dialect = dialect;
  }

  /** Moves past the table that starts at this line; or gives null, and does not move. */
  public Table read() throws IOException {
    if (source.line() < firstUntried) {
      return null;
    }
    Block block = new Block(source);
    Table table = read(block.next(), block);
    if (table != null && table.isMeantAsGrid()) {
      return table;
    }
    firstUntried = table == null ? 0 : source.line();
    block.abandon();
    return null;
  }

  private Table read(Fields first, Block block) throws IOException {
    String lead = first.count() == 0 ? "" : first.text().substring(0, first.start(0));
    if (lead.indexOf('[') != lead.lastIndexOf('[')) {
      return Brackets.ofCells(first, block, dialect);
    }
    return lead.contains("[") && first.get(0).length() > 1 && !first.hasQuote()
        ? Brackets.ofWholeRows(first, dialect)
        : readLines(first, block);
  }

  private Table readLines(Fields first, Block block) throws IOException {
    Fields rule = Dress.of(first) == Dress.RULE ? first : null;
    Fields line = rule == null ? first : block.next();
    Heading heading = Heading.of(line);
    line = heading == null ? line : nextLine(block, 0, 1);
    if (heading != null && Dress.of(line) == Dress.RULE) {
      rule = line;
      line = block.next();
    }
    Dress dress = Dress.of(line);
    if (!isFirstRow(line, dress, rule != null || heading != null)) {
      return null;
    }
    Table table = new Table(dialect);
    table.add(line);
    if (heading != null && !heading.isOver(line, table, rule != null, dialect)) {
      return null;
    }
    boolean bare = dress == Dress.NONE && heading == null;
    if (bare && isUnderline(rule, table)) {
      return null;
    }
    table.refuse(heading == null ? null : heading.fault(table, rule != null));
    List<Rule> rules = readOtherRows(block, table, dress, bare);
    table.refuse(misplaced(rules, table.rows(), heading != null));
    boolean ruledOff = !rules.isEmpty() && rules.get(rules.size() - 1).rowsAbove() == table.rows();
    boolean framed = dress == Dress.BARS || (rule != null && ruledOff);
    return framed || heading != null || (!bare && table.rows() > 1) ? table : null;
  }

  /** An empty line ends a table, unless the row after it has the label that is due. */
  private Fields nextLine(Block block, int leastLabel, int mostLabel) throws IOException {
    Fields line = block.next();
    if (!line.isEmpty() || dialect.batch()) {
      return line;
    }
    block.unread();
    Fields row = block.nextPastEmpty();
    boolean due = row.label() >= leastLabel && row.label() <= mostLabel;
    if (due && Likeness.of(row.text().substring(row.end(0)), dialect).looksLikeRow()) {
      return row;
    }
    block.unread();
    return block.next();
  }

  private boolean isFirstRow(Fields line, Dress dress, boolean underRuleOrHeading) {
    return switch (dress) {
      case RULE -> false;
      case NONE -> underRuleOrHeading && looksLikeRow(line);
      // A line with a bar at its start alone is code: | 'U'
      case BARS -> !line.hasBarBefore(0) || line.hasBarBefore(line.count());
      case BRACKET, LABEL -> true;
    };
  }

  private boolean looksLikeRow(Fields line) {
    return Likeness.of(line.text(), dialect).looksLikeRow();
  }

  /** Bare rows are read as they are under a rule that could not be taken for one of them. */
  private boolean isUnderline(Fields rule, Table table) {
    return Likeness.of(rule.text(), dialect).symbols() != table.width();
  }

  /** Reads to the end of the block, and returns the rules on the way. */
  private List<Rule> readOtherRows(Block block, Table table, Dress dress, boolean bare)
      throws IOException {
    List<Rule> rules = new ArrayList<>();
    while (table.takesMore()) {
      Fields line =
          table.hasLabels() ? nextLine(block, table.dueLabel(), table.dueLabel()) : block.next();
      Dress own = Dress.of(line);
      if (own == Dress.RULE && rules.size() <= table.rows()) {
        rules.add(new Rule(line.placeAt(0), table.rows()));
      } else if (own == dress && (own != Dress.NONE || looksLikeRow(line))) {
        table.add(line);
        if (table.hasFloor() && !bare) {
          block.keep();
        }
      } else if (table.hasFloor() && line.isEllipsis(0)) {
        table.refuse(line.ellipsis(0));
        table.add(line);
      } else {
        block.unread();
        break;
      }
    }
    return rules;
  }

  /** Between rows, a rule stands in every gap, or under the table's first line alone. */
  private static Fault misplaced(List<Rule> rules, int rows, boolean headed) {
    int between = 0;
    boolean inStep = true;
    for (; between < rules.size() && rules.get(between).rowsAbove() < rows; between++) {
      inStep &= rules.get(between).rowsAbove() == between + 1;
    }
    if (between == 0 || (inStep && (between == rows - 1 || (between == 1 && !headed)))) {
      return null;
    }
    return rules
        .get(inStep ? between - 1 : 0)
        .place()
        .fault(
            "found a rule line between only some rows; remove it if they are one grid,"
                + " or pass --batch, with an empty line between grids");
  }
}
