package solve.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import solve.grid.Position;

/** The values of a parsed command line, checked and typed. */
final class Arguments {
  private final ParseResult result;

  Arguments(ParseResult result) {
    this.result = result;
  }

  ParameterException error(String message) {
    return new ParameterException(result.commandSpec().commandLine(), message);
  }

  ParameterException badValue(String option, String wanted) {
    return error(option + " takes " + wanted + ", not '" + text(option).orElse("") + "'");
  }

  boolean has(String option) {
    return result.hasMatchedOption(option);
  }

  boolean flag(String option) {
    return result.matchedOptionValue(option, false);
  }

  Optional<String> text(String option) {
    OptionSpec matched = result.matchedOption(option);
    return matched == null ? Optional.empty() : Optional.of(matched.originalStringValues().get(0));
  }

  /** The positional parameters, as they were typed. */
  List<String> positionals() {
    List<String> values = new ArrayList<>();
    for (PositionalParamSpec parameter : result.commandSpec().positionalParameters()) {
      values.addAll(parameter.originalStringValues());
    }
    return values;
  }

  OptionalLong number(String option, long least, long most) {
    if (!has(option)) {
      return OptionalLong.empty();
    }
    OptionalLong number = parse(text(option).orElseThrow(), least, most);
    if (number.isEmpty()) {
      throw badValue(option, "a whole number from " + least + " to " + most);
    }
    return number;
  }

  private static OptionalLong parse(String text, long least, long most) {
    try {
      long value = Long.parseLong(text.strip());
      return value >= least && value <= most ? OptionalLong.of(value) : OptionalLong.empty();
    } catch (NumberFormatException e) {
      return OptionalLong.empty();
    }
  }

  /** Two numbers with a separator between them, as a row and a column or as a size. */
  Optional<Position> pair(String option, String separator, int least, String wanted) {
    if (!has(option)) {
      return Optional.empty();
    }
    String[] parts = text(option).orElseThrow().split(separator, -1);
    OptionalLong first = parse(parts[0], least, Integer.MAX_VALUE);
    OptionalLong second = parse(parts[parts.length - 1], least, Integer.MAX_VALUE);
    if (parts.length != 2 || first.isEmpty() || second.isEmpty()) {
      throw badValue(option, wanted);
    }
    return Optional.of(new Position((int) first.getAsLong(), (int) second.getAsLong()));
  }

  /** One of an enum's constants; the first is the default. */
  <T extends Enum<T>> T choice(String option, T[] constants) {
    return constants[choice(option, Usage.labels(constants))];
  }

  /** The index of one of a few words; the first is the default. */
  int choice(String option, List<String> words) {
    int index =
        has(option) ? words.indexOf(text(option).orElseThrow().toLowerCase(Locale.ROOT)) : 0;
    if (index < 0) {
      throw badValue(option, "one of " + String.join(", ", words));
    }
    return index;
  }
}
