package solve.cli;

import solve.grid.Alphabet;
import solve.grid.Puzzle;
import solve.output.Report;
import solve.practice.Exercise;

/**
 * All that the commands know of one kind of puzzle. A new one is an implementation of this, the
 * files that it names, and a line in {@link Games}.
 */
interface Game {
  /** Solves puzzles as the game's own options ask. */
  interface Solver {
    Report solve(Puzzle puzzle);

    /** The option by which the game's own table is asked for, or nothing if it is not. */
    default String tableOption() {
      return "";
    }
  }

  /** Its cells, with its name and its word for a board. */
  Alphabet alphabet();

  /** Whether a puzzle has a step limit besides its grid. */
  boolean takesNum();

  /** The help of its command, with the options that are its own. */
  Usage usage();

  /** What {@code --list} prints. */
  String listHelp();

  /** Options that the command does not have keep their defaults. */
  Solver solver(Arguments arguments);

  /** What {@code generate}, {@code check} and {@code stress} need. */
  Exercise exercise();

  default String name() {
    return alphabet().game();
  }
}
