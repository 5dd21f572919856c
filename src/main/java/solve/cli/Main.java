package solve.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import solve.support.Host;
import solve.support.Quoting;
import solve.support.SolveException;

/** The entry point. A failure that no command handles becomes a message and an exit code here. */
public final class Main {
  static final int DONE = 0;
  static final int WRONG_ANSWER = 1;
  static final int ERROR = 2;

  private Main() {}

  public static void main(String[] args) {
    // Each of these saves picocli loading classes by reflection at start-up.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", ".*");
    CdsArchiveCheck.renewIfStale();
    Console console =
        new Console(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            Terminal.ofThisProcess());
    int exitCode = run(console, typedArguments(args));
    // Returning is quicker: on newer JDKs, System.exit sets up logging first.
    if (exitCode != DONE) {
      System.exit(exitCode);
    }
  }

  /**
   * On Windows, Java loses the characters that the code page lacks, so solve.cmd also passes the
   * command line in an environment variable.
   */
  private static String[] typedArguments(String[] args) {
    String typed = Host.THIS == Host.WINDOWS ? System.getenv(Host.TYPED_ARGUMENTS) : null;
    return typed == null
            || Charset.forName(System.getProperty("native.encoding")).newEncoder().canEncode(typed)
        ? args
        : Quoting.splitLikeWindows(typed).toArray(new String[0]);
  }

  static int run(Console console, String... args) {
    // If the pipe closes before check or stress has finished, exit code 0 would claim a pass.
    boolean judges = args.length > 0 && (args[0].equals("check") || args[0].equals("stress"));
    int exitCode = judges ? ERROR : DONE;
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
      console.err("solve: " + e.text());
    } catch (UncheckedIOException e) {
      if (ClosedPipe.isCauseOf(e.getCause())) {
        return exitCode; // A wrong answer is still one when nobody reads the reasons.
      }
      console.complain("cannot write to standard output: " + e.getCause().getMessage());
    } catch (OutOfMemoryError e) {
      console.complain("out of memory; give Java more, for example with SOLVE_JAVA_OPTS=-Xmx4g");
    } catch (RuntimeException | Error e) {
      reportBug(e, console);
    }
    return ERROR;
  }

  private static void reportBug(Throwable bug, Console console) {
    if (!"1".equals(System.getenv("SOLVE_DEBUG"))) {
      console.complain("internal error: " + bug + "; set SOLVE_DEBUG=1 to see the stack trace");
      return;
    }
    StringWriter trace = new StringWriter();
    bug.printStackTrace(new PrintWriter(trace));
    List<String> lines = trace.toString().replace("\t", "  ").lines().toList();
    console.err("solve: " + new SolveException("internal error", lines).text());
  }

  private static int dispatch(Console console, String[] args) {
    String word = args.length == 0 ? "" : args[0];
    CommandLine parser = RootCommand.parserFor(word, console);
    boolean alone = parser.getSubcommands().isEmpty();
    if (!alone
        && !parser.getSubcommands().containsKey(word)
        && !word.matches("-[hV]+|--help|--version")) {
      throw UsageErrors.noSuchCommand(parser, List.of(args));
    }
    parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    ParseResult top = parser.parseArgs(Arrays.copyOfRange(args, alone ? 1 : 0, args.length));
    ParseResult last = top.hasSubcommand() ? top.subcommand() : top;
    if (top.isVersionHelpRequested() || last.isVersionHelpRequested()) {
      console.out().line("solve " + Main.class.getPackage().getImplementationVersion());
    } else if (top.isUsageHelpRequested() || last.isUsageHelpRequested()) {
      HelpCommand.print(last.commandSpec().commandLine(), console);
    } else {
      Subcommand command = last.commandSpec().commandLine().getCommand();
      return command.run();
    }
    return DONE;
  }
}
