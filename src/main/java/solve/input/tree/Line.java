package solve.input.tree;

/**
 * A line that is neither empty nor part of a run of rows.
 *
 * @param text as it was typed; nothing if the line has a string within brackets
 * @param hasTokens false for a line that is only a comment or a fence
 */
public record Line(long number, String text, boolean hasTokens) {}
