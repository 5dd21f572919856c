package solve.maze;

import solve.grid.CellSet;
import solve.grid.Grid;

/** The trapped cells of a maze. */
public record MazeAnswer(Grid maze, CellSet trapped) {
  /** Works out why each cell is trapped, which the count alone does not need. */
  public Causes causes() {
    return new Causes(maze, trapped);
  }
}
