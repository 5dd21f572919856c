package solve.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import solve.grid.Alphabet;
import solve.grid.Grid;
import solve.input.text.Dialect;
import solve.marble.MarbleRules;
import solve.marble.MarbleSolver;
import solve.maze.MazeRules;
import solve.output.MarbleReport;
import solve.output.MazeReport;
import solve.output.Report;
import solve.practice.Exercise;
import solve.practice.MarbleExercise;
import solve.practice.MazeExercise;

/** The puzzles. */
enum Game {
  MARBLE,
  MAZE;

  /** Declares the first parameter of a command that serves every puzzle. */
  static Usage declare(Usage usage) {
    return usage.word(Usage.labels(values()), "The puzzle.");
  }

  static Game named(Arguments arguments) {
    String name = arguments.positionals().get(0);
    int index = Usage.labels(values()).indexOf(name);
    if (index < 0) {
      throw arguments.error("the puzzle must be marble or maze, not '" + name + "'");
    }
    return values()[index];
  }

  Exercise exercise() {
    return this == MARBLE ? new MarbleExercise() : new MazeExercise();
  }

  Report report(Grid grid, long num) {
    return this == MARBLE ? new MarbleReport(grid, num, MarbleSolver.AUTO) : new MazeReport(grid);
  }

  Alphabet alphabet() {
    return this == MARBLE ? MarbleRules.ALPHABET : MazeRules.ALPHABET;
  }

  boolean takesNum() {
    return this == MARBLE;
  }

  /** The value of {@code --num}, which only a plate has. */
  OptionalLong num(Arguments arguments, long least) {
    if (arguments.has("--num") && !takesNum()) {
      throw arguments.error("--num is for marble only");
    }
    return arguments.number("--num", least, Long.MAX_VALUE);
  }

  Dialect dialect(Arguments arguments) {
    List<Alphabet> others = new ArrayList<>();
    for (Game game : values()) {
      if (game != this) {
        others.add(game.alphabet());
      }
    }
    return new Dialect(
        alphabet(),
        others,
        takesNum(),
        num(arguments, 0),
        arguments.flag("--batch"),
        arguments.flag("--strict"));
  }
}
