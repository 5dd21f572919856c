package solve.cli;

import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code solve convert}. */
@Command(
    name = "convert",
    header = {
      "Prints each puzzle exactly as it was read, as rows or as a list.",
      "",
      "Examples:",
      "  solve convert marble page.md          the examples of a page, as rows",
      "  solve convert maze --format literal m for a judge's test-case box",
      "  solve convert maze m --image m.png    the board unsolved, for a worksheet",
      ""
    })
final class ConvertCommand implements Subcommand {
  private final Console console;
  private InputOptions input;

  @Parameters(
      index = "0",
      paramLabel = Games.LABEL,
      converter = Games.class,
      completionCandidates = Games.class,
      description = "The puzzle.")
  Game game;

  @Mixin FormatOption format;

  @Option(
      names = "--image",
      paramLabel = "FILE",
      description = "Also draw the one puzzle unsolved, as .svg or .png.")
  String image;

  ConvertCommand(Console console) {
    this.console = console;
  }

  @Spec
  void addInputOptions(CommandSpec spec) {
    if (input == null) {
      input = new InputOptions(new CommandBuilder(spec), true, 1);
    }
  }

  @Override
  public int run() {
    Inputs inputs = input.inputs(game, false, console);
    if (image == null) {
      return inputs.forEach(found -> format.value.write(found.puzzle(), console.out()));
    }
    ImageFile file = ImageFile.of(image, inputs.files());
    return inputs.forOnly(
        "--image",
        found -> {
          file.write(game.solve(found.puzzle()).scene(Optional.empty()).unsolved());
          format.value.write(found.puzzle(), console.out());
        });
  }
}
