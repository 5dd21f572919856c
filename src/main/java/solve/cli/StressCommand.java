package solve.cli;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.input.FoundPuzzle;
import solve.output.StressReport;
import solve.practice.Dice;
import solve.practice.Format;
import solve.practice.Outcome;
import solve.practice.Schedule;
import solve.practice.Shrinker;
import solve.practice.Solution;
import solve.practice.Stress;
import solve.practice.run.Workspace;
import solve.support.Host;
import solve.support.SolveException;

/** {@code solve stress}. */
final class StressCommand implements Command {
  private static final int PROGRAM_RUNS = 150;
  private static final int FUNCTION_RUNS = 3000;
  private static final Size COMMAND_SIZE = new Size(1000, 1000);
  private static final String SOURCE_ENDINGS =
      "(?is).*\\.(py|java|kt|scala|c|cc|cpp|cxx|h|hpp|cs|[cm]?js|ts|go|rs|rb|php|pl|lua|swift|dart|hs|sh)";

  @Override
  public Usage usage() {
    Usage usage =
        new Usage("stress", "Finds a small puzzle on which your own solution is wrong.")
            .example("solve stress mine.py", "calls its ballGame or solution")
            .example("solve stress maze main.cpp", "a program that reads standard input")
            .example("solve stress marble -- ruby mine.rb", "any other command")
            .footer(
                "The file is run with your rights. The first failure is shrunk, for at most "
                    + Shrinker.MOST_RUNS
                    + " runs or "
                    + Shrinker.MOST_TIME.toSeconds()
                    + " seconds.")
            .word(Games.names(), "0..1", "The puzzle. A judge's function tells it by its name.");
    return PracticeOptions.declare(usage)
        .option(
            "--runs",
            "K",
            "How many puzzles. Default: "
                + FUNCTION_RUNS
                + " for a function, else "
                + PROGRAM_RUNS
                + ".")
        .option(
            "--max-size",
            "ROWSxCOLS",
            "The largest board. Default: the judge's for a file, else " + COMMAND_SIZE + ".")
        .option("--timeout", "SECONDS", "The wall-clock time for each puzzle. Default: 10.")
        .filesOption(
            "--input",
            "FILE",
            "Try only the puzzles of this file, or of this folder's .in files. May be repeated.")
        .fileOption("--save", "FILE", "Write the shrunk input to this file.")
        .flag("--no-shrink", "Report the first failure as it is.")
        .flag("--json", "The report as one JSON object.")
        .file(
            "SOURCE_FILE|COMMAND",
            "0..*",
            "Your solution, in Python, Java, C++, JavaScript, Go or Rust. Or after --, a program and its arguments: it gets a puzzle on standard input and prints the answer.");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Subject subject = Subject.of(arguments);
    Game game = subject.game();
    Format format = PracticeOptions.format(arguments);
    long seed = PracticeOptions.seed(arguments);
    Duration timeout = timeout(arguments);
    OptionalLong runs = arguments.number("--runs", 1, Integer.MAX_VALUE);
    Size largest = largest(subject, arguments);
    List<String> files =
        arguments.texts("--input").stream().map(TestFolder::inputs).flatMap(List::stream).toList();
    Optional<OutputFile> save =
        arguments.text("--save").map(name -> saveFile(name, subject, files));
    List<FoundPuzzle> given = new ArrayList<>();
    if (!files.isEmpty()) {
      Inputs.of(game, arguments, files, console).forEach(given::add);
    }
    StressReport report;
    try (Progress progress = new Progress(console).ticking();
        Workspace workspace = new Workspace()) {
      progress.show("building");
      Solution solution = subject.build(workspace, format, timeout);
      int usualRuns = solution.puzzlesPerProcess() == 1 ? PROGRAM_RUNS : FUNCTION_RUNS;
      Dice dice = new Dice(seed);
      Optional<Dice> shrink = arguments.flag("--no-shrink") ? Optional.empty() : Optional.of(dice);
      Stress stress = new Stress(game.exercise(), solution, timeout, progress::show);
      Outcome outcome;
      if (files.isEmpty()) {
        Schedule schedule =
            new Schedule(game.exercise(), (int) runs.orElse(usualRuns), largest, dice);
        outcome = stress.run(schedule, schedule::isCurated, shrink);
      } else {
        Stream<Puzzle> puzzles = given.stream().map(FoundPuzzle::puzzle);
        outcome =
            stress.run(puzzles.limit(runs.orElse(given.size())).iterator(), run -> true, shrink);
      }
      Optional<FoundPuzzle> last = given.stream().skip(outcome.runs() - 1L).findFirst();
      String repeat = Host.THIS.commandLine(repeat(subject, seed, arguments));
      report =
          new StressReport(
              game.name(),
              seed,
              outcome,
              last,
              game.solver(arguments)::solve,
              solution::call,
              repeat);
    }
    print(report, format, save, arguments.flag("--json"), console);
    return report.outcome().counterexample().isEmpty() ? Main.DONE : Main.WRONG_ANSWER;
  }

  private static Size largest(Subject subject, Arguments arguments) {
    if (arguments.has("--max-size") && arguments.has("--input")) {
      throw arguments.error("--max-size does not go with --input");
    }
    Size usual =
        subject.source().isPresent() ? subject.game().exercise().judgeSize() : COMMAND_SIZE;
    return arguments.size("--max-size").orElse(usual);
  }

  private static OutputFile saveFile(String name, Subject subject, List<String> inputs) {
    try {
      if (new File(name).exists()
          && (name.matches(SOURCE_ENDINGS)
              || new File(name).getCanonicalPath().matches(SOURCE_ENDINGS))) {
        throw new SolveException(
            name + " is a source file; choose another name for --save to write the input to");
      }
    } catch (IOException e) {
      throw InputFile.failure("write", name, e);
    }
    return new OutputFile(name, Stream.concat(subject.words().stream(), inputs.stream()).toList());
  }

  private static Duration timeout(Arguments arguments) {
    String seconds = arguments.text("--timeout").orElse("10");
    long millis =
        seconds.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+")
            ? Math.round(1000 * Double.parseDouble(seconds))
            : 0;
    if (millis == 0) {
      throw arguments.badValue("--timeout", "seconds from 0.001 up, such as 10 or 0.5");
    }
    return Duration.ofMillis(millis);
  }

  private static List<String> repeat(Subject subject, long seed, Arguments arguments) {
    List<String> words = new ArrayList<>(List.of("solve", "stress", subject.game().name()));
    for (String option : List.of("--runs", "--max-size", "--timeout", "--format", "--input")) {
      arguments.texts(option).forEach(value -> words.addAll(List.of(option, value)));
    }
    if (arguments.flag("--no-shrink")) {
      words.add("--no-shrink");
    }
    words.addAll(List.of("--seed", Long.toString(seed)));
    if (subject.source().isEmpty()) {
      words.add("--");
    }
    words.addAll(subject.words());
    return words;
  }

  /** A counter-example that is too large to print is saved, whether or not that was asked for. */
  private static void print(
      StressReport report,
      Format format,
      Optional<OutputFile> save,
      boolean json,
      Console console) {
    if (json) {
      report.printJson(console.out());
    } else {
      report.print(console.out(), format, console.terminal().screen());
    }
    Optional<Puzzle> puzzle =
        report.outcome().counterexample().map(found -> found.failure().puzzle());
    if (puzzle.isPresent()
        && (save.isPresent() || (!json && !StressReport.isSmall(puzzle.get())))) {
      OutputFile file =
          save.orElseGet(
              () -> OutputFile.unused("stress-" + report.game() + "-" + report.seed(), ".txt"));
      file.write(out -> format.write(puzzle.get(), out));
      if (!json) {
        console.out().line("Input saved:  " + Host.THIS.commandLine(List.of(file.name())));
      }
    }
  }
}
