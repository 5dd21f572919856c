package solve.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Writes the shells' completion scripts from the command's model. The build runs it. */
public final class Completions {
  private Completions() {}

  /** Takes the package's {@code share} folder. */
  public static void main(String[] args) throws IOException {
    CommandLine solve = Main.parser();
    write(
        Path.of(args[0], "bash-completion", "completions", "solve"),
        AutoComplete.bash("solve", solve));
    write(Path.of(args[0], "zsh", "site-functions", "_solve"), zsh(solve.getCommandSpec()));
  }

  private static void write(Path file, String script) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, script);
  }

  /** picocli's script runs in zsh only through its bash emulation, and cannot be autoloaded. */
  private static String zsh(CommandSpec solve) {
    List<String> commands = new ArrayList<>();
    StringBuilder cases = new StringBuilder();
    solve
        .subcommands()
        .forEach(
            (name, command) -> {
              CommandSpec spec = command.getCommandSpec();
              commands.add(Shell.quoted(name + ":" + spec.usageMessage().header()[0]));
              cases
                  .append("    ")
                  .append(name)
                  .append(") ")
                  .append(arguments(spec))
                  .append(" ;;\n");
            });
    return "#compdef solve\n\nlocal -a commands=("
        + String.join(" ", commands)
        + ")\n"
        + "if (( CURRENT == 2 )); then\n"
        + "  _describe command commands || "
        + arguments(solve)
        + "\n"
        + "else\n  shift words\n  (( CURRENT-- ))\n  case $words[1] in\n"
        + cases
        + "  esac\nfi\n";
  }

  private static String arguments(CommandSpec spec) {
    List<String> words = new ArrayList<>(List.of("_arguments -S"));
    for (OptionSpec option : spec.options()) {
      String description = option.description()[0].replaceAll("[\\[\\]:]", "\\\\$0");
      for (String name : option.names()) {
        words.add(
            Shell.quoted(
                name + "[" + description + "]" + (option.arity().max() == 0 ? "" : value(option))));
      }
    }
    for (PositionalParamSpec parameter : spec.positionalParameters()) {
      words.add(Shell.quoted((parameter.isMultiValue() ? "*" : "") + value(parameter)));
    }
    return String.join(" \\\n      ", words);
  }

  private static String value(ArgSpec argument) {
    String action = argument.auxiliaryTypes()[0] == File.class ? "_files" : " ";
    if (argument.completionCandidates() != null) {
      action = "(" + String.join(" ", argument.completionCandidates()) + ")";
    }
    return ":" + argument.paramLabel() + ":" + action;
  }
}
