package solve.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import solve.grid.Row;
import solve.grid.SolveException;

/**
 * Finds the puzzles in a stream, a line at a time. Rows go to a {@link RowBlock}; all other text
 * goes through the {@link Lexer} to {@link Literals}, which finds lists and numbers in it. The
 * rules are set out in {@code src/docs/input.md}.
 */
public final class PuzzleReader {
  private final Source source;
  private final Dialect dialect;
  private final Outbox outbox;
  private final Literals literals;
  private final Comments comments;
  private final Lexer lexer;
  private final Row row;

  private RowBlock block;

  /** The latest line of text, if nothing but empty lines has come since. */
  private Line above;

  /** The first line since the latest puzzle that is nearly a row, and how many there were. */
  private Line nearRow;

  private int nearRows;
  private boolean latestWasList;

  private PuzzleReader(Source source, Dialect dialect, Consumer<Puzzle> sink) {
    this.source = source;
    this.dialect = dialect;
    outbox = new Outbox(dialect, sink);
    literals = new Literals(dialect, outbox);
    comments = new Comments(dialect, sink);
    lexer = new Lexer(source, dialect, literals, comments);
    row = new Row(dialect.alphabet());
  }

  /**
   * Hands each puzzle of a stream to {@code sink}, as soon as it is certain.
   *
   * @throws SolveException at the first bad puzzle, or if there is no puzzle
   */
  public static void read(InputStream in, String name, Dialect dialect, Consumer<Puzzle> sink)
      throws IOException {
    PuzzleReader reader = new PuzzleReader(new Source(in, name), dialect, sink);
    try {
      while (reader.source.startLine()) {
        reader.readLine();
      }
      reader.finish(new Place(name, 1, 1));
    } catch (SolveException fault) {
      // A good puzzle before the bad one still gets its answer.
      reader.outbox.release();
      throw fault;
    }
  }

  private void readLine() throws IOException {
    if (literals.insideList()) {
      lex();
      return;
    }
    Place start = source.place();
    if (source.readPlainRow(row)) {
      blockAt(start).add(row, start);
      return;
    }
    Line line = new Line(unquoted(source.lookAhead()), start, dialect);
    if (line.isBlank()) {
      source.skipLine();
      readEmptyLine(start);
    } else if (line.readRow(row) && !isTitle(line)) {
      source.skipLine();
      blockAt(line.place()).add(row, line);
    } else {
      readText(line);
    }
  }

  /** Some spreadsheets put every cell in quotes. Spaces take their place, to keep the columns. */
  private String unquoted(String text) {
    boolean quotedCells =
        text.startsWith("\"")
            && !literals.insideBrackets()
            && text.matches("\"[^\"]\"(?:[,;\t]\"[^\"]\")++");
    return quotedCells ? text.replace('"', ' ') : text;
  }

  /** A word like "Door" is a row only where one is due. */
  private boolean isTitle(Line line) {
    return line.isWord()
        && line.isProse()
        && (block == null
            ? literals.widthAbove() < 0
            : block.isFull() || row.length() != block.cols());
  }

  private void readEmptyLine(Place place) {
    if (block != null && dialect.batch() && (block.isFull() || !block.isSized())) {
      closeBlock();
      literals.settleRows();
    } else if (block != null) {
      block.addEmptyLine(place);
    }
  }

  /** The open block, or a new one whose first row is at {@code first}. */
  private RowBlock blockAt(Place first) {
    if (block == null) {
      openBlock(first);
    }
    return block;
  }

  private void openBlock(Place first) {
    Declared declared = literals.claimForRows();
    lexer.endComment();
    if (nearRow != null) {
      throw nearRow.fault();
    }
    RowBlock opened = new RowBlock(dialect.alphabet(), row.length(), first, declared);
    if (!opened.isSized()) {
      if (above != null && !above.isNumbers() && above.mimics(row.length())) {
        throw above.mimicFault();
      }
      if (outbox.grids() > 0 && !dialect.batch()) {
        throw outbox.withdraw(
            first.error(
                "found rows with no size header after another puzzle;"
                    + " put ROWS COLS on a line above them, or pass --batch"));
      }
      outbox.guard(first);
    }
    if (outbox.isSettled() || !dialect.needsNum()) {
      outbox.release();
    }
    block = opened;
    above = null;
    latestWasList = false;
  }

  private void closeBlock() {
    RowBlock closed = block;
    block = null;
    above = null;
    outbox.guard(null);
    outbox.add(closed.finish());
    if (!dialect.needsNum()) {
      outbox.release();
    }
  }

  private void readText(Line line) throws IOException {
    if (line.isNearRow(literals.insideBrackets())) {
      nearRow = nearRow == null ? line : nearRow;
      boolean rowIsDue =
          block != null || literals.widthAbove() >= 0 || (dialect.batch() && line.hasDots());
      // Outside a comment, a second such line makes a grid with a fault.
      if (rowIsDue
          || (line.hasDots() && !line.isComment() && !lexer.inComment() && ++nearRows > 1)) {
        throw nearRow.fault();
      }
    } else if (block == null
        && literals.widthAbove() >= 0
        && !line.isProse()
        && line.mimics(literals.widthAbove())) {
      throw line.mimicFault();
    }
    if (block != null) {
      readTextUnderRows(line);
    }
    if (line.isFence()) {
      above = null;
      lexer.fence();
    } else {
      above = line;
    }
    lex();
  }

  private void readTextUnderRows(Line line) {
    boolean divides = line.isFence() || line.isNumbers();
    boolean mayEnd = block.isFull() || (dialect.batch() && !block.isSized());
    boolean harmless = line.isFence() || (mayEnd && divides) || (block.isFull() && line.isProse());
    if (block.endsInRow() && !harmless && line.mimics(block.cols())) {
      throw line.mimicFault();
    }
    if (block.isSized() ? block.isFull() || !line.isComment() : mayEnd && divides) {
      closeBlock();
    } else {
      block.addText(line);
    }
  }

  private void lex() throws IOException {
    long before = outbox.grids();
    lexer.readLine(before == 0 && block == null);
    if (outbox.grids() > before) {
      latestWasList = true;
      above = null;
      nearRow = null;
      nearRows = 0;
    }
  }

  private void finish(Place start) {
    if (block != null) {
      closeBlock();
    }
    if (outbox.grids() > 0) {
      lexer.checkCommentClosed();
    }
    boolean headerLeft = outbox.grids() > 0 && !latestWasList && literals.widthAbove() > 0;
    literals.finish();
    if (nearRow != null && !latestWasList && outbox.grids() > 0) {
      throw nearRow.fault();
    }
    if (headerLeft) {
      Place header = above == null ? source.place() : above.place();
      throw header.error("no grid follows this size header; add its rows, or remove it");
    }
    if (outbox.grids() == 0 && !comments.finish()) {
      throw nearRow != null
          ? nearRow.fault()
          : start.error(
              "found no grid; give a row of "
                  + dialect.alphabet().listed()
                  + " on each line, or a list of quoted rows in brackets");
    }
  }
}
