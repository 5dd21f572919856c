package solve.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import solve.support.Wording;

/**
 * Declares a command to picocli, a line per option. Annotations would say the same, but reading
 * them takes longer than all the rest of a run.
 */
final class Usage {
  private static final int EXAMPLE_WIDTH = 38;
  private static final int MOST_SPELLED = 4;

  private final CommandSpec spec;
  private final String summary;
  private final List<String> examples = new ArrayList<>();

  Usage(String name, String summary) {
    this.spec = CommandSpec.create().name(name);
    this.summary = summary;
    spec.interpolateVariables(false);
  }

  Usage example(String command, String meaning) {
    examples.add(
        "  "
            + command
            + (command.length() < EXAMPLE_WIDTH
                ? " ".repeat(EXAMPLE_WIDTH - command.length())
                : "%n" + " ".repeat(EXAMPLE_WIDTH + 2))
            + meaning);
    return this;
  }

  Usage footer(String text) {
    spec.usageMessage().footer("", text);
    return this;
  }

  Usage flag(String names, String description) {
    spec.addOption(OptionSpec.builder(names.split(" ", -1)).description(description).build());
    return this;
  }

  /** An option with a value; {@code names} may be several, as in "-n --num". */
  Usage option(String names, String label, String description) {
    spec.addOption(valued(names, label, description).type(String.class).build());
    return this;
  }

  Usage fileOption(String name, String label, String description) {
    spec.addOption(valued(name, label, description).type(File.class).build());
    return this;
  }

  /** One that may be given several times. */
  Usage filesOption(String name, String label, String description) {
    spec.addOption(valued(name, label, description).type(File[].class).arity("1").build());
    return this;
  }

  Usage choice(String name, String label, List<String> choices, String description) {
    spec.addOption(
        valued(name, label, description).type(String.class).completionCandidates(choices).build());
    return this;
  }

  private static OptionSpec.Builder valued(String names, String label, String description) {
    return OptionSpec.builder(names.split(" ", -1)).paramLabel(label).description(description);
  }

  /** The next positional parameter, which is one of a few words. */
  Usage word(List<String> choices, String arity, String description) {
    spec.addPositional(
        positional(
                choices.size() > MOST_SPELLED ? "COMMAND" : String.join("|", choices),
                arity,
                description)
            .type(String.class)
            .completionCandidates(choices)
            .build());
    return this;
  }

  /** The next positional parameter, which names a file. */
  Usage file(String label, String arity, String description) {
    Class<?> type = arity.endsWith("*") ? File[].class : File.class;
    spec.addPositional(positional(label, arity, description).type(type).build());
    return this;
  }

  private PositionalParamSpec.Builder positional(String label, String arity, String description) {
    return PositionalParamSpec.builder()
        .index(spec.positionalParameters().size() + (arity.endsWith("*") ? "..*" : ""))
        .arity(arity)
        .required(arity.startsWith("1"))
        .paramLabel(label)
        .description(description);
  }

  CommandSpec build() {
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    List<String> header = new ArrayList<>(List.of(summary, "", "Examples:"));
    header.addAll(examples);
    header.add("");
    spec.usageMessage()
        .header(header.toArray(new String[0]))
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .optionListHeading("%n");
    spec.usageMessage().commandListHeading("%nCommands:%n").parameterListHeading("%n");
    return spec;
  }

  static boolean isFile(ArgSpec argument) {
    return argument.auxiliaryTypes()[0] == File.class;
  }

  /** A command's help, with the same line ends on every system. */
  static String text(CommandLine command) {
    return command.getUsageMessage(CommandLine.Help.Ansi.OFF).replace(System.lineSeparator(), "\n");
  }

  /** The constants of an enum as users write them. */
  static List<String> labels(Enum<?>[] constants) {
    List<String> labels = new ArrayList<>();
    for (Enum<?> constant : constants) {
      labels.add(Wording.label(constant));
    }
    return labels;
  }
}
