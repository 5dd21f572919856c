package solve.cli;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Size;
import solve.practice.Format;

/** The options that {@code generate} and {@code stress} share. */
final class PracticeOptions {
  /** A chosen seed is short enough to type again. */
  private static final int CHOSEN_SEEDS = 1_000_000_000;

  private PracticeOptions() {}

  static Usage declare(Usage usage) {
    return Game.declare(usage)
        .option("--seed", "S", "The same seed gives the same puzzles. Default: chosen and printed.")
        .choice(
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

  static Size size(Arguments arguments, String option, Size fallback) {
    String wanted =
        "ROWSxCOLS, from 1x1 to the limit of "
            + Grid.MAX_SIDE
            + " a side and "
            + Grid.MAX_CELLS
            + " cells";
    Optional<Position> size = arguments.pair(option, "[xX×]", 1, wanted);
    if (size.isPresent() && !Grid.fits(size.get().row(), size.get().col())) {
      throw arguments.badValue(option, wanted);
    }
    return size.map(pair -> new Size(pair.row(), pair.col())).orElse(fallback);
  }
}
