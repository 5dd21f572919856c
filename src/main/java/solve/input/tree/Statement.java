package solve.input.tree;

import java.util.List;
import solve.input.text.Place;

/**
 * A line at the top level, with the further lines that its brackets take in.
 *
 * @param nodes all of its nodes, in reading order
 * @param numbers those of a line that holds nothing else
 * @param weight its bytes of text, and more for the memory that it takes
 */
public record Statement(
    Form form,
    List<Node> nodes,
    List<Line> lines,
    List<Numeral> numbers,
    long endLine,
    long weight,
    boolean hasCells) {
  public static final Statement EMPTY =
      new Statement(Form.EMPTY, List.of(), List.of(), List.of(), 0, 0, false);

  /** Its first node, or none if it is only a comment or a fence. */
  public Node first() {
    return nodes.isEmpty() ? Node.NONE : nodes.get(0);
  }

  /** Where its last node starts, or else its line. */
  public Place end() {
    return nodes.isEmpty()
        ? new Place(lines.get(0).number(), 1)
        : nodes.get(nodes.size() - 1).place();
  }

  /** Whether any of its lines is only a comment or a fence. */
  public boolean hasComments() {
    for (Line line : lines) {
      if (!line.hasTokens()) {
        return true;
      }
    }
    return false;
  }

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
