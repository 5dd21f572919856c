package solve.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The list of the commands. */
final class Commands {
  private Commands() {}

  static List<String> names() {
    List<String> names = Games.names();
    names.addAll(List.of("convert", "generate", "check", "stress", "help"));
    return names;
  }

  /** The command with one of those names. Only it is loaded, which keeps start-up short. */
  static Command named(String name) {
    int game = Games.names().indexOf(name);
    if (game >= 0) {
      return new SolveCommand(Games.ALL.get(game));
    }
    return switch (name) {
      case "convert" -> new ConvertCommand();
      case "generate" -> new GenerateCommand();
      case "check" -> new CheckCommand();
      case "stress" -> new StressCommand();
      case "help" -> new HelpCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** The model of the whole program, from which help, completions and the man page are made. */
  static CommandLine model() {
    CommandSpec top =
        new Usage(
                "solve",
                "Solves the marble game and the conveyor maze, and tests your own solution.")
            .example("solve marble --num 5 plate.txt", "the launch points that score")
            .example("solve maze maze.txt", "the number of trapped cells")
            .example("cat maze.txt | solve maze --show", "draw them, by cause")
            .example("solve stress mine.py", "find an input that mine.py gets wrong")
            .footer("Exit codes: 0 done, 1 check or stress found a wrong answer, 2 any error.")
            .build();
    for (String name : names()) {
      top.addSubcommand(name, named(name).usage().build());
    }
    return new CommandLine(top);
  }
}
