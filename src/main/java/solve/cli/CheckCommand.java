package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Collections;
import java.util.List;
import solve.grid.Puzzle;
import solve.grid.SolveException;

/** {@code solve check}. */
final class CheckCommand implements Command {
  @Override
  public Usage usage() {
    return Game.declare(
            new Usage("check", "Judges an answer, and says what is wrong with it.")
                .example("solve check maze maze.txt out.txt", "accepted, or wrong answer and why")
                .example(
                    "./mine <plate.txt | solve check marble plate.txt -",
                    "judge a program's output")
                .example("oj test --judge-command 'solve check marble'", "as the judge of oj")
                .footer(
                    "Launch points may come in any order, bracketing and layout, but each once."))
        .option("-n --num", "N", "The plate's num. Overrides the input's.")
        .file("INPUT", "1", "The puzzle.")
        .file("OUTPUT", "1", "The answer to judge; - is standard input.")
        .file("ANSWER", "0..1", "A reference answer. It is an error if this is wrong.");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    Game game = Game.named(arguments);
    List<String> files = arguments.positionals().subList(1, arguments.positionals().size());
    if (Collections.frequency(files, Inputs.STANDARD_INPUT) > 1) {
      throw arguments.error("only one of INPUT, OUTPUT and ANSWER can be -");
    }
    Puzzle puzzle =
        Inputs.readPuzzle(files.subList(0, 1), game.dialect(arguments), console, "check").puzzle();

    List<String> answerFaults =
        files.size() > 2 ? judge(game, puzzle, files.get(2), console) : List.of();
    if (!answerFaults.isEmpty()) {
      throw new SolveException(
          Inputs.name(files.get(2))
              + ": the reference answer is itself wrong: "
              + answerFaults.get(0));
    }
    List<String> reasons = judge(game, puzzle, files.get(1), console);
    console.out().line(reasons.isEmpty() ? "accepted" : "wrong answer");
    reasons.forEach(console.out()::line);
    return reasons.isEmpty() ? Main.DONE : Main.WRONG_ANSWER;
  }

  private static List<String> judge(Game game, Puzzle puzzle, String file, Console console) {
    try (Reader output =
        new BufferedReader(new InputStreamReader(Inputs.open(file, console), UTF_8))) {
      return game.exercise().judge(puzzle, output);
    } catch (IOException e) {
      throw Inputs.failure("read", Inputs.name(file), e);
    }
  }
}
