package solve.cli;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.practice.Dice;
import solve.practice.Exercise;
import solve.practice.Format;
import solve.practice.TestSet;

/** {@code solve generate}. */
final class GenerateCommand implements Command {
  @Override
  public Usage usage() {
    List<String> kinds =
        Games.ALL.stream().flatMap(game -> game.exercise().kinds().stream()).distinct().toList();
    return PracticeOptions.declare(
            Games.declare(
                new Usage("generate", "Makes puzzles, the same for the same seed.")
                    .example(
                        "solve generate maze | solve maze --show", "a random 10x10 maze, drawn")
                    .example(
                        "solve generate marble --size 1000x1000 --kind longest --seed 1",
                        "a path over most of the plate")
                    .example("solve generate marble --tests tests", "a judge's test set")))
        .option(
            "--size",
            "ROWSxCOLS",
            "Default: 10x10; with --tests, the largest, by default the judge's.")
        .choice(
            "--kind",
            "KIND",
            kinds,
            Games.ALL.stream()
                    .map(
                        game ->
                            game.name() + ": " + String.join(", ", game.exercise().kinds()) + ". ")
                    .collect(Collectors.joining())
                + "The first is the default.")
        .option("-n --num", "N", "The plates' num. Default: on or near a path's length.")
        .option("--count", "K", "How many puzzles. Default: 1.")
        .fileOption(
            "--tests",
            "DIR",
            "Write a judge's test set into a new or empty folder: 01.in, 01.out, ... It is the same each time, unless --seed varies its random boards.");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Game game = Games.named(arguments);
    Exercise exercise = game.exercise();
    if (arguments.has("--tests")) {
      return writeTests(game, arguments);
    }
    Size size = arguments.size("--size").orElse(new Size(10, 10));
    String kind = exercise.kinds().get(arguments.choice("--kind", exercise.kinds()));
    OptionalLong num = Games.num(game, arguments, 1);
    long count = arguments.number("--count", 1, Long.MAX_VALUE).orElse(1);
    Format format = PracticeOptions.format(arguments);
    long seed = PracticeOptions.seed(arguments);
    if (!arguments.has("--seed")) {
      console.complain("using --seed " + seed);
    }
    Dice dice = new Dice(seed);
    for (long made = 0; made < count; made++) {
      Puzzle puzzle = exercise.generate(kind, size, dice);
      format.write(new Puzzle(puzzle.grid(), num.orElse(puzzle.num())), console.out());
    }
    return Main.DONE;
  }

  private static int writeTests(Game game, Arguments arguments) {
    for (String option : List.of("--kind", "--num", "--count")) {
      if (arguments.has(option)) {
        throw arguments.error("--tests does not go with " + option);
      }
    }
    Size largest = arguments.size("--size").orElse(game.exercise().judgeSize());
    long seed = arguments.has("--seed") ? PracticeOptions.seed(arguments) : 0;
    TestSet tests = game.exercise().tests(largest, seed);
    TestFolder.write(
        arguments.text("--tests").orElseThrow(),
        tests,
        PracticeOptions.format(arguments),
        game.solver(arguments));
    return Main.DONE;
  }
}
