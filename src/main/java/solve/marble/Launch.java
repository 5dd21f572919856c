package solve.marble;

import solve.grid.Position;

/** A launch point whose marble scores, in {@code hole} after {@code steps} steps. */
public record Launch(Position at, long steps, Position hole) {}
