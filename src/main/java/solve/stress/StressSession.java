package solve.stress;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.input.FoundPuzzle;
import solve.output.JsonLines;
import solve.output.OutputFile;
import solve.output.Printer;
import solve.output.Screen;
import solve.stress.language.Toolchains;
import solve.stress.process.Failure;
import solve.stress.process.ProcessSolution;
import solve.stress.process.Workspace;
import solve.support.Host;
import solve.support.SolveException;
import solve.support.Wording;

/** Tests a command, one source file or several, and prints what comes of each. */
public final class StressSession {
  /** What a solution came to, from best to worst. */
  public enum Status {
    PASSED,
    FAILED,
    ERROR
  }

  private final StressOptions options;
  private final Printer out;
  private final Screen screen;

  /** Takes what is being done; an empty text clears it. */
  private final Consumer<String> progress;

  private final Toolchains toolchains = new Toolchains();
  private final Map<String, List<FoundPuzzle>> inputsByGame = new HashMap<>();

  public StressSession(
      StressOptions options, Printer out, Screen screen, Consumer<String> progress) {
    this.options = options;
    this.out = out;
    this.screen = screen;
    this.progress = progress;
  }

  public Status testCommand(List<String> words) {
    return report(StressTarget.ofCommand(words, options));
  }

  public Status testFiles(List<String> names) {
    if (names.size() == 1) {
      return report(StressTarget.ofFile(names.get(0), options));
    }
    int width = names.stream().mapToInt(name -> Wording.escaped(name).length()).max().orElseThrow();
    List<Status> all = new ArrayList<>();
    for (String name : names) {
      String stage =
          "%s of %s, %s: "
              .formatted(all.size() + 1, names.size(), Wording.escaped(new File(name).getName()));
      all.add(printLine(name, width, doing -> progress.accept(stage + doing)));
      out.flush();
    }
    if (!options.json()) {
      List<String> game = options.namesGame() ? List.of(options.games().get(0).name()) : List.of();
      out.line(
          "%s passed, %s failed, %s; for a full report: %s"
              .formatted(
                  Collections.frequency(all, Status.PASSED),
                  Collections.frequency(all, Status.FAILED),
                  Wording.count(Collections.frequency(all, Status.ERROR), "error"),
                  options.repeat(game, List.of("FILE"))));
    }
    return Collections.max(all);
  }

  /** One of several files. Its error is its line, but inputs that no file could use end the run. */
  private Status printLine(String name, int width, Consumer<String> stage) {
    String label = Wording.escaped(name) + " ".repeat(width + 2 - Wording.escaped(name).length());
    boolean readingInputs = false;
    try {
      StressTarget target = StressTarget.ofFile(name, options);
      readingInputs = true;
      List<FoundPuzzle> inputs = inputs(target);
      readingInputs = false;
      StressResult result = test(target, inputs, stage);
      if (options.json()) {
        JsonLines.write(out, new StressJson(result));
      } else {
        out.line(label + result.summary());
      }
      return result.failure().isEmpty() ? Status.PASSED : Status.FAILED;
    } catch (SolveException error) {
      if (readingInputs && inputsByGame.isEmpty()) {
        throw error;
      }
      if (options.json()) {
        JsonLines.write(out, StressJson.ofError(name, error));
      } else {
        out.line(
            label + "error: " + Wording.escaped(error.getMessage().replace(name + " ", "it ")));
      }
      return Status.ERROR;
    }
  }

  private List<FoundPuzzle> inputs(StressTarget target) {
    return inputsByGame.computeIfAbsent(
        target.game().name(), name -> options.inputs().apply(target.game()));
  }

  /** A failure that is too large to print is saved, whether or not that was asked for. */
  private Status report(StressTarget target) {
    StressResult result = test(target, inputs(target), progress);
    if (options.json()) {
      JsonLines.write(out, new StressJson(result));
    } else {
      String repeat = options.repeat(List.of(target.game().name()), target.arguments());
      new StressReport(result, options.format(), screen).lines(repeat).forEach(out::line);
    }
    Optional<Puzzle> puzzle = result.failure().map(Failure::puzzle);
    if (puzzle.isPresent()
        && (options.save().isPresent()
            || !(options.json() || StressResult.isPrintable(puzzle.get())))) {
      String stem = "stress-" + target.game().name() + "-" + options.seed();
      OutputFile file = options.save().orElseGet(() -> OutputFile.unused(stem, ".txt"));
      file.write(stream -> options.format().write(puzzle.get(), stream));
      if (!options.json()) {
        out.line("Input saved:  " + Host.THIS.commandLine(List.of(file.name())));
      }
    }
    return puzzle.isEmpty() ? Status.PASSED : Status.FAILED;
  }

  private StressResult test(StressTarget target, List<FoundPuzzle> inputs, Consumer<String> stage) {
    try (Workspace workspace = new Workspace()) {
      stage.accept("building");
      ProcessSolution solution = target.build(workspace, toolchains, options);
      SeededRandom random = new SeededRandom(options.seed());
      Optional<SeededRandom> shrinking = Optional.of(random).filter(each -> options.shrink());
      StressTester tester =
          new StressTester(target.game(), solution, options.limits().time(), stage);
      Findings findings;
      if (inputs.isEmpty()) {
        int usual =
            solution.isFunction() ? StressOptions.FUNCTION_RUNS : StressOptions.PROGRAM_RUNS;
        Size largest = options.largest().orElse(target.usualSize());
        Schedule schedule =
            new Schedule(target.game().generator(), options.runs().orElse(usual), largest, random);
        findings = tester.run(schedule, schedule::isCurated, shrinking);
      } else {
        Stream<Puzzle> puzzles =
            inputs.stream().map(FoundPuzzle::puzzle).limit(options.runs().orElse(inputs.size()));
        findings = tester.run(puzzles.iterator(), run -> true, shrinking);
      }
      Optional<FoundPuzzle> last = inputs.stream().skip(findings.runs() - 1L).findFirst();
      return new StressResult(
          target.game(), target.words().get(0), options.seed(), findings, last, solution.call());
    } finally {
      progress.accept("");
    }
  }
}
