package solve.judge;

/**
 * One thing that is wrong with an answer.
 *
 * @param cause the same for all puzzles on which it is wrong in this way
 * @param text a line for the user
 */
public record Reason(String cause, String text) {}
