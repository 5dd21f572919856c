package solve.cli;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import solve.stress.language.SourceFile;
import solve.support.Host;
import solve.support.SolveException;

/** Says what is wrong with a command line in the user's words, and what was probably meant. */
final class UsageErrors {
  private UsageErrors() {}

  static String describe(ParameterException e) {
    String help = "; see `" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`";
    if (!(e instanceof UnmatchedArgumentException unmatched)
        || unmatched.getUnmatched().isEmpty()) {
      String message = e.getMessage();
      return Character.toLowerCase(message.charAt(0)) + message.substring(1) + help;
    }
    String word = unmatched.getUnmatched().get(0);
    if (!unmatched.isUnknownOption()) {
      return "'" + word + "' is one argument too many" + help;
    }
    return "there is no option " + word + meant(unmatched.getSuggestions()) + help;
  }

  private static String meant(List<String> suggestions) {
    return suggestions.isEmpty() ? "" : " (did you mean " + String.join(" or ", suggestions) + "?)";
  }

  /** The error for a command line that starts with no command's name. */
  static SolveException noSuchCommand(CommandLine root, List<String> args) {
    String commands = String.join(", ", root.getSubcommands().keySet());
    if (args.isEmpty() || (args.get(0).startsWith("-") && args.get(0).length() > 1)) {
      return new SolveException("name a command first: " + commands + "; see `solve --help`");
    }
    String word = args.get(0);
    if (word.equals(InputFile.STANDARD) || new File(word).isFile()) {
      return new SolveException("name a command before the file: " + commandsFor(args));
    }
    List<String> suggestions = new UnmatchedArgumentException(root, List.of(word)).getSuggestions();
    String advice =
        suggestions.isEmpty() ? "; use one of " + commands : meant(suggestions.subList(0, 1));
    return new SolveException(
        "there is no command '" + word + "'" + advice + "; see `solve --help`");
  }

  /** The commands that could be meant for a file. */
  private static String commandsFor(List<String> args) {
    return (SourceFile.hasKnownEnding(args.get(0))
            ? Stream.of("stress")
            : Games.ALL.stream().map(Game::name))
        .map(name -> Stream.concat(Stream.of("solve", name), args.stream()).toList())
        .map(words -> "`" + Host.THIS.commandLine(words) + "`")
        .collect(Collectors.joining(" or "));
  }
}
