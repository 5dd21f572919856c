package solve.cli;

import picocli.CommandLine.Option;
import solve.output.Format;

/** The option that {@code convert}, {@code generate} and {@code stress} share. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "rows (default): ROWS COLS [NUM], then the rows. literal: NUM, or ROWS and COLS, then a JSON list, a line each.")
  Format value = Format.ROWS;
}
