package solve.input;

import java.util.ArrayList;
import java.util.List;
import solve.input.tree.Statement;

/** The statements that have been read and not yet answered. */
final class Pending {
  private final List<Statement> statements = new ArrayList<>();

  /** The sum of their weights. */
  private long weight;

  /** How many of them there are up to the last with cells, and the weight of those after it. */
  private int throughCells;

  private long weightSinceCells;

  void add(Statement statement) {
    statements.add(statement);
    weight += statement.weight();
    throughCells = statement.hasCells() ? statements.size() : throughCells;
    weightSinceCells = statement.hasCells() ? 0 : weightSinceCells + statement.weight();
  }

  void dropFirst(int count) {
    for (int i = 0; i < count; i++) {
      weight -= statements.get(i).weight();
    }
    statements.subList(0, count).clear();
    throughCells = Math.max(0, throughCells - count);
    weightSinceCells = Math.min(weightSinceCells, weight);
  }

  List<Statement> statements() {
    return statements;
  }

  long weight() {
    return weight;
  }

  int throughCells() {
    return throughCells;
  }

  long weightSinceCells() {
    return weightSinceCells;
  }

  /** The last statement with cells, or an empty one. */
  Statement lastWithCells() {
    return at(throughCells - 1);
  }

  /** The statement before that, or an empty one. */
  Statement beforeCells() {
    return at(throughCells - 2);
  }

  /** The last statement, or an empty one. */
  Statement last() {
    return at(statements.size() - 1);
  }

  private Statement at(int index) {
    return index < 0 ? Statement.EMPTY : statements.get(index);
  }
}
