package solve.input.table;

import java.io.IOException;
import solve.input.text.Chars;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;

/** Tables in one pair of brackets, without quotes, as Java and Go print arrays. */
final class Brackets {
  private Brackets() {}

  /**
   * {@code [.O, RL]}, or null. A lone row needs floor and a letter, as [URL] and [...] have not.
   */
  static Table ofWholeRows(Fields line, Dialect dialect) {
    String text = line.text().stripTrailing();
    Table table = new Table(dialect);
    for (int field = 0; field < line.count() && table.takesMore(); field++) {
      table.add(line.part(line.start(field), line.end(field)));
    }
    table.refuse(line.emptyField());
    boolean alone = text.lastIndexOf('[') < line.start(0) && text.indexOf(']') == text.length() - 1;
    boolean meant = line.count() > 1 || (table.hasFloor() && !line.isEllipsis(0));
    return alone && meant && table.width() > 1 ? table : null;
  }

  /** {@code [[., O], [R, L]]}, over any number of lines, with each row on one; or null. */
  static Table ofCells(Fields first, Block block, Dialect dialect) throws IOException {
    Table table = new Table(dialect);
    int opening = first.text().indexOf('[');
    Fields line = first;
    int closing = readRows(line, opening + 1, table);
    while (closing < 0 && table.takesMore() && !line.hasQuote()) {
      line = block.next();
      if (line.count() == 0 && !line.text().contains("]")) {
        block.unread();
        table.refuse(Faults.neverClosed(first.placeAt(opening)));
        break;
      }
      closing = readRows(line, 0, table);
    }
    if (closing >= 0 && !line.text().substring(closing + 1).isBlank()) {
      table.refuse(outsideRows(line, closing + 1));
    }
    return line.hasQuote() ? null : table;
  }

  /** Adds the rows on a line, and tells where the outer bracket closes, or -1. */
  private static int readRows(Fields line, int from, Table table) {
    String text = line.text();
    for (int at = from; at < text.length() && table.takesMore(); at++) {
      char c = text.charAt(at);
      int end = c == '[' ? text.indexOf(']', at) : -1;
      if (c == ']') {
        return at;
      } else if (end > 0) {
        table.add(line.part(at, end));
        at = end;
      } else if (!Chars.isSeparator(c)) {
        table.refuse(outsideRows(line, at));
        return -1;
      }
    }
    return -1;
  }

  private static Fault outsideRows(Fields line, int at) {
    Fields rest = line.part(at, line.text().length());
    return rest.isEllipsis(0)
        ? rest.ellipsis(0)
        : line.placeAt(at)
            .fault(
                "found "
                    + Faults.quoted(line.text().substring(at).strip())
                    + " outside the rows; write each row in one pair of brackets, on one line");
  }
}
