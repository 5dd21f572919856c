package solve.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solve.grid.Puzzle;
import solve.judge.Reason;
import solve.support.SolveException;

/** {@code solve check}. */
@Command(
    name = "check",
    header = {
      "Judges an answer, and says what is wrong with it.",
      "",
      "Examples:",
      "  solve check maze maze.txt out.txt     accepted, or wrong answer and why",
      "  ./mine <plate.txt | solve check marble plate.txt -",
      "  oj test --judge-command 'solve check marble'",
      ""
    },
    footer = "Launch points may come in any order, bracketing and layout, but each once.")
final class CheckCommand implements Subcommand {
  private final Console console;

  @Parameters(
      index = "0",
      paramLabel = Games.LABEL,
      converter = Games.class,
      completionCandidates = Games.class,
      description = "The puzzle.")
  Game game;

  @Parameters(index = "1", paramLabel = "INPUT_FILE", description = "The board.")
  String input;

  @Parameters(
      index = "2",
      paramLabel = "OUTPUT_FILE",
      description = "The answer to judge; - is standard input.")
  String output;

  @Parameters(
      index = "3",
      arity = "0..1",
      paramLabel = "ANSWER_FILE",
      description = "A reference answer. It is an error if this is wrong.")
  String answer;

  @Option(
      names = {"-n", "--num"},
      paramLabel = "N",
      converter = Converters.Num.class,
      description = "The plate's num. Overrides the input's.")
  Long num;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public int run() {
    if (Stream.of(input, output, answer).filter(InputFile.STANDARD::equals).count() > 1) {
      throw new SolveException("only one of the files can be -");
    }
    List<Puzzle> puzzle = new ArrayList<>();
    Inputs.of(game, num, input, console).forOnly("check", found -> puzzle.add(found.puzzle()));
    AnswerChecker judged = new AnswerChecker(game.judge(), console);
    if (answer != null) {
      judged.requireRight(puzzle, answer);
    }
    List<Reason> reasons = judged.check(puzzle.get(0), output);
    console.out().line(reasons.isEmpty() ? "accepted" : "wrong answer");
    reasons.forEach(reason -> console.out().line(reason.text()));
    return reasons.isEmpty() ? Main.DONE : Main.WRONG_ANSWER;
  }
}
