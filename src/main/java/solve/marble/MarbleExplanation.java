package solve.marble;

import solve.grid.Trail;

/** What becomes of a marble put on a cell: its path, and a sentence or two about it. */
public record MarbleExplanation(MarbleOutcome outcome, Trail trail, String text) {}
