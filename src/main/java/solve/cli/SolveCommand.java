package solve.cli;

import java.util.Optional;
import java.util.function.Consumer;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.input.FoundPuzzle;
import solve.output.Report;

/** {@code solve marble}, {@code solve maze}: reads each puzzle, solves it and shows it. */
record SolveCommand(Game game) implements Command {

  @Override
  public Usage usage() {
    return Inputs.declare(ViewOptions.declare(game.usage(), game.listHelp()));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Inputs inputs = Inputs.of(game, arguments, arguments.positionals(), console);
    Game.Solver solver = game.solver(arguments);
    ViewOptions options = ViewOptions.of(arguments, solver, inputs.files(), console.terminal());
    Consumer<FoundPuzzle> answer =
        new Consumer<>() {
          @Override
          public void accept(FoundPuzzle found) {
            Report report = solver.solve(found.puzzle());
            Optional<Explanation> explained = explain(found, report, options.cell());
            if (options.image().isPresent()) {
              options.image().get().write(report.scene(explained));
            }
            options.view().print(found, report, explained, console.out());
          }
        };
    return options.takesOne().isEmpty()
        ? inputs.forEach(answer)
        : inputs.forOnly(options.takesOne(), answer);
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
