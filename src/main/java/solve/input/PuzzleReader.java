package solve.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import solve.grid.SolveException;
import solve.input.account.Account;
import solve.input.account.Verdict;
import solve.input.grids.Grids;
import solve.input.names.Names;
import solve.input.numbers.Numbering;
import solve.input.scan.Comments;
import solve.input.scan.Scanner;
import solve.input.text.Dialect;
import solve.input.text.Fault;
import solve.input.text.Faults;
import solve.input.text.Place;
import solve.input.text.Source;
import solve.input.tree.Context;
import solve.input.tree.Parser;
import solve.input.tree.Passage;
import solve.input.tree.Statement;
import solve.input.uses.Use;
import solve.input.uses.Uses;

/**
 * Finds the puzzles in a stream, by the rules of {@code src/docs/input.md}. The text is scanned
 * once and cut into passages, and each passage goes through the stages in {@link #judge(Passage,
 * Dialect)}.
 */
public final class PuzzleReader {
  private final String name;
  private final Dialect dialect;
  private final Consumer<FoundPuzzle> sink;

  private PuzzleReader(String name, Dialect dialect, Consumer<FoundPuzzle> sink) {
    this.name = name;
    this.dialect = dialect;
    this.sink = sink;
  }

  /**
   * Hands each puzzle of a stream to {@code sink}, as soon as it is certain.
   *
   * @throws SolveException at the first bad puzzle, or if there is no puzzle
   */
  public static void read(InputStream in, String name, Dialect dialect, Consumer<FoundPuzzle> sink)
      throws IOException {
    PuzzleReader reader = new PuzzleReader(name, dialect, sink);
    Comments comments = new Comments();
    try {
      if (!reader.read(in, comments, Context.START)
          && !reader.read(comments.asText(), new Comments(), Context.COMMENTS)) {
        throw Faults.noGrid(dialect);
      }
    } catch (Fault fault) {
      Place place = fault.place();
      throw new SolveException(
          name + ":" + place.line() + ":" + place.column() + ": " + fault.getMessage());
    }
  }

  /** Reads one text, and tells whether it held any puzzle. */
  private boolean read(InputStream in, Comments comments, Context start) throws IOException {
    Parser parser = new Parser(new Scanner(new Source(in), dialect, comments), dialect);
    Cutter cutter = new Cutter(dialect);
    Context context = start;
    for (Statement next = parser.next(); next != null; next = parser.next()) {
      int length = cutter.proposeBefore(next);
      if (length > 0) {
        Verdict verdict = judge(cutter.first(length), context, false);
        if (cutter.settle(length, verdict)) {
          context = handOn(verdict, comments);
        }
      }
      cutter.add(next);
    }
    context = handOn(judge(cutter.rest(), context, true), comments);
    if (context.hasPuzzle()) {
      comments.checkClosed();
    }
    return context.hasPuzzle();
  }

  private Verdict judge(List<Statement> statements, Context context, boolean last) {
    if (statements.isEmpty()) {
      return new Verdict(List.of(), null, true, false, true, context);
    }
    Verdict verdict = ShortWay.judge(statements, context, dialect);
    return verdict == null ? judge(new Passage(statements, context, last), dialect) : verdict;
  }

  /** The stages. Each takes what the earlier ones gave, and keeps nothing for the next passage. */
  static Verdict judge(Passage passage, Dialect dialect) {
    Names names = Names.in(passage);
    Grids grids = Grids.in(passage, names, dialect);
    List<Use> uses = Uses.of(grids.candidates(), passage, names);
    Numbering numbering = Numbering.of(uses, names, passage.context(), dialect);
    return Account.of(passage, grids, numbering, dialect);
  }

  private Context handOn(Verdict verdict, Comments comments) {
    for (Verdict.Entry found : verdict.puzzles()) {
      sink.accept(
          new FoundPuzzle(found.puzzle(), name, found.line(), found.numLine(), !verdict.plain()));
      comments.discard();
    }
    if (verdict.fault() != null) {
      throw verdict.fault();
    }
    return verdict.next();
  }
}
