package solve.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import solve.grid.Alphabet;
import solve.input.Dialect;
import solve.marble.MarbleRules;
import solve.maze.MazeRules;

/** The puzzles. */
enum Game {
  MARBLE,
  MAZE;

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
        alphabet(), others, takesNum(), num(arguments, 0), arguments.flag("--batch"));
  }
}
