package solve.cli;

import solve.practice.Format;

/** {@code solve convert}. */
final class ConvertCommand implements Command {
  @Override
  public Usage usage() {
    Usage usage =
        new Usage("convert", "Prints each puzzle exactly as it was read, as rows or as a list.")
            .example("solve convert marble page.md", "the examples of a page, as rows")
            .example("solve convert maze --format literal maze.txt", "for a judge's test-case box");
    return Inputs.declare(
        PracticeOptions.declareFormat(Games.declare(usage))
            .option("-n --num", "N", "The plates' num. Overrides the input's."));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Format format = PracticeOptions.format(arguments);
    return Inputs.of(Games.named(arguments), arguments, arguments.positionalsFrom(1), console)
        .forEach(found -> format.write(found.puzzle(), console.out()));
  }
}
