package solve.cli;

import solve.generate.Generator;
import solve.grid.Alphabet;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.output.Report;

/**
 * All that the commands know of one kind of puzzle. To add a game, implement this interface and
 * list the class in {@link Games}.
 */
interface Game {
  /** Solves puzzles as the game's own options ask. */
  interface Solver {
    Report solve(Puzzle puzzle);

    /** The option that asked for a table of the board, such as --distances, or the empty string. */
    default String tableOption() {
      return "";
    }
  }

  /** The game's cells, its name, and its word for a board. */
  Alphabet alphabet();

  /** Whether a puzzle has a step limit besides its grid. */
  boolean takesNum();

  /** Adds the game's help and options to its command, and returns a solver that obeys them. */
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
