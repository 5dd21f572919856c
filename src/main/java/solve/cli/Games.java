package solve.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import solve.grid.Alphabet;
import solve.input.model.ReadOptions;
import solve.support.SolveException;

/** The list of the games. picocli also uses this class to complete and convert a game's name. */
final class Games implements ITypeConverter<Game>, Iterable<String> {
  static final List<Game> ALL = List.of(new MarbleGame(), new MazeGame());

  /** How a command's help names its first parameter. */
  static final String LABEL = "marble|maze";

  /** The game of a name, or null. */
  static Game named(String name) {
    for (Game game : ALL) {
      if (game.name().equals(name)) {
        return game;
      }
    }
    return null;
  }

  @Override
  public Game convert(String name) {
    if (named(name) == null) {
      throw new TypeConversionException(
          "the puzzle must be " + String.join(" or ", this) + ", not '" + name + "'");
    }
    return named(name);
  }

  @Override
  public Iterator<String> iterator() {
    return ALL.stream().map(Game::name).iterator();
  }

  /** Checks that the game takes {@code --num}. {@code num} is null if the option was not given. */
  static OptionalLong num(Game game, Long num) {
    if (num != null && !game.takesNum()) {
      throw new SolveException("--num does not go with " + game.name());
    }
    return num == null ? OptionalLong.empty() : OptionalLong.of(num);
  }

  /** How to read a game's puzzles; {@code optionalNum} lets a plate go without one. */
  static ReadOptions readOptions(
      Game game, Long num, boolean optionalNum, boolean batch, boolean strict) {
    List<Alphabet> others = new ArrayList<>();
    for (Game other : ALL) {
      if (!other.name().equals(game.name())) {
        others.add(other.alphabet());
      }
    }
    ReadOptions.Num use = optionalNum ? ReadOptions.Num.OPTIONAL : ReadOptions.Num.REQUIRED;
    return new ReadOptions(
        game.alphabet(),
        others,
        game.takesNum() ? use : ReadOptions.Num.NONE,
        num(game, num),
        batch,
        strict);
  }
}
