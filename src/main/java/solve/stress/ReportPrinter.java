package solve.stress;

import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.output.OutputFile;
import solve.output.Printer;
import solve.output.Screen;

/**
 * Prints the report on a solution that is tested alone, and saves its counter-example.
 *
 * @param target the words that name the solution in a command that repeats the run
 * @param reports where a large counter-example is saved anyway
 */
public record ReportPrinter(
    StressOptions options,
    List<String> target,
    Printer out,
    Screen screen,
    Optional<ReportFolder> reports)
    implements ResultWriter {
  @Override
  public void write(Outcome outcome) {
    if (!(outcome instanceof Outcome.Tested tested)) {
      return;
    }
    StressResult result = tested.result();
    if (!options.json()) {
      String repeat = options.repeat(Optional.of(result.game()), target);
      new StressReport(result, options.format(), screen).lines(repeat).forEach(out::line);
    }
    Optional<String> saved = result.failure().flatMap(failure -> save(result, failure.puzzle()));
    if (saved.isPresent() && !options.json()) {
      out.line(StressReport.savedLine(saved.get()));
    }
  }

  /** Saves a puzzle under --save, or else if no output has it. Returns where it is. */
  private Optional<String> save(StressResult result, Puzzle puzzle) {
    if (options.save().isPresent()) {
      return Optional.of(write(puzzle, options.save().get()));
    }
    if (options.json() || StressResult.isPrintable(puzzle)) {
      return Optional.empty();
    }
    if (reports.isPresent()) {
      return Optional.of(reports.get().inputPath(result.file()).toString());
    }
    return Optional.of(
        write(
            puzzle,
            OutputFile.unused("stress-" + result.game().name() + "-" + options.seed(), ".txt")));
  }

  private String write(Puzzle puzzle, OutputFile file) {
    file.write(stream -> options.format().write(puzzle, stream));
    return file.name();
  }
}
