package solve.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import solve.grid.SolveException;

/** The entry point, and the one place where failures become messages and exit codes. */
public final class Main {
  static final int DONE = 0;
  static final int WRONG_ANSWER = 1;
  static final int FAILED = 2;

  private static final List<String> COMMANDS = List.of("marble", "maze");

  private Main() {}

  public static void main(String[] args) {
    // Each of these saves picocli loading classes by reflection at start-up.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", ".*");
    Console console =
        new Console(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            Terminal.fromLauncher());
    int exitCode = run(console, args);
    // Returning is quicker: on newer JDKs, System.exit sets up logging first.
    if (exitCode != DONE) {
      System.exit(exitCode);
    }
  }

  static int run(Console console, String... args) {
    try {
      try {
        return dispatch(console, args);
      } finally {
        console.out().flush();
      }
    } catch (ParameterException e) {
      String command = e.getCommandLine().getCommandSpec().qualifiedName();
      console.complain(e.getMessage() + "; see `" + command + " --help`");
    } catch (SolveException e) {
      console.complain(e.getMessage());
    } catch (UncheckedIOException e) {
      if (console.readerHasGone()) {
        return DONE;
      }
      console.complain("cannot write to standard output: " + e.getCause().getMessage());
    } catch (OutOfMemoryError e) {
      console.complain("out of memory; give Java more, for example with SOLVE_JAVA_OPTS=-Xmx4g");
    } catch (RuntimeException | LinkageError e) {
      console.complain("internal error: " + e);
    }
    return FAILED;
  }

  private static int dispatch(Console console, String[] args) {
    // Building only the command that is named keeps the others out of start-up.
    boolean named = args.length > 0 && COMMANDS.contains(args[0]);
    CommandLine parser = parser(named ? List.of(args[0]) : COMMANDS);
    ParseResult top = parser.parseArgs(args);
    ParseResult result = top.hasSubcommand() ? top.subcommand() : top;
    CommandSpec spec = result.commandSpec();
    if (top.isVersionHelpRequested() || result.isVersionHelpRequested()) {
      console.out().line("solve " + Main.class.getPackage().getImplementationVersion());
    } else if (top.isUsageHelpRequested() || result.isUsageHelpRequested()) {
      console.out().print(spec.commandLine().getUsageMessage(Ansi.OFF));
    } else if (top.hasSubcommand()) {
      return command(spec.name()).run(new Arguments(result), console);
    } else {
      throw new ParameterException(parser, "name a command: " + String.join(", ", COMMANDS));
    }
    return DONE;
  }

  /** The model of the whole command. */
  static CommandLine parser() {
    return parser(COMMANDS);
  }

  private static CommandLine parser(List<String> commands) {
    CommandSpec top =
        new Usage(
                "solve",
                "Solves the marble game and the conveyor maze, and tests your own solution.")
            .example("solve marble --num 5 plate.txt", "the launch points that score")
            .example("solve maze maze.txt", "the number of trapped cells")
            .example("cat maze.txt | solve maze --show", "draw them, by cause")
            .example("solve stress maze -- python3 my.py", "find an input that my.py gets wrong")
            .footer("Exit codes: 0 done, 1 check or stress found a wrong answer, 2 any error.")
            .build();
    for (String name : commands) {
      top.addSubcommand(name, command(name).usage().build());
    }
    return new CommandLine(top).setExpandAtFiles(false);
  }

  private static Command command(String name) {
    return switch (name) {
      case "marble" -> new MarbleCommand();
      default -> new MazeCommand();
    };
  }
}
