package solve.input;

import solve.grid.Grid;

/**
 * A puzzle as it was read.
 *
 * @param num a plate's step limit; 0 for a maze
 * @param line where the grid starts in its source
 */
public record Puzzle(Grid grid, long num, String source, long line) {}
