package solve.cli;

import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** The option that {@code generate} and {@code stress} share. */
final class SeedOption {
  /** A chosen seed is short enough to type again. */
  private static final int CHOSEN_SEEDS = 1_000_000_000;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed gives the same puzzles. Default: chosen and printed.")
  Long given;

  long givenOrChosen() {
    return given == null ? ThreadLocalRandom.current().nextInt(CHOSEN_SEEDS) : given;
  }
}
