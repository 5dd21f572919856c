package solve.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Writes the shells' completions and the man page from the command's model. The build runs it, and
 * it is not shipped; it shares the commands' package only to see that model.
 */
public final class ShareFiles {
  private ShareFiles() {}

  /** Takes the package's {@code share} folder, its version and its time stamp. */
  public static void main(String[] args) throws IOException {
    CommandSpec solve = Commands.model().getCommandSpec();
    LocalDate date = OffsetDateTime.parse(args[2]).toLocalDate();
    write(Path.of(args[0], "bash-completion", "completions", "solve"), BashCompletion.of(solve));
    write(Path.of(args[0], "zsh", "site-functions", "_solve"), ZshCompletion.of(solve));
    write(Path.of(args[0], "man", "man1", "solve.1"), ManPage.of(solve, args[1], date));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
