package solve.input.tree;

import java.util.ArrayList;
import java.util.List;

/** Statements that are judged together, with their nodes joined into one tree and numbered. */
public final class Passage {
  private final List<Statement> statements;
  private final Node[] nodes;
  private final List<Line> lines = new ArrayList<>();
  private final Context context;
  private final Extent extent;
  private Node end = Node.NONE;

  public Passage(List<Statement> statements, Context context, Extent extent) {
    this.statements = statements;
    this.context = context;
    this.extent = extent;
    int count = 0;
    for (Statement statement : statements) {
      count += statement.nodes().size();
    }
    nodes = new Node[count];
    int index = 0;
    for (Statement statement : statements) {
      lines.addAll(statement.lines());
      for (Node node : statement.nodes()) {
        node.index = index;
        nodes[index++] = node;
        if (!node.parent().exists()) {
          link(node);
        }
      }
    }
  }

  private void link(Node node) {
    if (end.exists()) {
      end.next = node;
    }
    node.previous = end;
    node.next = Node.NONE;
    end = node;
  }

  public List<Statement> statements() {
    return statements;
  }

  public int size() {
    return nodes.length;
  }

  /** The node with this number, or {@link Node#NONE}. */
  public Node node(int index) {
    return index >= 0 && index < nodes.length ? nodes[index] : Node.NONE;
  }

  public Context context() {
    return context;
  }

  /** The last node at the top level of the whole text, if it is in this passage. */
  public Node endOfText() {
    return extent == Extent.REST_OF_TEXT ? end : Node.NONE;
  }

  /** Whether it runs to the end of the text, and no seam lies before it. */
  public boolean isUncut() {
    return extent == Extent.REST_OF_TEXT && context.released().names().isEmpty();
  }

  public List<Line> lines() {
    return lines;
  }

  /** The lines of text strictly between two line numbers. */
  public List<Line> linesBetween(long above, long below) {
    int from = countUpTo(above);
    return lines.subList(from, Math.max(from, countUpTo(below - 1)));
  }

  private int countUpTo(long number) {
    int low = 0;
    for (int high = lines.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (lines.get(middle).number() <= number) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
