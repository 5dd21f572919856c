package solve.build;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The completion script for bash. picocli's own passes file names through {@code compgen -W}, which
 * runs what is in them; this one leaves names to bash.
 */
final class BashCompletion {
  private static final String SCRIPT =
      """
      # Completion for solve.

      _solve() {
        local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
        local command=${COMP_WORDS[1]} words='' options='' files='' word
        COMPREPLY=()
        # Bash makes three words of --option=value.
        if [[ $current == = ]]; then
          current=
        elif [[ $previous == = ]]; then
          previous=${COMP_WORDS[COMP_CWORD - 2]}
        fi
        ((COMP_CWORD == 1)) && command=

        case $command in
      CASES  esac

        for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
          [[ $word == -- ]] && words='' options='' files=yes
        done
        [[ $current == -* ]] && words=$options files=
        for word in $words; do
          [[ $word == "$current"* ]] && COMPREPLY+=("$word")
        done
        # With no reply bash completes file names itself, with their quoting and with ~.
        if [[ -z $files ]]; then
          compopt +o default 2>/dev/null
        elif ((${#COMPREPLY[@]})) && compopt -o filenames 2>/dev/null; then
          while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
        fi
        return 0
      }

      complete -o default -F _solve solve
      """;

  private BashCompletion() {}

  static String of(CommandSpec solve) {
    String commands = String.join(" ", solve.subcommands().keySet());
    StringBuilder cases =
        new StringBuilder("    '') words='" + commands + "' options='" + options(solve) + "' ;;\n");
    solve
        .subcommands()
        .forEach((name, command) -> cases.append(command(name, command.getCommandSpec())));
    return SCRIPT.replace("CASES", cases);
  }

  private static String options(CommandSpec command) {
    return command.options().stream()
        .flatMap(option -> Stream.of(option.names()))
        .collect(Collectors.joining(" "));
  }

  private static String command(String name, CommandSpec command) {
    StringBuilder text =
        new StringBuilder(
            "    "
                + name
                + ")\n      options='"
                + options(command)
                + "'\n      case $previous in\n");
    for (OptionSpec option : command.options()) {
      if (option.arity().max() > 0) {
        text.append("        ")
            .append(String.join(" | ", option.names()))
            .append(") ")
            .append(offer(option))
            .append(" ;;\n");
      }
    }
    List<PositionalParamSpec> parameters = ShareFiles.parameters(command);
    PositionalParamSpec first = parameters.get(0);
    String rest = parameters.stream().anyMatch(ShareFiles::isFile) ? "files=yes" : "files=";
    if (ShareFiles.words(first) != null) {
      text.append("        ")
          .append(name)
          .append(") ")
          .append(offer(first))
          .append(first.required() ? "" : " " + rest)
          .append(" ;;\n");
    }
    return text + "        *) " + rest + " ;;\n      esac\n      ;;\n";
  }

  private static String offer(ArgSpec argument) {
    Iterable<String> words = ShareFiles.words(argument);
    return ShareFiles.isFile(argument)
        ? "files=yes"
        : "words='" + (words == null ? "" : String.join(" ", words)) + "'";
  }
}
