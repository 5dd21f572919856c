package solve.cli;

import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.input.FoundPuzzle;
import solve.output.Report;
import solve.output.View;

/** {@code solve marble}, {@code solve maze}: reads each puzzle, solves it and shows it. */
final class SolveCommand implements Subcommand {
  private final Game game;
  private final Console console;
  private final CommandSpec spec;
  private final Game.Solver solver;
  private final ViewOptions views;
  private final InputOptions input;

  SolveCommand(Game game, Console console) {
    this.game = game;
    this.console = console;
    CommandBuilder command = new CommandBuilder(CommandSpec.wrapWithoutInspection(this));
    command.spec().name(game.name()).interpolateVariables(false);
    input = new InputOptions(command, game.takesNum(), 0);
    solver = game.declare(command);
    views = new ViewOptions(command, game, solver);
    spec = command.withHelp();
  }

  CommandSpec spec() {
    return spec;
  }

  @Override
  public int run() {
    Optional<Position> cell = Optional.ofNullable(views.cell.value());
    Inputs inputs = input.inputs(game, cell.isPresent(), console);
    View view = views.view(console.terminal().screen(), inputs.keepGoing());
    ImageFile image =
        views.image.value() == null ? null : ImageFile.of(views.image.value(), inputs.files());
    Consumer<FoundPuzzle> answer =
        new Consumer<>() {
          @Override
          public void accept(FoundPuzzle found) {
            Report report = solver.solve(found.puzzle());
            Optional<Explanation> explained = explain(found, report, cell);
            if (image != null) {
              image.write(report.scene(explained));
            }
            view.print(found, report, explained, console.out());
          }
        };
    String takesOne = views.takesOne(view);
    return takesOne.isEmpty() ? inputs.forEach(answer) : inputs.forOnly(takesOne, answer);
  }

  private static Optional<Explanation> explain(
      FoundPuzzle found, Report report, Optional<Position> cell) {
    Grid grid = found.puzzle().grid();
    if (cell.isPresent() && !grid.contains(cell.get())) {
      throw found.error(
          "--explain "
              + cell.get()
              + " is off this "
              + grid.alphabet().board()
              + "; its cells run from 0,0 to "
              + new Position(grid.rows() - 1, grid.cols() - 1));
    }
    return cell.isEmpty() ? Optional.empty() : Optional.of(report.explain(cell.get()));
  }
}
