package solve.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.practice.Dice;
import solve.practice.Exercise;
import solve.practice.Format;

/** {@code solve generate}. */
final class GenerateCommand implements Command {
  @Override
  public Usage usage() {
    List<String> kinds =
        Stream.of(Game.values())
            .flatMap(game -> game.exercise().kinds().stream())
            .distinct()
            .toList();
    return PracticeOptions.declare(
            new Usage("generate", "Makes puzzles, the same for the same seed.")
                .example("solve generate maze | solve maze --show", "a random 10x10 maze, drawn")
                .example(
                    "solve generate marble --size 1000x1000 --kind longest --seed 1",
                    "a path over most of the plate"))
        .option("--size", "ROWSxCOLS", "Default: 10x10.")
        .choice(
            "--kind",
            "KIND",
            kinds,
            "Plates: random (default), sparse, dense, longest. Mazes: random (default), open, loops, snake.")
        .option("-n --num", "N", "The plates' num. Default: on or near a path's length.")
        .option("--count", "K", "How many puzzles. Default: 1.");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Game game = Game.named(arguments);
    Exercise exercise = game.exercise();
    Size size = PracticeOptions.size(arguments, "--size", new Size(10, 10));
    String kind = exercise.kinds().get(arguments.choice("--kind", exercise.kinds()));
    OptionalLong num = game.num(arguments, 1);
    long count = arguments.number("--count", 1, Long.MAX_VALUE).orElse(1);
    Format format = PracticeOptions.format(arguments);
    long seed = PracticeOptions.seed(arguments);
    if (!arguments.has("--seed")) {
      console.complain("using --seed " + seed);
    }
    Dice dice = new Dice(seed);
    try {
      for (long made = 0; made < count; made++) {
        Puzzle puzzle = exercise.generate(kind, size, dice);
        format.write(exercise, new Puzzle(puzzle.grid(), num.orElse(puzzle.num())), console.out());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Main.DONE;
  }
}
