package solve.stress;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.generate.SeededRandom;
import solve.generate.TestSet;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.input.FoundPuzzle;
import solve.output.JsonLines;
import solve.output.OutputFile;
import solve.output.Printer;
import solve.output.Screen;
import solve.stress.language.SolutionBuilder;
import solve.stress.language.SourceFile;
import solve.stress.language.Toolchains;
import solve.stress.process.Executable;
import solve.stress.process.Failure;
import solve.stress.process.ProcessSolution;
import solve.stress.process.ProcessSolution.Mode;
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

  private static final Size COMMAND_SIZE = new Size(1000, 1000);

  private final StressOptions options;
  private final Printer out;
  private final Screen screen;

  /** Takes what is being done; an empty text clears it. */
  private final Consumer<String> progress;

  private final Toolchains toolchains = new Toolchains();
  private final Map<StressGame, List<FoundPuzzle>> inputsByGame = new HashMap<>();

  private Optional<ReportFolder> reports = Optional.empty();

  public StressSession(
      StressOptions options, Printer out, Screen screen, Consumer<String> progress) {
    this.options = options;
    this.out = out;
    this.screen = screen;
    this.progress = progress;
  }

  public Status testCommand(List<String> words) {
    StressGame game = options.games().get(0);
    Executable command = Executable.ofCommand(words);
    Function<Workspace, ProcessSolution> start =
        workspace ->
            new ProcessSolution(
                workspace,
                game.judge(),
                options.format(),
                command,
                Optional.empty(),
                options.limits(),
                Mode.PLAIN);
    List<String> arguments = Stream.concat(Stream.of("--"), words.stream()).toList();
    prepare(List.of());
    return printReport(
        words.get(0), arguments, () -> test(game, words.get(0), start, COMMAND_SIZE, progress));
  }

  public Status testFile(String name) {
    prepare(List.of(name));
    return printReport(name, List.of(name), () -> testSource(name, progress));
  }

  /** Prints a line for each. */
  public Status testFiles(List<String> names) {
    prepare(names);
    int width = names.stream().map(Wording::escaped).mapToInt(Wording::width).max().orElseThrow();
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
          "%s passed, %s failed, %s; %s"
              .formatted(
                  Collections.frequency(all, Status.PASSED),
                  Collections.frequency(all, Status.FAILED),
                  Wording.count(Collections.frequency(all, Status.ERROR), "error"),
                  options
                      .reports()
                      .map(folder -> "the reports are in " + Wording.escaped(folder))
                      .orElse("for a full report: " + options.repeat(game, List.of("FILE")))));
    }
    return Collections.max(all);
  }

  /** Bad inputs, or a folder that cannot take the reports, are no solution's error. */
  private void prepare(List<String> files) {
    if (options.namesGame()) {
      inputs(options.games().get(0));
    }
    reports = options.reports().map(folder -> new ReportFolder(folder, files));
  }

  /** One of several files. Its error is its line. */
  private Status printLine(String name, int width, Consumer<String> stage) {
    String shown = Wording.escaped(name);
    String label = shown + " ".repeat(width + 2 - Wording.width(shown));
    StressResult result;
    try {
      result = testSource(name, stage);
    } catch (SolveException error) {
      String why = Wording.escaped(error.getMessage().replace(name + " ", "it "));
      keep(name, error);
      print(StressJson.ofError(name, error), () -> List.of(label + "error: " + why));
      return Status.ERROR;
    }
    keep(result);
    print(new StressJson(result), () -> List.of(label + result.summary()));
    return result.failure().isEmpty() ? Status.PASSED : Status.FAILED;
  }

  /** The only solution. A failure that is too large to print is saved, even unasked. */
  private Status printReport(String name, List<String> arguments, Supplier<StressResult> test) {
    StressResult result;
    try {
      result = test.get();
    } catch (SolveException error) {
      keep(name, error);
      print(StressJson.ofError(name, error), List::of);
      throw error;
    }
    Optional<String> saved = keep(result);
    Optional<Puzzle> puzzle = result.failure().map(Failure::puzzle);
    boolean lost =
        saved.isEmpty() && !options.json() && !puzzle.map(StressResult::isPrintable).orElse(true);
    String repeat = options.repeat(List.of(result.game().name()), arguments);
    print(
        new StressJson(result),
        () -> new StressReport(result, options.format(), screen).lines(repeat));
    if (puzzle.isPresent() && (options.save().isPresent() || lost)) {
      String stem = "stress-" + result.game().name() + "-" + options.seed();
      OutputFile file = options.save().orElseGet(() -> OutputFile.unused(stem, ".txt"));
      file.write(stream -> options.format().write(puzzle.get(), stream));
      saved = Optional.of(file.name());
    }
    saved.filter(file -> !options.json()).ifPresent(file -> out.line(savedLine(file)));
    return puzzle.isEmpty() ? Status.PASSED : Status.FAILED;
  }

  private void print(JsonLines.Fields json, Supplier<List<String>> lines) {
    if (options.json()) {
      JsonLines.write(
          out,
          object -> {
            json.writeTo(object);
            object.writeBooleanField("sandbox", options.sandbox().isPresent());
          });
    } else {
      lines.get().forEach(out::line);
    }
  }

  private static String savedLine(String file) {
    return "Input saved:  " + Host.THIS.commandLine(List.of(file));
  }

  /** Writes a file's report, if that was asked for. Returns where a large input went beside it. */
  private Optional<String> keep(StressResult result) {
    if (reports.isEmpty()) {
      return Optional.empty();
    }
    Optional<String> saved =
        result
            .failure()
            .map(Failure::puzzle)
            .filter(puzzle -> !StressResult.isPrintable(puzzle))
            .map(puzzle -> Printer.text(text -> options.format().write(puzzle, text)))
            .map(input -> reports.get().write(result.file(), ".in", input));
    Screen plain = new Screen(Integer.MAX_VALUE, false, screen.ascii());
    String repeat = options.repeat(List.of(result.game().name()), List.of(result.file()));
    List<String> lines =
        new ArrayList<>(new StressReport(result, options.format(), plain).whole(repeat));
    saved.map(StressSession::savedLine).ifPresent(lines::add);
    reports.get().write(result.file(), ".txt", String.join("\n", lines) + "\n");
    return saved;
  }

  private void keep(String name, SolveException error) {
    reports.ifPresent(folder -> folder.write(name, ".txt", "error: " + error.text()));
  }

  private List<FoundPuzzle> inputs(StressGame game) {
    return inputsByGame.computeIfAbsent(game, options.inputs());
  }

  private StressResult testSource(String name, Consumer<String> stage) {
    SourceFile source = SourceFile.read(name);
    StressGame game = options.gameOf(source, name);
    Size usualSize = game.generator().judgeSize();
    TestSet tests = game.generator().tests(usualSize, 0);
    List<Puzzle> examples = List.of(tests.get(0), tests.get(1));
    Function<Workspace, SolutionBuilder> builder =
        workspace ->
            new SolutionBuilder(
                source,
                workspace,
                toolchains,
                game.judge(),
                examples,
                options.format(),
                options.limits());
    StressResult result =
        test(game, name, builder.andThen(SolutionBuilder::build), usualSize, stage);
    if (result.findings().timings().slowest().isEmpty()
        && result.failure().orElseThrow().kind() != Failure.Kind.WRONG_ANSWER) {
      try (Workspace workspace = new Workspace(options.sandbox())) {
        builder.apply(workspace).requireWorkingToolchain();
      }
    }
    return result;
  }

  private StressResult test(
      StressGame game,
      String name,
      Function<Workspace, ProcessSolution> build,
      Size usualSize,
      Consumer<String> stage) {
    List<FoundPuzzle> inputs = inputs(game);
    try (Workspace workspace = new Workspace(options.sandbox())) {
      stage.accept("building");
      ProcessSolution solution = build.apply(workspace);
      SeededRandom random = new SeededRandom(options.seed());
      Optional<SeededRandom> shrinking = Optional.of(random).filter(each -> options.shrink());
      StressTester tester =
          new StressTester(game, solution, options.limits().time(), options.keepGoing(), stage);
      Findings findings;
      if (inputs.isEmpty()) {
        int usual =
            solution.call().isPresent() ? StressOptions.FUNCTION_RUNS : StressOptions.PROGRAM_RUNS;
        Size largest = options.largest().orElse(usualSize);
        Schedule schedule =
            new Schedule(game.generator(), options.runs().orElse(usual), largest, random);
        findings = tester.run(schedule, schedule::isCurated, shrinking);
      } else {
        Stream<Puzzle> puzzles =
            inputs.stream().map(FoundPuzzle::puzzle).limit(options.runs().orElse(inputs.size()));
        findings = tester.run(puzzles.iterator(), run -> true, shrinking);
      }
      Optional<FoundPuzzle> last = inputs.stream().skip(findings.runs() - 1L).findFirst();
      return new StressResult(game, name, options.seed(), findings, last, solution.call());
    } finally {
      progress.accept("");
    }
  }
}
