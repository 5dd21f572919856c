package solve.input;

import solve.input.source.ParseError;
import solve.input.source.Place;
import solve.input.text.Line;
import solve.input.text.Line.Feature;

/**
 * One example of a problem page: from an {@code Input:} to its {@code Output} or a line of words.
 */
final class Example {
  private final Pairing pairing;
  private final Place label;
  private final boolean inComment;
  private boolean mentionsRow;

  Example(Pairing pairing, Place label, boolean inComment) {
    this.pairing = pairing;
    this.label = label;
    this.inComment = inComment;
  }

  Pairing pairing() {
    return pairing;
  }

  boolean inComment() {
    return inComment;
  }

  /**
   * Adds a line to the example, and returns false if the line ends the example instead. Words end
   * an example, except between its first data and its grid.
   */
  boolean tryAdd(Line line) {
    mentionsRow |= line.has(Feature.MENTIONS_ROW);
    boolean words = line.has(Feature.WORDS) || line.has(Feature.CODE);
    boolean hasData =
        line.has(Feature.BRACKETED_GRID) || (!line.items().isEmpty() && !line.has(Feature.CODE));
    return !words || (!pairing.hasGrid() && (hasData || pairing.hasNumbers()));
  }

  /** The error of an example that has data but no grid, or null. */
  ParseError missingGrid() {
    return pairing.hasGrid() || !(mentionsRow || pairing.hasNumbers())
        ? null
        : label.error("this example has no grid that can be read; check its quotes and brackets");
  }
}
