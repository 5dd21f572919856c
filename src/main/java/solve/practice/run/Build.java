package solve.practice.run;

import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.practice.Note;

/** A solution that is ready to be started. */
public interface Build {
  /** In place of a number of megabytes: the stack that the language gives. */
  int DEFAULT_STACK = 0;

  /** The command, with room for a stack of this many megabytes where that is ours to give. */
  ProcessBuilder command(int stackMegabytes);

  /** Whether {@link #command} gives more stack than the language does. */
  default boolean raisesStack() {
    return false;
  }

  /** Puts the name of the user's file in place of that of our copy. */
  default String restoreNames(String output) {
    return output;
  }

  /** A slower build that stops at a bad memory access, and names the line of a crash. */
  default Optional<Build> sanitized() {
    return Optional.empty();
  }

  /** Whether a name that is undefined here would be defined on a judge, or in the file as saved. */
  default boolean lacks(String name) {
    return false;
  }

  default List<Note> notes() {
    return List.of();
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
