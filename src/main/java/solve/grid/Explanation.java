package solve.grid;

/**
 * What happens from one cell, in either game.
 *
 * @param outcome one of the game's own constants, which JSON prints
 * @param summary the outcome in a few words, for a legend
 * @param text the outcome and the path in whole sentences
 */
public record Explanation(Enum<?> outcome, Trail trail, String summary, String text) {}
