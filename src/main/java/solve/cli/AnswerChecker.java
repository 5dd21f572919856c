package solve.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.judge.Reason;
import solve.support.SolveException;
import solve.support.Wording;

/** Judges the answers in files. */
record AnswerChecker(Judge judge, Console console) {
  private static final Pattern WHOLE_LIST = Pattern.compile("\\s*\\[\\s*(?:\\[.*]\\s*)?]\\s*");

  private interface Check {
    List<Reason> on(BufferedReader text) throws IOException;
  }

  List<Reason> check(Puzzle puzzle, String file) {
    return read(file, text -> judge.check(puzzle, text));
  }

  /** Refuses a reference answer that is wrong. Several puzzles have a line each. */
  void requireRight(List<Puzzle> puzzles, String file) {
    List<Reason> reasons = read(file, text -> checkReference(puzzles, contentOf(text), file));
    if (!reasons.isEmpty()) {
      throw new SolveException(
          InputFile.name(file)
              + ": the reference answer is itself wrong: "
              + reasons.get(0).text());
    }
  }

  private List<Reason> checkReference(List<Puzzle> puzzles, String text, String file) {
    List<String> lines = text.stripTrailing().lines().toList();
    // The answer to a lone puzzle may take several lines, but only one of them can be a whole list.
    long answers =
        puzzles.size() == 1
            ? lines.stream().filter(WHOLE_LIST.asMatchPredicate()).count()
            : lines.size();
    if (answers > puzzles.size()) {
      throw new SolveException(
          "%s: found %s answers, but the input has %s"
              .formatted(InputFile.name(file), answers, Wording.count(puzzles.size(), "puzzle")));
    }
    if (puzzles.size() == 1) {
      return judge.check(puzzles.get(0), text);
    }
    List<Reason> reasons = new ArrayList<>();
    for (int i = 0; i < puzzles.size(); i++) {
      reasons.addAll(judge.check(puzzles.get(i), i < lines.size() ? lines.get(i) : ""));
    }
    return reasons;
  }

  /** Reads one character at a time, since only that method of the reader checks for UTF-16. */
  private static String contentOf(BufferedReader text) throws IOException {
    StringBuilder content = new StringBuilder();
    for (int c = text.read(); c >= 0; c = text.read()) {
      content.append((char) c);
    }
    return content.toString();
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
