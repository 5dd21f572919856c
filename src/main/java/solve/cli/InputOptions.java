package solve.cli;

import java.util.List;
import picocli.CommandLine.Model.PositionalParamSpec;
import solve.cli.CommandBuilder.Option;

/** The options and files of the commands that read puzzles. */
final class InputOptions {
  private final Option<Long> num;
  private final Option<Boolean> batch;
  private final Option<Boolean> strict;
  private final Option<Long> only;
  private final Option<Boolean> keepGoing;
  private final PositionalParamSpec files;

  /** {@code firstFile} is the index of the first positional parameter that names a file. */
  InputOptions(CommandBuilder command, boolean takesNum, int firstFile) {
    String numHelp = "The most steps a marble may take. Overrides the input's num.";
    num = takesNum ? command.option(new Converters.Num(), "N", numHelp, "-n", "--num") : null;
    batch = command.flag("An empty line ends a grid.", "--batch");
    strict = command.flag("Refuse words and calls: read only grids and their numbers.", "--strict");
    only =
        command.option(
            new Converters.Positive(),
            "K",
            "Take only the K-th puzzle of the input, counted from 1.",
            "--case");
    keepGoing = command.flag("Report a bad file and go on to the next.", "-k", "--keep-going");
    files =
        PositionalParamSpec.builder()
            .index(firstFile + "..*")
            .arity("0..*")
            .type(String[].class)
            .paramLabel("FILE")
            .description(
                "Rows, a table, a list, JSON or a problem page. None, or -, is standard input.")
            .build();
    command.spec().addPositional(files);
  }

  Inputs inputs(Game game, boolean optionalNum, Console console) {
    String[] names = files.getValue();
    return new Inputs(
        names == null ? List.of(InputFile.STANDARD) : List.of(names),
        Games.readOptions(
            game, num == null ? null : num.value(), optionalNum, batch.isOn(), strict.isOn()),
        only.value() == null ? 0 : only.value(),
        keepGoing.isOn(),
        Inputs.SecondPuzzleAdvice.PICK_WITH_CASE,
        console);
  }
}
