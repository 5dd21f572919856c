package solve.cli;

import solve.generate.Generator;
import solve.grid.Alphabet;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.output.Report;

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

  /** Gives its command its help and its own options, which the solver then follows. */
  Solver declare(CommandBuilder command);

  /** What {@code --list} prints. */
  String listHelp();

  /** Solves a puzzle with no options. */
  Report solve(Puzzle puzzle);

  Generator generator();

  Judge judge();

  default String name() {
    return alphabet().game();
  }
}
