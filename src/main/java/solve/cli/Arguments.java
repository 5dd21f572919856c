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
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Size;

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

  /** Each value of an option that may be given several times. */
  List<String> texts(String option) {
    return has(option) ? result.matchedOption(option).originalStringValues() : List.of();
  }

  /** The positional parameters, as they were typed. */
  List<String> positionals() {
    List<String> values = new ArrayList<>();
    for (PositionalParamSpec parameter : result.commandSpec().positionalParameters()) {
      values.addAll(parameter.originalStringValues());
    }
    return values;
  }

  List<String> positionalsFrom(int index) {
    return positionals().subList(index, positionals().size());
  }

  /** Whether the command line has "--", after which nothing is an option. */
  boolean hasEndOfOptions() {
    return result.originalArgs().contains("--");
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

  /** A cell as ROW,COL, or in brackets as answers have it. */
  Optional<Position> cell(String option) {
    if (!has(option)) {
      return Optional.empty();
    }
    String text =
        text(option).orElseThrow().strip().replaceFirst("^\\[(.*)]$|^\\((.*)\\)$", "$1$2");
    int[] pair = pair(option, text.split(",", -1), 0, "a cell as ROW,COL, counted from 0");
    return Optional.of(new Position(pair[0], pair[1]));
  }

  Optional<Size> size(String option) {
    if (!has(option)) {
      return Optional.empty();
    }
    String wanted =
        "ROWSxCOLS, from 1x1 to the limit of "
            + Grid.MAX_SIDE
            + " a side and "
            + Grid.MAX_CELLS
            + " cells";
    int[] pair = pair(option, text(option).orElseThrow().split("[xX×]", -1), 1, wanted);
    if (!Grid.fits(pair[0], pair[1])) {
      throw badValue(option, wanted);
    }
    return Optional.of(new Size(pair[0], pair[1]));
  }

  private int[] pair(String option, String[] parts, int least, String wanted) {
    OptionalLong first = parse(parts[0], least, Integer.MAX_VALUE);
    OptionalLong second = parse(parts[parts.length - 1], least, Integer.MAX_VALUE);
    if (parts.length != 2 || first.isEmpty() || second.isEmpty()) {
      throw badValue(option, wanted);
    }
    return new int[] {(int) first.getAsLong(), (int) second.getAsLong()};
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
