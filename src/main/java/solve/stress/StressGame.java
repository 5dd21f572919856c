package solve.stress;

import java.util.function.Function;
import solve.generate.Generator;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.output.Printer;
import solve.output.Report;

/**
 * All that {@code stress} needs to know of one game.
 *
 * @param solver gives the right answer
 */
public record StressGame(
    String name, Generator generator, Judge judge, Function<Puzzle, Report> solver) {
  String answer(Puzzle puzzle) {
    return Printer.text(solver.apply(puzzle)::answer).strip();
  }
}
