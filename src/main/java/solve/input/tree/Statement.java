package solve.input.tree;

import java.util.List;

/**
 * A line at the top level, with the further lines that its brackets take in.
 *
 * @param nodes all of its nodes, in reading order
 * @param weight its bytes of text, and more for the memory that it takes
 */
public record Statement(
    Form form, List<Node> nodes, List<Line> lines, long endLine, long weight, boolean hasCells) {
  static final Statement EMPTY = new Statement(Form.EMPTY, List.of(), List.of(), 0, 0, false);

  /** Whether the two are the same up to their first bracket. */
  public boolean startsLike(Statement other) {
    for (int i = 0; i < Math.min(nodes.size(), other.nodes.size()); i++) {
      Node node = nodes.get(i);
      if (node.isBracket() || !node.text().equals(other.nodes.get(i).text())) {
        return node.isBracket();
      }
    }
    return false;
  }
}
