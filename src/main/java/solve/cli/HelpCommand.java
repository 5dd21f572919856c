package solve.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import solve.support.Wording;

/** {@code solve help}. */
@Command(
    name = "help",
    header = {
      "Shows the help of a command, or lists the commands.",
      "",
      "Examples:",
      "  solve help stress                     the same as solve stress --help",
      ""
    })
final class HelpCommand implements Subcommand {
  private static final String MANUAL = "share/doc/solve/README.md";

  private final Console console;

  @Spec CommandSpec spec;

  @Parameters(arity = "0..1", paramLabel = "COMMAND", description = "The command.")
  String name;

  HelpCommand(Console console) {
    this.console = console;
  }

  @Override
  public int run() {
    CommandLine root = spec.parent().commandLine();
    CommandLine asked = name == null ? root : root.getSubcommands().get(name);
    if (asked == null) {
      throw UsageErrors.noSuchCommand(root, List.of(name));
    }
    print(asked, console);
    return Main.DONE;
  }

  /** Prints a command's help, with the same line ends on every system. */
  static void print(CommandLine command, Console console) {
    String text = command.getUsageMessage(CommandLine.Help.Ansi.OFF);
    console.out().print(text.replace(System.lineSeparator(), "\n"));
    console.out().line("").line("The manual: " + Wording.escaped(manual()));
  }

  /** The installed jar is the last on the class path; the cache's copy may come before it. */
  private static String manual() {
    String classPath = System.getProperty("java.class.path");
    String jar = classPath.substring(classPath.lastIndexOf(File.pathSeparatorChar) + 1);
    try {
      return Path.of(jar).toRealPath().resolveSibling("../" + MANUAL).toRealPath().toString();
    } catch (IOException | InvalidPathException e) {
      return MANUAL + " in the package";
    }
  }
}
