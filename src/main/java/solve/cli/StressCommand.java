package solve.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import solve.grid.Size;
import solve.output.OutputFile;
import solve.output.Screen;
import solve.stress.Outcome;
import solve.stress.StressGame;
import solve.stress.StressOptions;
import solve.stress.grading.Entry;
import solve.stress.grading.Submissions;
import solve.stress.language.TestAs;
import solve.stress.language.Toolchains;
import solve.stress.process.Limits;
import solve.stress.process.Sandbox;
import solve.stress.process.SandboxProbe;
import solve.support.SolveException;

/** {@code solve stress}. */
@Command(
    name = "stress",
    header = {
      "Finds a small puzzle on which your own solution is wrong.",
      "",
      "Examples:",
      "  solve stress mine.py                  calls its ballGame or solution",
      "  solve stress maze main.cpp            a program that reads standard input",
      "  solve stress maze class               a line for each student of a class",
      "  solve stress marble -- ruby mine.rb   any other command",
      ""
    },
    footer =
        "Source files run in a sandbox where bubblewrap works. A command has your rights. The first failure is shrunk, for at most 30 seconds.")
final class StressCommand implements Subcommand {
  private static final List<String> REPEATED =
      List.of(
          "--runs", "--max-size", "--timeout", "--memory", "--format", "--input", "--num", "--as");

  private final Console console;

  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = Games.LABEL,
      completionCandidates = Games.class,
      description = "The puzzle. A judge's function tells it by its name.")
  String first;

  @Parameters(
      index = "1..*",
      paramLabel = "SOURCE_FILE|FOLDER|ZIP|COMMAND",
      description =
          "Solutions in Python, Java, C++, JavaScript, Go or Rust, or folders or zips of them. One folder alone is a class. Or after --, a program and its arguments: it gets a puzzle on standard input and prints the answer.")
  List<String> rest = new ArrayList<>();

  @Option(
      names = "--runs",
      paramLabel = "K",
      converter = Converters.PositiveInt.class,
      description =
          "How many puzzles. Default: "
              + StressOptions.FUNCTION_RUNS
              + " for a function, else "
              + StressOptions.PROGRAM_RUNS
              + ".")
  Integer runs;

  @Option(
      names = "--max-size",
      paramLabel = "ROWSxCOLS",
      converter = Converters.BoardSize.class,
      description = "The largest board. Default: the judge's for a file, else 1000x1000.")
  Size largest;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = Converters.Seconds.class,
      description = "The wall-clock time for each puzzle. Default: 10.")
  Duration timeout = Duration.ofSeconds(10);

  @Option(
      names = "--memory",
      paramLabel = "MB",
      converter = Converters.PositiveInt.class,
      description =
          "The resident memory of all its processes. Default: " + Limits.DEFAULT_MEGABYTES + ".")
  int megabytes = Limits.DEFAULT_MEGABYTES;

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description =
          "Try only the puzzles of this file, or of this folder's .in files. May be repeated.")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = {"-n", "--num"},
      paramLabel = "N",
      converter = Converters.Num.class,
      description = "The num of the plates of --input. Overrides their own.")
  Long num;

  @Option(
      names = "--as",
      paramLabel = "function|program",
      description =
          "Test the judge's function, or the whole file. Default: what the file calls for.")
  TestAs as;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Write the shrunk input of one solution to this file.")
  String save;

  @Option(names = "--no-shrink", description = "Report the first failure as it is.")
  boolean noShrink;

  @Option(names = "--json", description = "One JSON object for each solution.")
  boolean json;

  @Option(
      names = {"-k", "--keep-going"},
      description = "Try every puzzle of --input, also after a failure, and give a score.")
  boolean keepGoing;

  @Option(
      names = "--reports",
      paramLabel = "DIR",
      description = "Also write each file's full report into this new or empty folder.")
  String reports;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Also write a spreadsheet with a row for each file.")
  String csv;

  @Option(
      names = "--jobs",
      paramLabel = "K",
      converter = Converters.PositiveInt.class,
      description = "How many files to test at a time. Default: half the processors.")
  int jobs = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

  @Option(names = "--ascii", description = "Keep the drawing to ASCII.")
  boolean ascii;

  @Option(
      names = "--no-sandbox",
      description = "Run source files with your own rights. Only for code that you trust.")
  boolean noSandbox;

  @Mixin SeedOption seed;
  @Mixin FormatOption format;

  StressCommand(Console console) {
    this.console = console;
  }

  @Override
  public int run() {
    Game game = Games.named(first);
    List<String> words =
        Stream.concat(Stream.ofNullable(game == null ? first : null), rest.stream()).toList();
    require(!words.isEmpty(), "name a SOURCE_FILE, or a puzzle and then -- COMMAND");
    List<String> typed = spec.commandLine().getParseResult().originalArgs();
    boolean command = typed.contains("--");
    require(
        !command || (game != null && typed.size() - 1 - typed.indexOf("--") == words.size()),
        "for a command, give only " + Games.LABEL + " and options before the --");
    require(!command || csv == null, "--csv takes source files, and no command");
    require(!command || reports == null, "--reports takes source files, and no command");
    require(!keepGoing || !inputs.isEmpty(), "--keep-going needs --input, the puzzles to score");
    require(num == null || !inputs.isEmpty(), "--num needs --input, the plates to give it to");
    require(!command || as == null, "--as takes source files, and no command");
    require(largest == null || inputs.isEmpty(), "--max-size does not go with --input");
    try (Progress progress = new Progress(console).ticking()) {
      Outcome.Status status =
          command
              ? newRun(game, words, Optional.empty(), Path.of(""), progress).testCommand(words)
              : testSources(game, words, progress);
      return switch (status) {
        case PASSED -> Main.DONE;
        case FAILED -> Main.WRONG_ANSWER;
        case ERROR -> Main.ERROR;
      };
    } catch (InvalidPathException e) {
      throw new SolveException(e.getInput() + " is not a possible file name here");
    }
  }

  private Outcome.Status testSources(Game game, List<String> words, Progress progress) {
    List<Path> ownPaths =
        Stream.concat(inputs.stream(), Stream.ofNullable(reports)).map(Path::of).toList();
    Submissions submissions = new Submissions(words, ownPaths);
    require(submissions.isOneFile() || save == null, "--save takes one SOURCE_FILE only");
    List<Path> privatePaths = new ArrayList<>(submissions.paths());
    privatePaths.addAll(ownPaths);
    Stream.of(words.stream(), inputs.stream().map(TestFolder::answersFor), Stream.ofNullable(csv))
        .flatMap(names -> names)
        .map(Path::of)
        .forEach(privatePaths::add);
    StressRun run =
        newRun(
            game,
            words,
            sandbox(privatePaths, submissions.isOnePlainFile()),
            submissions.trustedFolder(),
            progress);
    List<Entry> entries = submissions.entries(run.options());
    if (submissions.isOnePlainFile() && !new File(words.get(0)).exists()) {
      // A mistyped name must not replace the last run's sheet.
      return run.withoutFiles().testFile(entries.get(0));
    }
    return submissions.isOneFile() ? run.testFile(entries.get(0)) : run.testClass(entries, jobs);
  }

  /**
   * Where no sandbox works, only one file given alone is run unasked, as it is probably the user's
   * own.
   */
  private Optional<Sandbox> sandbox(List<Path> privatePaths, boolean oneFile) {
    if (noSandbox) {
      return Optional.empty();
    }
    Sandbox sandbox = new Sandbox(privatePaths);
    List<String> problem = SandboxProbe.problem(sandbox);
    if (problem.isEmpty()) {
      return Optional.of(sandbox);
    }
    if (oneFile) {
      return Optional.empty();
    }
    List<String> details = new ArrayList<>(problem);
    details.add("or, if you trust all of the code, pass --no-sandbox to run it with your rights");
    throw new SolveException(
        "several files, a folder or a zip need a sandbox, and none works here", details);
  }

  private void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }

  private StressRun newRun(
      Game game, List<String> words, Optional<Sandbox> sandbox, Path trusted, Progress progress) {
    List<String> inputFiles =
        inputs.stream().map(TestFolder::inputs).flatMap(List::stream).toList();
    List<String> read =
        Stream.of(words, inputFiles, inputFiles.stream().map(TestFolder::answersFor).toList())
            .flatMap(List::stream)
            .toList();
    // A folder among the words of a command, as in "go run .", is no input.
    List<String> readFiles = read.stream().filter(name -> !new File(name).isDirectory()).toList();
    List<StressGame> games =
        Games.ALL.stream()
            .map(each -> new StressGame(each.name(), each.generator(), each.judge(), each::solve))
            .toList();
    StressOptions options =
        new StressOptions(
            games,
            Optional.ofNullable(game).map(named -> games.get(Games.ALL.indexOf(named))),
            seed.givenOrChosen(),
            Optional.ofNullable(runs),
            Optional.ofNullable(largest),
            new Limits(timeout, megabytes),
            sandbox,
            Optional.ofNullable(as),
            format.value,
            chosen -> TestFolder.read(inputFiles, Games.named(chosen.name()), num, console),
            !noShrink,
            keepGoing,
            json,
            outputFile(save, readFiles),
            optionsToRepeat());
    Screen usual = console.terminal().screen();
    Screen screen = new Screen(usual.columns(), usual.colour(), usual.ascii() || ascii);
    return new StressRun(
        options,
        new Toolchains(trusted),
        Optional.ofNullable(reports),
        outputFile(csv, read),
        console.out(),
        screen,
        progress::show);
  }

  private static Optional<OutputFile> outputFile(String name, List<String> read) {
    return Optional.ofNullable(name).map(given -> new OutputFile(given, read).unlessSource());
  }

  private List<String> optionsToRepeat() {
    List<String> typed = new ArrayList<>();
    for (String name : REPEATED) {
      spec.findOption(name)
          .originalStringValues()
          .forEach(value -> typed.addAll(List.of(name, value)));
    }
    Stream.of("--no-shrink", "--keep-going", "--ascii", "--no-sandbox")
        .filter(spec.commandLine().getParseResult()::hasMatchedOption)
        .forEach(typed::add);
    return typed;
  }
}
