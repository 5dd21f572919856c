package solve.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import solve.support.Host;
import solve.support.SolveException;
import solve.support.Wording;

/** The entry point, and the one place where failures become messages and exit codes. */
public final class Main {
  static final int DONE = 0;
  static final int WRONG_ANSWER = 1;
  static final int FAILED = 2;

  private Main() {}

  public static void main(String[] args) {
    // Each of these saves picocli loading classes by reflection at start-up.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", ".*");
    CacheEntry.renewIfStale();
    Console console =
        new Console(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            Terminal.ofThisProcess());
    int exitCode = run(console, Host.THIS.arguments(args));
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
      console.complain(UsageErrors.describe(e));
    } catch (SolveException e) {
      console.complain(e.getMessage() + (e.details().isEmpty() ? "" : ":"));
      for (String line : e.details()) {
        console.err("  " + Wording.escaped(line) + "\n");
      }
    } catch (UncheckedIOException e) {
      if (Host.THIS.readerHasGone(e.getCause())) {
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
    Command command =
        args.length > 0 && Commands.names().contains(args[0]) ? Commands.named(args[0]) : null;
    if (command == null && (args.length == 0 || !args[0].matches("-[hV]+|--help|--version"))) {
      throw UsageErrors.noSuchCommand(List.of(args));
    }
    CommandLine parser =
        command == null
            ? Commands.model()
            : new CommandLine(command.usage().build().name("solve " + args[0]));
    ParseResult result =
        parser
            .setExpandAtFiles(false)
            .parseArgs(Arrays.copyOfRange(args, command == null ? 0 : 1, args.length));
    if (result.isVersionHelpRequested()) {
      console.out().line("solve " + Main.class.getPackage().getImplementationVersion());
    } else if (result.isUsageHelpRequested()) {
      console
          .out()
          .print(
              Usage.text(
                  result.hasSubcommand()
                      ? result.subcommand().commandSpec().commandLine()
                      : parser));
    } else {
      return command.run(new Arguments(result), console);
    }
    return DONE;
  }
}
