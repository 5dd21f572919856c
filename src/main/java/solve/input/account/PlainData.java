package solve.input.account;

import java.util.List;
import java.util.Set;
import solve.input.grids.Candidate;
import solve.input.text.Fault;
import solve.input.text.Place;
import solve.input.tree.Form;
import solve.input.tree.Node;
import solve.input.tree.Passage;
import solve.input.tree.Statement;

/**
 * Plain data is rows, tables, bare lists, JSON records and their numbers, with nothing else around
 * them.
 */
final class PlainData {
  private static final Set<String> CONSTANTS = Set.of("true", "false", "null", "-");

  private PlainData() {}

  /** Where the first line that is anything else starts, or null if there is none. */
  static Place firstOther(Passage passage, List<Candidate> grids) {
    int next = 0;
    for (Statement statement : passage.statements()) {
      Node first = statement.first();
      if (!first.exists()) {
        return statement.end();
      }
      while (next < grids.size() && grids.get(next).last().index() < first.index()) {
        next++;
      }
      if (!isPlain(statement, next < grids.size() ? grids.get(next) : null)) {
        return first.place();
      }
    }
    return null;
  }

  /** The grid is the first that does not end before the statement, or null. */
  private static boolean isPlain(Statement statement, Candidate grid) {
    int from = statement.first().index();
    Form form = statement.form();
    if (form == Form.RECORD) {
      return isJson(statement);
    }
    if (form == Form.NAMED_NUMBERS || grid == null) {
      return form == Form.NAMED_NUMBERS;
    }
    if (form == Form.NUMBERS) {
      Node header = grid.header().first();
      return header.exists() && header.index() <= from;
    }
    boolean holdsGrid = grid.first().index() < from + statement.nodes().size();
    return holdsGrid && (form == Form.ROWS || (form == Form.DATA && isJson(statement)));
  }

  private static boolean isJson(Statement statement) {
    for (Node node : statement.nodes()) {
      boolean data = node.isString() || node.is(",") || node.is(":") || node.startsWithDigit();
      if (!data && !(node.isBracket() ? !node.is("(") : node.isAnyOf(CONSTANTS))) {
        return false;
      }
    }
    return !statement.hasComments();
  }

  static Fault fault(Place place) {
    return place.fault(
        "this line is not rows, a table, a bare list, a JSON record or their numbers,"
            + " which are all that --strict reads; remove the line, or the flag");
  }
}
