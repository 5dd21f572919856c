package solve.build;

import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The man page: the text of each command's help, in roff. */
final class ManPage {
  private static final List<List<String>> ENVIRONMENT =
      List.of(
          List.of("JAVA_HOME", "The Java to run, 17 or newer. Default: the one on the PATH."),
          List.of("SOLVE_JAVA_OPTS", "Options for Java, such as -Xmx4g."),
          List.of("SOLVE_NO_CACHE", "If 1, no cache is read or written under ~/.cache/solve."),
          List.of(
              "SOLVE_MAKE_CACHE",
              "If 1, the cache is made before the run and not in the background."),
          List.of("SOLVE_DEBUG", "If 1, an internal error is printed with its stack trace."),
          List.of("NO_COLOR", "If set, drawings have no colour unless --color always is given."),
          List.of("TMPDIR", "Where stress builds and runs a solution."));

  /** As many whole words as fit in the 80 columns of a line of source, less two for a guard. */
  private static final Pattern WORDS = Pattern.compile("\\S.{0,77}(?<! )(?= |$)|\\S+");

  private final StringBuilder page = new StringBuilder();

  private ManPage() {}

  static String of(CommandSpec solve, String version, LocalDate date) {
    ManPage man = new ManPage();
    man.request("TH SOLVE 1 " + date + " \"solve " + version + "\" \"User Commands\"");
    man.request("ad l").request("nh");
    man.request("SH NAME").text("solve - " + solve.usageMessage().header()[0]);
    man.request("SH SYNOPSIS").request("nf");
    solve
        .subcommands()
        .values()
        .forEach(
            command -> man.line(command.getHelp().synopsis(0).strip().replaceAll("\\s+", " ")));
    man.request("fi").request("SH COMMANDS");
    solve.subcommands().values().forEach(command -> man.command(command.getCommandSpec()));
    man.request("SH EXIT STATUS").text(String.join(" ", solve.usageMessage().footer()).strip());
    man.request("SH ENVIRONMENT");
    ENVIRONMENT.forEach(variable -> man.item(variable.get(0), variable.get(1)));
    man.request("SH SEE ALSO").text("The manual, in share/doc/solve of the package.");
    return man.page.toString();
  }

  private void command(CommandSpec command) {
    String[] header = command.usageMessage().header();
    request("SS solve " + command.name()).text(header[0]);
    String footer = String.join(" ", command.usageMessage().footer()).strip();
    if (!footer.isEmpty()) {
      request("PP").text(footer);
    }
    ShareFiles.parameters(command)
        .forEach(parameter -> item(parameter.paramLabel(), parameter.description()[0]));
    for (OptionSpec option : command.options()) {
      String value = option.arity().max() == 0 ? "" : " " + option.paramLabel();
      item(String.join(", ", option.names()) + value, option.description()[0]);
    }
    request("PP").request("nf");
    Stream.of(header).skip(1).flatMap(line -> Stream.of(line.split("%n", -1))).forEach(this::line);
    request("fi");
  }

  private void item(String name, String meaning) {
    request("TP").request("B").line(name).text(meaning);
  }

  private ManPage request(String request) {
    page.append('.').append(request).append('\n');
    return this;
  }

  /** Running text, which the reader's man fills to its own width. */
  private void text(String text) {
    WORDS.matcher(escaped(text)).results().forEach(words -> write(words.group()));
  }

  /** Text that must stay on one line. */
  private ManPage line(String text) {
    if (!text.isEmpty()) {
      write(escaped(text));
    }
    return this;
  }

  private static String escaped(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-");
  }

  /** Guards a line that roff would take for a request. */
  private void write(String line) {
    page.append(line.startsWith(".") || line.startsWith("'") ? "\\&" : "");
    page.append(line).append('\n');
  }
}
