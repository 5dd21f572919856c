package solve.input.tables;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import solve.input.model.ReadOptions;
import solve.input.model.RowLikeness;
import solve.input.source.ParseError;
import solve.input.source.Place;
import solve.input.source.Source;

/**
 * Reads a table, whole or not at all. A table is one of the {@link BracketTables}, or it has these
 * lines:
 *
 * <ol>
 *   <li>an optional rule line;
 *   <li>optional {@link ColumnLabels}, with an optional rule line under them;
 *   <li>rows in one {@link RowStyle}, with optional rule lines between and below them.
 * </ol>
 */
public final class TableReader {
  /** A rule line, and how many rows stand above it. */
  private record Rule(Place place, int rowsAbove) {}

  private final Source source;
  private final ReadOptions options;

  /** The first line that has not yet been tried as part of a table. This keeps the time linear. */
  private long firstUntried;

  public TableReader(Source source, ReadOptions options) {
    this.source = source;
    this.options = options;
  }

  /**
   * Reads the table that starts at this line. If there is none, returns null and consumes nothing.
   */
  public Table read() throws IOException {
    if (source.line() < firstUntried) {
      return null;
    }
    TableLookahead lines = new TableLookahead(source, options);
    Table table = read(lines.next(), lines);
    if (table != null && table.isMeantAsGrid()) {
      return table;
    }
    firstUntried = table == null ? 0 : source.line();
    lines.abandon();
    return null;
  }

  private Table read(TableLine first, TableLookahead lines) throws IOException {
    String lead = first.count() == 0 ? "" : first.text().substring(0, first.start(0));
    if (lead.indexOf('[') != lead.lastIndexOf('[')) {
      return BracketTables.ofCells(first, lines, options);
    }
    return lead.contains("[") && first.get(0).length() > 1 && !first.hasQuote()
        ? BracketTables.ofWholeRows(first, options)
        : readLines(first, lines);
  }

  private Table readLines(TableLine first, TableLookahead lines) throws IOException {
    TableLine rule = RowStyle.of(first) == RowStyle.RULE ? first : null;
    TableLine line = rule == null ? first : lines.next();
    ColumnLabels heading = ColumnLabels.of(line);
    if (heading != null) {
      line = nextLine(lines, 0, 1);
      if (RowStyle.of(line) == RowStyle.RULE) {
        rule = line;
        line = lines.next();
      }
    }
    RowStyle style = RowStyle.of(line);
    if (!isFirstRow(line, style, rule != null || heading != null)) {
      return null;
    }
    Table table = new Table(options);
    table.add(line);
    if (heading != null && !heading.belongsTo(line, table, rule != null, options)) {
      return null;
    }
    boolean bare = style == RowStyle.NONE && heading == null;
    if (bare && isUnderline(rule, table)) {
      return null;
    }
    table.deferError(heading == null ? null : heading.error(table, rule != null));
    List<Rule> rules = readOtherRows(lines, table, style, bare);
    table.deferError(misplacedRuleError(rules, table.rows(), heading != null));
    boolean ruledOff = !rules.isEmpty() && rules.get(rules.size() - 1).rowsAbove() == table.rows();
    if (ruledOff) {
      table.close();
    }
    boolean framed = style == RowStyle.BARS || (rule != null && ruledOff);
    return framed || heading != null || (!bare && table.rows() > 1) ? table : null;
  }

  /** The next line. An empty line ends a table, unless the row after it has the expected label. */
  private TableLine nextLine(TableLookahead lines, int leastLabel, int mostLabel)
      throws IOException {
    TableLine line = lines.next();
    if (!line.isEmpty() || options.batch()) {
      return line;
    }
    lines.unread();
    TableLine row = lines.nextPastEmpty();
    boolean continuesTable = row.label() >= leastLabel && row.label() <= mostLabel;
    if (continuesTable && RowLikeness.isMostlyCells(row.text().substring(row.end(0)), options)) {
      return row;
    }
    lines.unread();
    return lines.next();
  }

  private boolean isFirstRow(TableLine line, RowStyle style, boolean underRuleOrHeading) {
    return switch (style) {
      case RULE -> false;
      case NONE -> underRuleOrHeading && looksLikeRow(line);
      // A line whose only bar is at its start is code, such as Rust's pattern | 'U'.
      case BARS -> !line.hasBarBefore(0) || line.hasBarBefore(line.count());
      case BRACKET, LABEL -> true;
    };
  }

  private boolean looksLikeRow(TableLine line) {
    return RowLikeness.isMostlyCells(line.text(), options);
  }

  /**
   * Whether a rule line underlines a title. A rule line as wide as the rows could be a row instead.
   */
  private boolean isUnderline(TableLine rule, Table table) {
    return RowLikeness.symbols(rule.text()).length() != table.width();
  }

  /** Reads to the end of the table, and returns the rules on the way. */
  private List<Rule> readOtherRows(TableLookahead lines, Table table, RowStyle style, boolean bare)
      throws IOException {
    List<Rule> rules = new ArrayList<>();
    while (table.needsMoreRows()) {
      TableLine line =
          table.hasLabels()
              ? nextLine(lines, table.expectedLabel(), table.expectedLabel())
              : lines.next();
      RowStyle lineStyle = RowStyle.of(line);
      if (lineStyle == RowStyle.RULE && rules.size() <= table.rows()) {
        rules.add(new Rule(line.placeAt(0), table.rows()));
      } else if (lineStyle == style && (lineStyle != RowStyle.NONE || looksLikeRow(line))) {
        table.add(line);
        if (table.hasFloor() && !bare) {
          lines.commit();
        }
      } else if (table.hasFloor() && line.isEllipsis(0)) {
        table.deferError(line.ellipsis(0));
        table.add(line);
      } else if (table.hasLabels() && line.isOnlyLabel(table.expectedLabel())) {
        table.add(line);
      } else {
        lines.unread();
        break;
      }
    }
    return rules;
  }

  /** The error for misplaced rule lines, or null. They must follow every row, or only the first. */
  private static ParseError misplacedRuleError(List<Rule> rules, int rows, boolean headed) {
    int between = 0;
    boolean afterEveryRow = true;
    for (; between < rules.size() && rules.get(between).rowsAbove() < rows; between++) {
      afterEveryRow &= rules.get(between).rowsAbove() == between + 1;
    }
    if (between == 0 || (afterEveryRow && (between == rows - 1 || (between == 1 && !headed)))) {
      return null;
    }
    return rules
        .get(afterEveryRow ? between - 1 : 0)
        .place()
        .error(
            "found a rule line between only some rows; remove it if they are one grid,"
                + " or pass --batch, with an empty line between grids");
  }
}
