package solve.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import solve.grid.SolveException;
import solve.input.account.Verdict;
import solve.input.grids.Header;
import solve.input.scan.Comments;
import solve.input.scan.Scanner;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.text.Place;
import solve.input.text.Source;
import solve.input.tree.Context;
import solve.input.tree.Parser;
import solve.input.tree.Statement;

/**
 * Finds the puzzles in a stream, by the rules of {@code src/docs/input.md}. The text is scanned
 * once, the {@link Cutter} parts it into passages, and each goes through the {@link Stages}.
 */
public final class PuzzleReader {
  private final String name;
  private final Dialect dialect;
  private final Consumer<FoundPuzzle> sink;
  private final long longText;

  /** Whether any puzzle has gone to the sink. */
  private boolean found;

  /** Text is cut at its {@link Seams} once it weighs more than {@code longText}. */
  PuzzleReader(String name, Dialect dialect, Consumer<FoundPuzzle> sink, long longText) {
    this.name = name;
    this.dialect = dialect;
    this.sink = sink;
    this.longText = longText;
  }

  /**
   * Hands each puzzle of a stream to {@code sink}, as soon as it is certain.
   *
   * @throws SolveException at the first bad puzzle, or if there is no puzzle
   */
  public static void read(InputStream in, String name, Dialect dialect, Consumer<FoundPuzzle> sink)
      throws IOException {
    new PuzzleReader(name, dialect, sink, Seams.LONG_TEXT).read(in);
  }

  void read(InputStream in) throws IOException {
    try {
      Comments comments = readText(in, Context.START);
      if (!found) {
        readText(comments.asText(), Context.COMMENTS);
      }
      if (!found) {
        throw Faults.noGrid(dialect);
      }
    } catch (Fault fault) {
      Place place = fault.place();
      throw new SolveException(
          name + ":" + place.line() + ":" + place.column() + ": " + fault.getMessage());
    }
  }

  /** Reads one text, and returns its comments. */
  private Comments readText(InputStream in, Context start) throws IOException {
    Comments comments = new Comments();
    Parser parser = new Parser(new Scanner(new Source(in), dialect, comments), dialect);
    Cutter cutter = new Cutter(dialect, new Seams(dialect, longText), start);
    for (Statement next = parser.next(); next != null; next = parser.next()) {
      Verdict verdict = cutter.take(next);
      if (verdict != null) {
        handOn(verdict, comments);
      }
      // Among code, two large numbers are a size only if a grid follows.
      if (!cutter.isGathering()) {
        Header.checkLimits(next.numbers());
      }
    }
    handOn(cutter.finish(), comments);
    if (found) {
      comments.checkClosed();
    }
    return comments;
  }

  private void handOn(Verdict verdict, Comments comments) {
    boolean amongText = verdict.otherText() != null;
    for (Verdict.Entry entry : verdict.puzzles()) {
      sink.accept(new FoundPuzzle(entry.puzzle(), name, entry.line(), entry.numLine(), amongText));
      found = true;
      comments.discard();
    }
    if (verdict.fault() != null) {
      throw verdict.fault();
    }
  }
}
