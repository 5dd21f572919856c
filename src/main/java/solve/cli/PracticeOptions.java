package solve.cli;

import java.util.concurrent.ThreadLocalRandom;
import solve.practice.Format;

/** The options that {@code convert}, {@code generate} and {@code stress} share. */
final class PracticeOptions {
  /** A chosen seed is short enough to type again. */
  private static final int CHOSEN_SEEDS = 1_000_000_000;

  private PracticeOptions() {}

  static Usage declare(Usage usage) {
    return declareFormat(
        usage.option(
            "--seed", "S", "The same seed gives the same puzzles. Default: chosen and printed."));
  }

  static Usage declareFormat(Usage usage) {
    return usage.choice(
        "--format",
        "FORMAT",
        Usage.labels(Format.values()),
        "rows (default): ROWS COLS [NUM], then the rows. literal: NUM, or ROWS and COLS, then a JSON list, a line each.");
  }

  static long seed(Arguments arguments) {
    return arguments
        .number("--seed", Long.MIN_VALUE, Long.MAX_VALUE)
        .orElse(ThreadLocalRandom.current().nextInt(CHOSEN_SEEDS));
  }

  static Format format(Arguments arguments) {
    return arguments.choice("--format", Format.values());
  }
}
