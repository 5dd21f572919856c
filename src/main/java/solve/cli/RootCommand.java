package solve.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** {@code solve} itself, with all its commands. */
@Command(
    name = "solve",
    header = {
      "Solves the marble game and the conveyor maze, and tests your own solution.",
      "",
      "Examples:",
      "  solve marble --num 5 plate.txt        the launch points that score",
      "  solve maze maze.txt                   the number of trapped cells",
      "  cat maze.txt | solve maze --show      draw them, by cause",
      "  solve stress mine.py                  find an input that mine.py gets wrong",
      ""
    },
    footer = "Exit codes: 0 done, 1 check or stress found a wrong answer, 2 any error.")
public final class RootCommand {
  private RootCommand() {}

  /** The model from which the build makes completions and the man page. */
  public static CommandSpec model() {
    return parser(null).getCommandSpec();
  }

  /**
   * The parser for a command line that starts with this word. Reading a command's annotations is
   * slow, so the quick commands are built alone. Any other word, such as stress or help, gets the
   * full parser.
   */
  static CommandLine parserFor(String word, Console console) {
    Game game = Games.named(word);
    if (game != null) {
      return alone(new SolveCommand(game, console).spec());
    }
    return switch (word) {
      case "convert" -> alone(annotated(new ConvertCommand(console)));
      case "generate" -> alone(annotated(new GenerateCommand(console)));
      case "check" -> alone(annotated(new CheckCommand(console)));
      default -> parser(console);
    };
  }

  private static CommandLine alone(CommandSpec command) {
    return new CommandLine(command.name("solve " + command.name()));
  }

  /** The parser with every command. */
  static CommandLine parser(Console console) {
    CommandLine root = new CommandLine(annotated(new RootCommand()));
    for (Game game : Games.ALL) {
      root.addSubcommand(new SolveCommand(game, console).spec());
    }
    root.addSubcommand(annotated(new ConvertCommand(console)));
    root.addSubcommand(annotated(new GenerateCommand(console)));
    root.addSubcommand(annotated(new CheckCommand(console)));
    root.addSubcommand(annotated(new StressCommand(console)));
    return root.addSubcommand(annotated(new HelpCommand(console)));
  }

  private static CommandSpec annotated(Object command) {
    return new CommandBuilder(CommandSpec.forAnnotatedObject(command)).withHelp();
  }
}
