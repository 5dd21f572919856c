package solve.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Adds options through picocli's programmatic API. {@code marble} and {@code maze} need that, as
 * reading annotations takes longer than all the rest of their run.
 */
record CommandBuilder(CommandSpec spec) {
  /** An option, whose value is known once the command line has been parsed. */
  record Option<T>(OptionSpec spec) {
    /** Null if the option was not given. */
    T value() {
      return spec.getValue();
    }

    boolean isOn() {
      return Boolean.TRUE.equals(spec.getValue());
    }
  }

  Option<Boolean> flag(String description, String... names) {
    return add(OptionSpec.builder(names).description(description));
  }

  /** An option whose value is a string, or one of an enum's constants. */
  <T> Option<T> option(Class<T> type, String label, String description, String... names) {
    return add(OptionSpec.builder(names).type(type).paramLabel(label).description(description));
  }

  <T> Option<T> option(
      ITypeConverter<T> converter, String label, String description, String... names) {
    return add(
        OptionSpec.builder(names)
            .type(Object.class)
            .converters(converter)
            .paramLabel(label)
            .description(description));
  }

  private <T> Option<T> add(OptionSpec.Builder builder) {
    OptionSpec option = builder.build();
    spec.addOption(option);
    return new Option<>(option);
  }

  /** Gives any command, annotated or not, the same help. The stock mixin would need annotations. */
  CommandSpec withHelp() {
    add(OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help."));
    add(OptionSpec.builder("-V", "--version").versionHelp(true).description("Show the version."));
    spec.usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .optionListHeading("%n")
        .parameterListHeading("%n")
        .commandListHeading("%nCommands:%n")
        .footerHeading("%n");
    return spec;
  }
}
