package solve.cli;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import solve.grid.Puzzle;
import solve.practice.Reason;
import solve.support.SolveException;

/** {@code solve check}. */
final class CheckCommand implements Command {
  @Override
  public Usage usage() {
    return Games.declare(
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
    Game game = Games.named(arguments);
    List<String> files = arguments.positionalsFrom(1);
    if (Collections.frequency(files, InputFile.STANDARD) > 1) {
      throw arguments.error("only one of INPUT, OUTPUT and ANSWER can be -");
    }
    List<Puzzle> input = new ArrayList<>();
    Inputs.of(game, arguments, files.subList(0, 1), console)
        .forOnly("check", found -> input.add(found.puzzle()));
    Puzzle puzzle = input.get(0);
    List<String> answerFaults =
        files.size() > 2 ? judge(game, puzzle, files.get(2), console) : List.of();
    if (!answerFaults.isEmpty()) {
      throw new SolveException(
          InputFile.name(files.get(2))
              + ": the reference answer is itself wrong: "
              + answerFaults.get(0));
    }
    List<String> reasons = judge(game, puzzle, files.get(1), console);
    console.out().line(reasons.isEmpty() ? "accepted" : "wrong answer");
    reasons.forEach(console.out()::line);
    return reasons.isEmpty() ? Main.DONE : Main.WRONG_ANSWER;
  }

  private static List<String> judge(Game game, Puzzle puzzle, String file, Console console) {
    try (Reader output = new Utf8Text(InputFile.open(file, console))) {
      return game.exercise().judge(puzzle, output).stream().map(Reason::text).toList();
    } catch (CharacterCodingException e) {
      throw new SolveException(
          InputFile.name(file) + ": found bytes that are not UTF-8 text; save the file as UTF-8");
    } catch (IOException e) {
      throw InputFile.failure("read", InputFile.name(file), e);
    }
  }
}
