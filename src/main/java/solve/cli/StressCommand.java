package solve.cli;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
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
import solve.stress.StressGame;
import solve.stress.StressOptions;
import solve.stress.StressSession;
import solve.stress.language.SourceFile;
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
      "  solve stress maze class               a line for each source file of a folder",
      "  solve stress marble -- ruby mine.rb   any other command",
      ""
    },
    footer =
        "Source files run in a sandbox where bubblewrap works. A command has your rights. The first failure is shrunk, for at most 30 seconds.")
final class StressCommand implements IntSupplier {
  private static final List<String> REPEATED =
      List.of("--runs", "--max-size", "--timeout", "--memory", "--format", "--input");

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
      paramLabel = "SOURCE_FILE|FOLDER|COMMAND",
      description =
          "Solutions in Python, Java, C++, JavaScript, Go or Rust, or folders of them. Or after --, a program and its arguments: it gets a puzzle on standard input and prints the answer.")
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
  public int getAsInt() {
    Game game = Games.named(first);
    List<String> words =
        Stream.concat(Stream.ofNullable(game == null ? first : null), rest.stream()).toList();
    require(!words.isEmpty(), "name a SOURCE_FILE, or a puzzle and then -- COMMAND");
    List<String> typed = spec.commandLine().getParseResult().originalArgs();
    boolean command = typed.contains("--");
    require(
        !command || (game != null && typed.size() - 1 - typed.indexOf("--") == words.size()),
        "for a command, give only " + Games.LABEL + " and options before the --");
    List<String> files = command ? words : words.stream().flatMap(this::sourceFiles).toList();
    boolean several = !command && (files.size() > 1 || !files.equals(words));
    require(!several || save == null, "--save takes one SOURCE_FILE only");
    require(!command || reports == null, "--reports takes source files, and no command");
    require(!keepGoing || !inputs.isEmpty(), "--keep-going needs --input, the puzzles to score");
    require(largest == null || inputs.isEmpty(), "--max-size does not go with --input");
    StressOptions options =
        options(
            game == null ? Games.ALL : List.of(game),
            words,
            command ? Optional.empty() : sandbox(words, several));
    try (Progress progress = new Progress(console).ticking()) {
      Screen usual = console.terminal().screen();
      Screen screen = new Screen(usual.columns(), usual.colour(), usual.ascii() || ascii);
      StressSession session = new StressSession(options, console.out(), screen, progress::show);
      StressSession.Status status;
      if (several) {
        status = session.testFiles(files);
      } else {
        status = command ? session.testCommand(words) : session.testFile(words.get(0));
      }
      return switch (status) {
        case PASSED -> Main.DONE;
        case FAILED -> Main.WRONG_ANSWER;
        case ERROR -> Main.FAILED;
      };
    }
  }

  /** A folder with none stands for itself, and so gets an error of its own. */
  private Stream<String> sourceFiles(String name) {
    List<String> files =
        new File(name).isDirectory() ? SourceFile.allIn(new File(name)) : List.of();
    return files.isEmpty() ? Stream.of(name) : files.stream();
  }

  /**
   * Where no sandbox works, only one's own file is run without being asked to: one file, given
   * alone.
   */
  private Optional<Sandbox> sandbox(List<String> words, boolean several) {
    if (noSandbox) {
      return Optional.empty();
    }
    Sandbox sandbox =
        new Sandbox(
            Stream.of(words.stream(), inputs.stream(), Stream.ofNullable(reports))
                .flatMap(names -> names)
                .map(Path::of)
                .toList());
    List<String> problem = SandboxProbe.problem(sandbox);
    if (problem.isEmpty()) {
      return Optional.of(sandbox);
    }
    if (!several) {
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

  private StressOptions options(List<Game> games, List<String> words, Optional<Sandbox> sandbox) {
    List<String> files = inputs.stream().map(TestFolder::inputs).flatMap(List::stream).toList();
    List<String> typed = new ArrayList<>();
    for (String name : REPEATED) {
      spec.findOption(name)
          .originalStringValues()
          .forEach(value -> typed.addAll(List.of(name, value)));
    }
    Stream.of("--no-shrink", "--keep-going", "--ascii", "--no-sandbox")
        .filter(spec.commandLine().getParseResult()::hasMatchedOption)
        .forEach(typed::add);
    List<String> kept = Stream.concat(words.stream(), files.stream()).toList();
    return new StressOptions(
        games.stream()
            .map(game -> new StressGame(game.name(), game.generator(), game.judge(), game::solve))
            .toList(),
        seed.givenOrChosen(),
        Optional.ofNullable(runs),
        Optional.ofNullable(largest),
        new Limits(timeout, megabytes),
        sandbox,
        format.value,
        chosen -> TestFolder.read(files, Games.named(chosen.name()), console),
        !noShrink,
        keepGoing,
        json,
        Optional.ofNullable(reports),
        Optional.ofNullable(save).map(name -> new OutputFile(name, kept).unlessSource()),
        typed);
  }
}
