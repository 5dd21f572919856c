package solve.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.SolveException;
import solve.input.FoundPuzzle;
import solve.input.text.Dialect;
import solve.output.JsonLines;
import solve.output.Printer;
import solve.output.Report;
import solve.output.picture.ImageFormat;
import solve.output.picture.TerminalDrawing;

/** What the solving commands share: reading puzzles, and showing each as the options ask. */
abstract class View implements Consumer<FoundPuzzle> {
  private enum Colour {
    AUTO,
    ALWAYS,
    NEVER
  }

  private final Console console;
  private final Dialect dialect;
  private final List<String> files;
  private final boolean list;
  private final boolean show;
  private final boolean json;
  private final boolean colour;
  private final Optional<Position> cell;
  private final Optional<OutputFile> image;

  static Usage declare(Usage usage, String listDescription) {
    return usage
        .flag("--list", listDescription)
        .flag("--show", "Draw the board in the terminal, above the answer.")
        .option("--explain", "ROW,COL", "Say what happens from one cell. The top left is 0,0.")
        .flag("--json", "One JSON object per puzzle.")
        .fileOption("--image", "Also write the picture to FILE.svg or FILE.png.")
        .choice(
            "--color",
            "WHEN",
            Usage.labels(Colour.values()),
            "Colour for --show: auto (default), always or never.")
        .flag("--batch", "An empty line ends a grid.")
        .flag("--strict", "Read only rows, bare lists, JSON records and their numbers.")
        .file(
            "FILE",
            "0..*",
            "Rows, or a list pasted from a page or from code. None, or -, is standard input.");
  }

  View(Game game, Arguments arguments, Console console) {
    this.console = console;
    dialect = game.dialect(arguments);
    files =
        arguments.positionals().isEmpty()
            ? List.of(Inputs.STANDARD_INPUT)
            : arguments.positionals();
    list = arguments.flag("--list");
    show = arguments.flag("--show");
    json = arguments.flag("--json");
    Colour when = arguments.choice("--color", Colour.values());
    colour = when == Colour.ALWAYS || (when == Colour.AUTO && console.terminal().showsColour());
    cell = arguments.pair("--explain", ",", 0, "a cell as ROW,COL, counted from 0");
    if (list && (show || cell.isPresent())) {
      throw arguments.error("--list does not go with " + (show ? "--show" : "--explain"));
    }
    if (show && json) {
      throw arguments.error("--show does not go with --json");
    }
    Optional<String> imageName = arguments.text("--image");
    if (imageName.isPresent() && format(imageName.get()).isEmpty()) {
      throw arguments.badValue("--image", "a file name that ends in .svg or .png");
    }
    image =
        imageName.isEmpty()
            ? Optional.empty()
            : Optional.of(new OutputFile(imageName.get(), files));
  }

  private static Optional<ImageFormat> format(String file) {
    for (ImageFormat format : ImageFormat.values()) {
      if (file.toUpperCase(Locale.ROOT).endsWith("." + format.name())) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  abstract Report solve(FoundPuzzle puzzle);

  final int run() {
    if (image.isPresent() || (list && !json)) {
      accept(
          Inputs.readPuzzle(
              files, dialect, console, image.isPresent() ? "--image" : "--list without --json"));
    } else {
      Inputs.readPuzzles(files, dialect, console, this);
    }
    return Main.DONE;
  }

  @Override
  public final void accept(FoundPuzzle puzzle) {
    Printer out = console.out();
    Report report = solve(puzzle);
    Optional<Explanation> explained = explain(puzzle, report);
    if (image.isPresent()) {
      ImageFormat format = format(image.get().name()).orElseThrow();
      image.get().write(file -> format.write(report.scene(explained), file));
    }
    if (show) {
      TerminalDrawing.draw(report.scene(explained), out, colour, console.terminal().columns());
    }
    if (json) {
      JsonLines.write(out, puzzle, report, list, explained);
    } else if (list) {
      report.list(out);
    } else if (explained.isPresent()) {
      out.line(explained.get().text());
    } else {
      report.answer(out);
    }
  }

  private Optional<Explanation> explain(FoundPuzzle puzzle, Report report) {
    if (cell.isEmpty()) {
      return Optional.empty();
    }
    Grid grid = puzzle.puzzle().grid();
    if (!grid.contains(cell.get())) {
      throw new SolveException(
          puzzle.source()
              + ":"
              + puzzle.line()
              + ":1: --explain "
              + cell.get()
              + " is off this "
              + grid.alphabet().board()
              + "; its cells run from 0,0 to "
              + new Position(grid.rows() - 1, grid.cols() - 1));
    }
    return Optional.of(report.explain(cell.get()));
  }
}
