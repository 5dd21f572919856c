package solve.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import solve.grid.Alphabet;
import solve.input.ReadOptions;

/** The list of the games, and the options that depend on which one is meant. */
final class Games {
  static final List<Game> ALL = List.of(new MarbleGame(), new MazeGame());

  private Games() {}

  static List<String> names() {
    List<String> names = new ArrayList<>();
    for (Game game : ALL) {
      names.add(game.name());
    }
    return names;
  }

  /** Declares the first parameter of a command that serves every game. */
  static Usage declare(Usage usage) {
    return usage.word(names(), "1", "The puzzle.");
  }

  /** The game that a command's first parameter names. */
  static Game named(Arguments arguments) {
    String name = arguments.positionals().get(0);
    if (!names().contains(name)) {
      throw arguments.error(
          "the puzzle must be " + String.join(" or ", names()) + ", not '" + name + "'");
    }
    return ALL.get(names().indexOf(name));
  }

  /** The value of {@code --num}. */
  static OptionalLong num(Game game, Arguments arguments, long least) {
    if (arguments.has("--num") && !game.takesNum()) {
      List<String> with = ALL.stream().filter(Game::takesNum).map(Game::name).toList();
      throw arguments.error("--num is for " + String.join(" and ", with) + " only");
    }
    return arguments.number("--num", least, Long.MAX_VALUE);
  }

  static ReadOptions readOptions(Game game, Arguments arguments) {
    List<Alphabet> others = new ArrayList<>();
    for (Game other : ALL) {
      if (!other.name().equals(game.name())) {
        others.add(other.alphabet());
      }
    }
    ReadOptions.Num use =
        arguments.has("--explain") ? ReadOptions.Num.OPTIONAL : ReadOptions.Num.REQUIRED;
    return new ReadOptions(
        game.alphabet(),
        others,
        game.takesNum() ? use : ReadOptions.Num.NONE,
        num(game, arguments, 0),
        arguments.flag("--batch"),
        arguments.flag("--strict"));
  }
}
