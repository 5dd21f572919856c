package solve.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.grid.Wording;
import solve.practice.Dice;
import solve.practice.Exercise;
import solve.practice.Failure;
import solve.practice.Format;
import solve.practice.Program;
import solve.practice.Schedule;
import solve.practice.Shrinker;
import solve.practice.Solution;

/** {@code solve stress}. */
final class StressCommand implements Command {
  private static final int DEFAULT_RUNS = 150;
  private static final Size JUDGE_SIZE = new Size(1000, 1000);

  @Override
  public Usage usage() {
    return PracticeOptions.declare(
            new Usage("stress", "Finds a small puzzle on which your own solution is wrong.")
                .example("solve stress maze -- python3 my.py", "150 mazes, tiny to 1000x1000")
                .example(
                    "solve stress marble --format literal --save bad.txt -- ./mine",
                    "keep the counter-example")
                .footer(
                    "The first failure is shrunk, for at most "
                        + Shrinker.MOST_RUNS
                        + " runs or "
                        + Shrinker.MOST_TIME.toSeconds()
                        + " seconds."))
        .option("--runs", "K", "How many puzzles. Default: " + DEFAULT_RUNS + ".")
        .option("--max-size", "ROWSxCOLS", "The largest board. Default: " + JUDGE_SIZE + ".")
        .option("--timeout", "SECONDS", "The time for each puzzle. Default: 10.")
        .fileOption("--save", "Write the shrunk input to this file.")
        .file(
            "COMMAND",
            "1..*",
            "After --, your program and its arguments. It gets a puzzle on standard input and prints the answer.");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Game game = Game.named(arguments);
    Exercise exercise = game.exercise();
    List<String> command = arguments.positionals().subList(1, arguments.positionals().size());
    int runs = (int) arguments.number("--runs", 1, Integer.MAX_VALUE).orElse(DEFAULT_RUNS);
    Size largest = PracticeOptions.size(arguments, "--max-size", JUDGE_SIZE);
    Format format = PracticeOptions.format(arguments);
    long seed = PracticeOptions.seed(arguments);
    Optional<OutputFile> save = arguments.text("--save").map(name -> new OutputFile(name, command));
    Dice dice = new Dice(seed);
    Schedule schedule = new Schedule(exercise, runs, largest, dice);
    try (Program program = new Program(process(command), exercise, format, timeout(arguments))) {
      for (int run = 1; run <= runs; run++) {
        Puzzle puzzle = schedule.puzzle(run - 1);
        Optional<Failure> found =
            watched(program, console, "run " + run + " of " + runs).attempt(puzzle);
        if (found.isPresent()) {
          Shrinker shrinker =
              new Shrinker(exercise, watched(program, console, "failed; shrinking"), found.get());
          Failure failure = shrinker.shrink(dice);
          console.progress("");
          StressReport report = new StressReport(game, format, failure, console);
          report.printHeading(run, puzzle.size(), shrinker);
          report.print(save, seed, repeat(arguments, seed, command));
          return Main.WRONG_ANSWER;
        }
      }
    } finally {
      console.progress("");
    }
    console
        .out()
        .line("passed: " + Wording.count(runs, "run") + " up to " + largest + ", seed " + seed);
    return Main.DONE;
  }

  private static Solution watched(Solution solution, Console console, String stage) {
    return puzzle -> {
      console.progress(stage + ": " + puzzle.size());
      return solution.attempt(puzzle);
    };
  }

  /** The program runs in the user's locale, not the one that the launcher set for us. */
  private static ProcessBuilder process(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    String locale = System.getProperty("solve.lcAll");
    if (locale != null) {
      builder.environment().compute("LC_ALL", (name, ours) -> locale.isEmpty() ? null : locale);
    }
    return builder;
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

  private static List<String> repeat(Arguments arguments, long seed, List<String> command) {
    List<String> words =
        new ArrayList<>(List.of("solve", "stress", Wording.label(Game.named(arguments))));
    for (String option : List.of("--runs", "--max-size", "--timeout", "--format")) {
      arguments.text(option).ifPresent(value -> words.addAll(List.of(option, value)));
    }
    words.addAll(List.of("--seed", Long.toString(seed), "--"));
    words.addAll(command);
    return words;
  }
}
