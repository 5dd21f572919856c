package solve.output;

import solve.grid.Trail;

/** What happens from one cell, in either game. */
public record Explanation(Enum<?> outcome, Trail trail, String text) {}
