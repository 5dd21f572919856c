package solve.cli;

import java.util.Iterator;
import java.util.Locale;
import java.util.OptionalLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solve.generate.Generator;
import solve.generate.SeededRandom;
import solve.generate.TestSet;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.support.SolveException;

/** {@code solve generate}. */
@Command(
    name = "generate",
    header = {
      "Makes puzzles, the same for the same seed.",
      "",
      "Examples:",
      "  solve generate maze --size 5x8        a random maze",
      "  solve generate marble --kind longest  a path over most of the plate",
      "  solve generate marble --tests tests   a judge's test set",
      ""
    })
final class GenerateCommand implements Subcommand {
  /** The kinds of every game, for help and completion. */
  static final class Kinds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Games.ALL.stream()
          .flatMap(game -> game.generator().kinds().stream())
          .distinct()
          .iterator();
    }
  }

  private final Console console;

  @Parameters(
      index = "0",
      paramLabel = Games.LABEL,
      converter = Games.class,
      completionCandidates = Games.class,
      description = "The puzzle.")
  Game game;

  @Option(
      names = "--size",
      paramLabel = "ROWSxCOLS",
      converter = Converters.BoardSize.class,
      description = "Default: 10x10; with --tests, the largest, by default the judge's.")
  Size size;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      completionCandidates = Kinds.class,
      description =
          "random (default); for marble also sparse, dense or longest; for maze also open, loops or snake.")
  String kind;

  @Option(
      names = {"-n", "--num"},
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "The plates' num. Default: on or near a path's length.")
  Long num;

  @Option(
      names = "--count",
      paramLabel = "K",
      converter = Converters.Positive.class,
      description = "How many puzzles. Default: 1.")
  Long count;

  @Option(
      names = "--tests",
      paramLabel = "DIR",
      description =
          "Write a judge's test set into a new or empty folder: 01.in, 01.out, ... It is the same each time, unless --seed varies its random boards.")
  String tests;

  @Mixin SeedOption seed;
  @Mixin FormatOption format;

  GenerateCommand(Console console) {
    this.console = console;
  }

  @Override
  public int run() {
    Generator generator = game.generator();
    if (tests == null) {
      printPuzzles(generator);
    } else if (kind != null || num != null || count != null) {
      throw new SolveException("--tests does not go with --kind, --num or --count");
    } else {
      TestSet set =
          generator.tests(
              size == null ? generator.judgeSize() : size, seed.given == null ? 0 : seed.given);
      TestFolder.write(tests, set, format.value, game);
    }
    return Main.DONE;
  }

  private void printPuzzles(Generator generator) {
    String chosenKind = kind == null ? generator.kinds().get(0) : kind.toLowerCase(Locale.ROOT);
    if (!generator.kinds().contains(chosenKind)) {
      throw new SolveException(
          "--kind takes one of " + String.join(", ", generator.kinds()) + ", not '" + kind + "'");
    }
    OptionalLong givenNum = Games.num(game, num);
    long chosenSeed = seed.givenOrChosen();
    if (seed.given == null) {
      console.complain("using --seed " + chosenSeed);
    }
    SeededRandom random = new SeededRandom(chosenSeed);
    for (long left = count == null ? 1 : count; left > 0; left--) {
      Puzzle puzzle =
          generator.generate(chosenKind, size == null ? new Size(10, 10) : size, random);
      format.value.write(new Puzzle(puzzle.grid(), givenNum.orElse(puzzle.num())), console.out());
    }
  }
}
