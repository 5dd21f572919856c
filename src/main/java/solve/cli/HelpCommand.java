package solve.cli;

import java.util.List;
import picocli.CommandLine;

/** {@code solve help}. */
final class HelpCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage("help", "Shows the help of a command, or lists the commands.")
        .example("solve help stress", "the same as solve stress --help")
        .word(Commands.names(), "0..1", "The command.");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    CommandLine asked = Commands.model();
    for (String name : arguments.positionals()) {
      if (!Commands.names().contains(name)) {
        throw UsageErrors.noSuchCommand(List.of(name));
      }
      asked = asked.getSubcommands().get(name);
    }
    console.out().print(Usage.text(asked));
    return Main.DONE;
  }
}
