package solve.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.judge.Reason;
import solve.support.SolveException;

/** Judges the answers in files. */
record AnswerChecker(Judge judge, Console console) {
  private interface Check {
    List<Reason> on(BufferedReader text) throws IOException;
  }

  List<Reason> check(Puzzle puzzle, String file) {
    return read(file, text -> judge.check(puzzle, text));
  }

  /** Refuses a reference answer that is wrong. Several puzzles have a line each. */
  void requireRight(List<Puzzle> puzzles, String file) {
    List<Reason> reasons =
        puzzles.size() == 1
            ? check(puzzles.get(0), file)
            : read(file, text -> checkLines(puzzles, text));
    if (!reasons.isEmpty()) {
      throw new SolveException(
          InputFile.name(file)
              + ": the reference answer is itself wrong: "
              + reasons.get(0).text());
    }
  }

  private List<Reason> checkLines(List<Puzzle> puzzles, BufferedReader text) throws IOException {
    List<Reason> reasons = new ArrayList<>();
    for (Puzzle puzzle : puzzles) {
      reasons.addAll(judge.check(puzzle, Objects.requireNonNullElse(text.readLine(), "")));
    }
    return reasons;
  }

  private List<Reason> read(String file, Check check) {
    try (BufferedReader text = new StrictUtf8Reader(InputFile.open(file, console))) {
      return check.on(text);
    } catch (CharacterCodingException e) {
      throw new SolveException(
          InputFile.name(file) + ": found bytes that are not UTF-8 text; save the file as UTF-8");
    } catch (IOException e) {
      throw SolveException.ofFile("read", InputFile.name(file), e);
    }
  }
}
