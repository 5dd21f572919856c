package solve.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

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

  /** With the same line ends on every system. */
  static void print(CommandLine command, Console console) {
    String text = command.getUsageMessage(CommandLine.Help.Ansi.OFF);
    console.out().print(text.replace(System.lineSeparator(), "\n"));
  }
}
