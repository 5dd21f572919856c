package solve.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import solve.cli.CommandBuilder.Option;
import solve.grid.Position;
import solve.output.Screen;
import solve.output.View;
import solve.support.Wording;

/** The options that say how an answer is shown. */
final class ViewOptions {
  private enum Colour {
    AUTO,
    ALWAYS,
    NEVER;

    @Override
    public String toString() {
      return Wording.label(this);
    }
  }

  final Option<Position> cell;
  final Option<String> image;
  private final CommandSpec spec;
  private final Game.Solver solver;
  private final Option<Boolean> list;
  private final Option<Boolean> show;
  private final Option<Boolean> json;
  private final Option<Boolean> withSource;
  private final Option<Boolean> ascii;
  private final Option<Colour> colour;

  ViewOptions(CommandBuilder command, Game game, Game.Solver solver) {
    this.solver = solver;
    spec = command.spec();
    list = command.flag(game.listHelp(), "--list");
    show = command.flag("Draw the board in the terminal, above the answer.", "--show");
    cell =
        command.option(
            new Converters.Cell(),
            "ROW,COL",
            "Say what happens from one cell. The top left is 0,0. With --list, print its path: STEP ROW COL SYMBOL MOVE.",
            "--explain");
    json = command.flag("One JSON object per puzzle.", "--json");
    image =
        command.option(
            String.class, "FILE", "Also write the picture to FILE.svg or FILE.png.", "--image");
    withSource =
        command.flag(
            "Start each line of an answer with FILE:LINE:. Implied by -k.", "-H", "--with-source");
    ascii =
        command.flag("Keep --show to ASCII, for a terminal that draws arrows too wide.", "--ascii");
    colour =
        command.option(
            Colour.class, "WHEN", "Colour for --show: auto (default), always or never.", "--color");
  }

  private boolean isTable() {
    return !solver.tableOption().isEmpty() && !json.isOn() && !show.isOn();
  }

  View view(Screen usual, boolean keepGoing) {
    if (list.isOn() && (show.isOn() || isTable())) {
      String other = show.isOn() ? "--show" : solver.tableOption() + " without --json";
      throw new ParameterException(spec.commandLine(), "--list does not go with " + other);
    }
    if (show.isOn() && json.isOn()) {
      throw new ParameterException(spec.commandLine(), "--show does not go with --json");
    }
    boolean coloured =
        colour.value() == Colour.ALWAYS || (colour.value() != Colour.NEVER && usual.colour());
    Screen screen = new Screen(usual.columns(), coloured, usual.ascii() || ascii.isOn());
    return new View(
        list.isOn(), show.isOn(), json.isOn(), isTable(), withSource.isOn() || keepGoing, screen);
  }

  /** The option that allows only one puzzle in this view, or the empty string. */
  String takesOne(View view) {
    if (image.value() != null) {
      return "--image";
    }
    if (isTable()) {
      return solver.tableOption() + " without --json or --show";
    }
    if (view.list() && !view.json() && !view.withSource()) {
      return "--list without --json or -H";
    }
    return "";
  }
}
