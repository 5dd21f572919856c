package solve.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import solve.cli.RootCommand;

/** Writes the shells' completions and the man page from the command's model, during the build. */
public final class ShareFiles {
  private ShareFiles() {}

  /** Takes the package's {@code share} folder, its version and its time stamp. */
  public static void main(String[] args) throws IOException {
    CommandSpec solve = RootCommand.model();
    LocalDate date = OffsetDateTime.parse(args[2]).toLocalDate();
    write(Path.of(args[0], "bash-completion", "completions", "solve"), BashCompletion.of(solve));
    write(Path.of(args[0], "zsh", "site-functions", "_solve"), ZshCompletion.of(solve));
    write(Path.of(args[0], "man", "man1", "solve.1"), ManPage.of(solve, args[1], date));
  }

  static boolean isFile(ArgSpec argument) {
    return argument.paramLabel().matches(".*FILE.*|DIR");
  }

  /** The words that an argument takes, or null if it takes any. */
  static Iterable<String> words(ArgSpec argument) {
    return argument.paramLabel().equals("COMMAND")
        ? argument.command().root().subcommands().keySet()
        : argument.completionCandidates();
  }

  /** In their order on the command line. */
  static List<PositionalParamSpec> parameters(CommandSpec command) {
    return command.positionalParameters().stream()
        .sorted(Comparator.comparing(PositionalParamSpec::index))
        .toList();
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
