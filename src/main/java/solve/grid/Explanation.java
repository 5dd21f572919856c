package solve.grid;

/**
 * What happens from one cell.
 *
 * @param outcome one of the puzzle's outcomes
 * @param trail the path that shows it
 * @param text a sentence or two, on one line
 */
public record Explanation(Enum<?> outcome, Trail trail, String text) {}
