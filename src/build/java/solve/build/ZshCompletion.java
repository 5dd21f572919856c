package solve.build;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import solve.support.Quoting;

/** The completion script for zsh. picocli's runs there only through an emulation of bash. */
final class ZshCompletion {
  private ZshCompletion() {}

  static String of(CommandSpec solve) {
    List<String> commands = new ArrayList<>();
    StringBuilder cases = new StringBuilder();
    solve
        .subcommands()
        .forEach(
            (name, command) -> {
              CommandSpec spec = command.getCommandSpec();
              commands.add(Quoting.forSh(name + ":" + spec.usageMessage().header()[0]));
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
            Quoting.forSh(
                name + "[" + description + "]" + (option.arity().max() == 0 ? "" : value(option))));
      }
    }
    for (PositionalParamSpec parameter : ShareFiles.parameters(spec)) {
      words.add(Quoting.forSh((parameter.isMultiValue() ? "*" : "") + value(parameter)));
    }
    return String.join(" \\\n      ", words);
  }

  private static String value(ArgSpec argument) {
    String action = ShareFiles.isFile(argument) ? "_files" : " ";
    if (ShareFiles.words(argument) != null) {
      action = "(" + String.join(" ", ShareFiles.words(argument)) + ")";
      // Where a word may be left out, a file may stand in its place.
      boolean orFile =
          argument.isPositional()
              && !argument.required()
              && argument.command().args().stream().anyMatch(ShareFiles::isFile);
      action = orFile ? "{_alternative 'words:word:" + action + "' 'files:file:_files'}" : action;
    }
    return ":" + argument.paramLabel() + ":" + action;
  }
}
