package solve.maze;

import solve.grid.Trail;

/** What becomes of a player on a cell: a path, and a sentence or two about it. */
public record MazeExplanation(MazeOutcome outcome, Trail trail, String text) {}
