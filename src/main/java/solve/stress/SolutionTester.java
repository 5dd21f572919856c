package solve.stress;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import solve.generate.SeededRandom;
import solve.generate.TestSet;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.input.FoundPuzzle;
import solve.stress.language.BuiltSolution;
import solve.stress.language.SolutionBuilder;
import solve.stress.language.SourceFile;
import solve.stress.language.TestAs;
import solve.stress.language.Toolchains;
import solve.stress.process.Executable;
import solve.stress.process.ProcessSolution;
import solve.stress.process.Workspace;

/** Builds one solution and tests it. Several threads may each test a solution at the same time. */
public final class SolutionTester {
  private static final Size COMMAND_SIZE = new Size(1000, 1000);

  private final StressOptions options;
  private final Toolchains toolchains;
  private final Map<StressGame, List<FoundPuzzle>> inputsByGame = new HashMap<>();

  /** Reads the inputs at once if the game is known, since a bad input is no solution's error. */
  public SolutionTester(StressOptions options, Toolchains toolchains) {
    this.toolchains = toolchains;
    this.options = options;
    options.namedGame().ifPresent(this::inputs);
  }

  /** {@code progress} is told what is being done. */
  public StressResult testCommand(List<String> words, Consumer<String> progress) {
    StressGame game = options.namedGame().orElseThrow();
    try (Workspace workspace = new Workspace(Optional.empty())) {
      ProcessSolution solution =
          new ProcessSolution(
              workspace,
              game.judge(),
              options.format(),
              Executable.ofCommand(words),
              Optional.empty(),
              options.limits(),
              ProcessSolution.Mode.PLAIN);
      return test(game, words.get(0), solution, COMMAND_SIZE, progress);
    }
  }

  /** {@code progress} is told what is being done. */
  public StressResult testSource(SourceFile saved, Consumer<String> progress) {
    SourceFile source = options.asks(TestAs.PROGRAM) ? saved.whole() : saved;
    StressGame game = options.gameOf(source);
    Size usualSize = game.generator().judgeSize();
    TestSet tests = game.generator().tests(usualSize, 0);
    List<Puzzle> examples = List.of(tests.get(0), tests.get(1));
    try (Workspace workspace = new Workspace(options.sandbox())) {
      progress.accept("building");
      SolutionBuilder builder =
          new SolutionBuilder(
              source,
              workspace,
              toolchains,
              game.judge(),
              examples,
              options.format(),
              options.limits());
      BuiltSolution built = builder.build(options.as());
      StressResult result = test(game, source.path(), built.solution(), usualSize, progress);
      if (result.failure().isEmpty() && built.errorIfItPasses().isPresent()) {
        throw built.errorIfItPasses().get();
      }
      if (result.neverAnswered()) {
        builder.requireWorkingToolchain();
      }
      return result;
    }
  }

  private StressResult test(
      StressGame game,
      String file,
      ProcessSolution solution,
      Size usualSize,
      Consumer<String> progress) {
    List<FoundPuzzle> inputs = inputs(game);
    SeededRandom random = new SeededRandom(options.seed());
    Optional<SeededRandom> shrinking = options.shrink() ? Optional.of(random) : Optional.empty();
    StressTester tester =
        new StressTester(game, solution, options.limits().time(), options.keepGoing(), progress);
    Findings findings;
    if (inputs.isEmpty()) {
      int usualRuns =
          solution.call().isPresent() ? StressOptions.FUNCTION_RUNS : StressOptions.PROGRAM_RUNS;
      Size largest = options.largest().orElse(usualSize);
      Schedule schedule =
          new Schedule(game.generator(), options.runs().orElse(usualRuns), largest, random);
      findings = tester.run(schedule, schedule::isCurated, shrinking);
    } else {
      Stream<Puzzle> puzzles =
          inputs.stream().map(FoundPuzzle::puzzle).limit(options.runs().orElse(inputs.size()));
      findings = tester.run(puzzles.iterator(), run -> true, shrinking);
    }
    Optional<FoundPuzzle> last = inputs.stream().skip(findings.runs() - 1L).findFirst();
    return new StressResult(game, file, options.seed(), findings, last, solution.call());
  }

  private synchronized List<FoundPuzzle> inputs(StressGame game) {
    return inputsByGame.computeIfAbsent(game, options.inputs());
  }
}
