package solve.cli;

import java.util.List;
import java.util.Optional;
import solve.grid.Position;
import solve.output.Screen;
import solve.output.View;

/**
 * The options that say how an answer is shown.
 *
 * @param cell the one to explain
 * @param takesOne the option that allows only one puzzle, or nothing
 */
record ViewOptions(View view, Optional<Position> cell, Optional<ImageFile> image, String takesOne) {
  private enum Colour {
    AUTO,
    ALWAYS,
    NEVER
  }

  static Usage declare(Usage usage, String listHelp) {
    return usage
        .flag("--list", listHelp)
        .flag("--show", "Draw the board in the terminal, above the answer.")
        .option("--explain", "ROW,COL", "Say what happens from one cell. The top left is 0,0.")
        .flag("--json", "One JSON object per puzzle.")
        .fileOption("--image", "FILE", "Also write the picture to FILE.svg or FILE.png.")
        .flag("-H --with-source", "Start each line of an answer with FILE:LINE:.")
        .flag("--ascii", "Keep --show to ASCII, for a terminal that draws arrows too wide.")
        .choice(
            "--color",
            "WHEN",
            Usage.labels(Colour.values()),
            "Colour for --show: auto (default), always or never.");
  }

  static ViewOptions of(
      Arguments arguments, Game.Solver solver, List<String> inputs, Terminal terminal) {
    boolean list = arguments.flag("--list");
    boolean show = arguments.flag("--show");
    boolean json = arguments.flag("--json");
    Optional<Position> cell = arguments.cell("--explain");
    boolean table = !solver.tableOption().isEmpty() && !json && !show;
    if (list && (show || cell.isPresent() || table)) {
      String other =
          show ? "--show" : table ? solver.tableOption() + " without --json" : "--explain";
      throw arguments.error("--list does not go with " + other);
    }
    if (show && json) {
      throw arguments.error("--show does not go with --json");
    }
    boolean withSource = arguments.flag("--with-source") || arguments.flag("--keep-going");
    View view = new View(list, show, json, table, withSource, screen(arguments, terminal.screen()));
    if (arguments.has("--image")) {
      return new ViewOptions(view, cell, Optional.of(ImageFile.of(arguments, inputs)), "--image");
    }
    String takesOne =
        table
            ? solver.tableOption() + " without --json or --show"
            : list && !json ? "--list without --json" : "";
    return new ViewOptions(view, cell, Optional.empty(), takesOne);
  }

  private static Screen screen(Arguments arguments, Screen usual) {
    Colour when = arguments.choice("--color", Colour.values());
    boolean colour = when == Colour.ALWAYS || (when == Colour.AUTO && usual.colour());
    return new Screen(usual.columns(), colour, usual.ascii() || arguments.flag("--ascii"));
  }
}
