package solve.input.tables;

import java.io.IOException;
import solve.input.model.ParseErrors;
import solve.input.model.ReadOptions;
import solve.input.source.Chars;
import solve.input.source.ParseError;

/** Tables in one pair of brackets, without quotes, as Java and Go print arrays. */
final class BracketTables {
  private BracketTables() {}

  /**
   * Reads {@code [.O, RL]}, or returns null. A single row must have both a dot and a letter, so
   * that [URL] and [...] are not tables.
   */
  static Table ofWholeRows(TableLine line, ReadOptions options) {
    String text = line.text().stripTrailing();
    Table table = new Table(options);
    for (int field = 0; field < line.count() && table.needsMoreRows(); field++) {
      table.add(line.part(line.start(field), line.end(field)));
    }
    table.deferError(line.emptyField());
    table.close();
    boolean alone = text.lastIndexOf('[') < line.start(0) && text.indexOf(']') == text.length() - 1;
    boolean meant = line.count() > 1 || (table.hasFloor() && !line.isEllipsis(0));
    return alone && meant && table.width() > 1 ? table : null;
  }

  /** Reads {@code [[., O], [R, L]]}, or returns null. Lines may break between rows. */
  static Table ofCells(TableLine first, TableLookahead lines, ReadOptions options)
      throws IOException {
    Table table = new Table(options);
    int opening = first.text().indexOf('[');
    TableLine line = first;
    int closing = readRows(line, opening + 1, table);
    while (closing < 0 && table.needsMoreRows() && !line.hasQuote()) {
      line = lines.next();
      if (line.count() == 0 && !line.text().contains("]")) {
        lines.unread();
        table.deferError(ParseErrors.neverClosed(first.placeAt(opening)));
        break;
      }
      closing = readRows(line, 0, table);
    }
    if (closing >= 0 && !line.text().substring(closing + 1).isBlank()) {
      table.deferError(outsideRows(line, closing + 1));
    }
    table.close();
    return line.hasQuote() ? null : table;
  }

  /** Adds the rows on a line. Returns the index at which the outer bracket closes, or -1. */
  private static int readRows(TableLine line, int from, Table table) {
    String text = line.text();
    for (int at = from; at < text.length() && table.needsMoreRows(); at++) {
      char c = text.charAt(at);
      int end = c == '[' ? text.indexOf(']', at) : -1;
      if (c == ']') {
        return at;
      } else if (end > 0) {
        table.add(line.part(at, end));
        at = end;
      } else if (!Chars.isSeparator(c)) {
        table.deferError(outsideRows(line, at));
        return -1;
      }
    }
    return -1;
  }

  private static ParseError outsideRows(TableLine line, int at) {
    TableLine rest = line.part(at, line.text().length());
    return rest.isEllipsis(0)
        ? rest.ellipsis(0)
        : line.placeAt(at)
            .error(
                "found "
                    + ParseErrors.quoted(line.text().substring(at).strip())
                    + " outside the rows; write each row in one pair of brackets, on one line");
  }
}
