package solve.practice.run;

import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;

/** A solution that is ready to be started. */
public interface Build {
  /** The command, with room for a stack of this many megabytes where that is ours to give. */
  ProcessBuilder command(int stackMegabytes);

  /** Puts the name of the user's file in place of that of our copy. */
  default String restoreNames(String output) {
    return output;
  }

  /** A slower build that names the line of a crash, where this one cannot. */
  default Optional<Build> watched() {
    return Optional.empty();
  }

  /**
   * Room for a frame of a kilobyte on each cell. It grows with the board, so that a recursion
   * without end fails at once on a small one.
   */
  static int stackFor(List<Puzzle> puzzles) {
    long cells = puzzles.stream().mapToLong(puzzle -> puzzle.size().cells()).max().orElse(0);
    return (int) Math.min(1024, 32 + cells / 1024);
  }
}
