package solve.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.rows.RowReader;
import solve.input.rows.SuspectRow;
import solve.input.source.Chars;
import solve.input.source.ParseError;
import solve.input.source.Place;
import solve.input.source.Source;
import solve.input.text.Line;
import solve.input.text.Line.Label;
import solve.input.text.LineParser;
import solve.support.SolveException;

/**
 * Finds the puzzles in a stream in one forward pass, by the rules of {@code src/docs/input.md}.
 *
 * <pre>
 * line ─┬─ RowReader: rows, tables ───────────┬─ TextClassifier ─ Pairing ─ puzzles
 *       └─ LineParser: lists, numbers, words ─┘
 * </pre>
 */
public final class PuzzleReader {
  /** Takes what is read. */
  public interface Listener {
    void puzzle(FoundPuzzle found);

    /** Takes a line for standard error. */
    default void remark(String text) {}
  }

  private final ReadOptions options;
  private final Source source;
  private final RowReader rows;
  private final LineParser lines;
  private final TextClassifier classifier;

  /** The mark of the line comment that the current example stands in, or 0. */
  private int commentMark;

  /** The nearest line of words above, if it could touch the next rows. */
  private SuspectRow above;

  /** The latest rows with no size, until an empty line, data or a fence has ended them. */
  private PendingPuzzle unended;

  /** The rows that the next line of words could touch, and whether they fill their size. */
  private PendingPuzzle touched;

  private boolean full;

  /** The line below the latest grid. */
  private long belowGrid;

  private PuzzleReader(InputStream in, String name, ReadOptions options, Listener listener) {
    this.options = options;
    source = new Source(in);
    rows = new RowReader(source, options);
    classifier = new TextClassifier(name, options, listener);
    Consumer<PendingPuzzle> records =
        new Consumer<>() {
          @Override
          public void accept(PendingPuzzle record) {
            classifier.takeGrid(record, true);
          }
        };
    lines = new LineParser(source, options, records);
  }

  /**
   * Hands each puzzle of a stream to a listener, as soon as it is certain.
   *
   * @throws SolveException at the first bad puzzle, or if there is no puzzle
   */
  public static void read(InputStream in, String name, ReadOptions options, Listener listener)
      throws IOException {
    try {
      new PuzzleReader(in, name, options, listener).readAll();
    } catch (ParseError error) {
      throw new SolveException(name + ":" + error.place() + ": " + error.getMessage());
    }
  }

  private void readAll() throws IOException {
    while (source.startLine()) {
      long start = source.offset();
      try {
        readLine();
      } catch (ParseError error) {
        classifier.takeError(error);
        if (source.offset() == start) {
          source.next();
        }
      }
    }
    classifier.finish(lines.blockComment);
  }

  private void readLine() throws IOException {
    // The margin was not found, so the comment has ended.
    if (commentMark != 0 && source.column() == 1) {
      endExample();
    }
    lines.lineComment = source.column() == 1 ? 0 : lines.lineComment;
    if (rows.skipEmptyLine()) {
      unended = null;
      above = options.batch() ? null : above;
      touched = options.batch() || full ? null : touched;
      classifier.takeEmptyLine();
    } else if ((lines.isInComment() && !classifier.isInExample()) || !readRows()) {
      readText();
    }
  }

  private boolean readRows() throws IOException {
    int first = source.peek();
    long line = source.line();
    // Numbers under a grid are no labels, and its answer must not wait for the line after them.
    if (first == '{' || (line == belowGrid && Chars.isDigit(first))) {
      return false;
    }
    long size = classifier.rowsDue();
    PendingPuzzle grid = rows.readRows(size, above);
    grid = grid == null ? rows.readTable(size, above) : grid;
    if (grid == null) {
      return false;
    }
    if (unended != null && size == RowReader.NO_SIZE) {
      unended.doubt =
          grid.place.error(
              "these rows follow those of line "
                  + unended.place.line()
                  + " with no empty line; remove any text between rows if they are one grid,"
                  + " or pass --batch, with an empty line between grids");
      throw unended.doubt;
    }
    above = null;
    unended = size == RowReader.NO_SIZE ? grid : null;
    touched = grid;
    full = size == grid.grid.rows();
    belowGrid = source.line();
    if (!lines.closeName(line)) {
      classifier.takeGrid(grid, grid.quoted || lines.inTripleQuotes);
    }
    return true;
  }

  private void readText() throws IOException {
    Line line = parseLine();
    unended = above == null || !line.items.isEmpty() || above.isFence() ? null : unended;
    boolean inExample = classifier.isInExample();
    classifier.takeLine(line, above);
    unended = inExample == classifier.isInExample() ? unended : null;
    if (line.label != Label.NONE || !classifier.isInExample()) {
      endExample();
    }
    if (line.label == Label.INPUT) {
      enterExample(line.place);
    } else if (line.label == Label.NONE) {
      source.next();
      belowGrid = line.hasList ? source.line() : 0;
    }
  }

  /** Parses a line, and checks it against the rows that it touches. Its error is theirs too. */
  private Line parseLine() throws IOException {
    PendingPuzzle rowsAbove = touched;
    touched = null;
    above = null;
    try {
      Line line = lines.read(classifier.isInExample());
      boolean numbers = !line.numbers.isEmpty() && line.numbers.get(0).isValid();
      // A lone 0 may be a mistyped row of one cell.
      boolean data =
          line.hasList || (numbers && (!line.text.equals("0") || (rowsAbove != null && full)));
      above = data ? null : new SuspectRow(line.text, line.place, options);
      if (rowsAbove != null && above != null) {
        above.checkBeside(rowsAbove.grid.cols(), full);
      }
      return line;
    } catch (ParseError error) {
      if (above == null) {
        classifier.takeDamagedLine(lines.line);
      }
      if (rowsAbove != null && (!full || above != null)) {
        rowsAbove.doubt = error;
      }
      throw error;
    }
  }

  /** The rest of the label's line is read as a line of its own. */
  private void enterExample(Place label) {
    commentMark = lines.lineComment == 'H' ? 0 : lines.lineComment;
    source.margin =
        Pattern.compile(commentMark == 0 ? " *\\*++(?!/)" : " *" + (char) commentMark + "+");
    classifier.startExample(label, commentMark != 0 || lines.blockComment != null);
    above = null;
    unended = null;
  }

  private void endExample() {
    classifier.endExample();
    commentMark = 0;
    source.margin = null;
  }
}
