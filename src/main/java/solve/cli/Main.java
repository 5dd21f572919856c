package solve.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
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

  private static final List<String> COMMANDS =
      List.of("marble", "maze", "generate", "check", "stress");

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
    int exitCode = DONE;
    try {
      try {
        exitCode = dispatch(console, args);
        return exitCode;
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
        return exitCode; // A wrong answer is still one when nobody reads the reasons.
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
    // A command that is named is parsed by itself, which keeps the others out of start-up.
    boolean named = args.length > 0 && COMMANDS.contains(args[0]);
    CommandLine parser =
        named
            ? new CommandLine(command(args[0]).usage().build().name("solve " + args[0]))
            : parser();
    ParseResult result =
        parser
            .setExpandAtFiles(false)
            .parseArgs(Arrays.copyOfRange(args, named ? 1 : 0, args.length));
    if (result.isVersionHelpRequested()) {
      console.out().line("solve " + Main.class.getPackage().getImplementationVersion());
    } else if (result.isUsageHelpRequested()) {
      CommandLine asked =
          result.hasSubcommand() ? result.subcommand().commandSpec().commandLine() : parser;
      console.out().print(asked.getUsageMessage(Ansi.OFF));
    } else if (named) {
      return command(args[0]).run(new Arguments(result), console);
    } else {
      throw new ParameterException(parser, "name a command: " + String.join(", ", COMMANDS));
    }
    return DONE;
  }

  /** The model of the whole command. */
  static CommandLine parser() {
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
    for (String name : COMMANDS) {
      top.addSubcommand(name, command(name).usage().build());
    }
    return new CommandLine(top);
  }

  private static Command command(String name) {
    return switch (name) {
      case "marble" -> new MarbleCommand();
      case "maze" -> new MazeCommand();
      case "generate" -> new GenerateCommand();
      case "check" -> new CheckCommand();
      default -> new StressCommand();
    };
  }
}
