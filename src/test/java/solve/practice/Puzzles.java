package solve.practice;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import solve.Boards;
import solve.grid.Puzzle;
import solve.marble.MarbleRules;
import solve.maze.MazeRules;

/** Puzzles to and from text, with spaces between the rows. */
final class Puzzles {
  private Puzzles() {}

  static Puzzle maze(String rows) {
    return new Puzzle(Boards.grid(MazeRules.ALPHABET, List.of(rows.split(" ", -1))));
  }

  /** All floor, but for an exit in the corner. */
  static Puzzle openMaze(int rows, int cols) {
    return maze("O" + String.join(" ", Collections.nCopies(rows, ".".repeat(cols))).substring(1));
  }

  static Puzzle plate(String rows, long num) {
    return new Puzzle(Boards.grid(MarbleRules.ALPHABET, List.of(rows.split(" ", -1))), num);
  }

  static String text(Puzzle puzzle) {
    String rows = String.join(" ", Boards.rows(puzzle.grid()));
    return puzzle.hasNum() ? rows + " num " + puzzle.num() : rows;
  }

  static Exercise exerciseOf(Puzzle puzzle) {
    return puzzle.hasNum() ? MarbleExercise.INSTANCE : MazeExercise.INSTANCE;
  }

  static List<Puzzle> all(TestSet set) {
    return IntStream.range(0, set.size()).mapToObj(set::get).toList();
  }
}
