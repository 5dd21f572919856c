package solve.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.rows.RowReader;
import solve.input.rows.SuspectRow;
import solve.input.source.Chars;
import solve.input.source.ParseError;
import solve.input.source.Place;
import solve.input.source.Source;
import solve.input.text.Comments;
import solve.input.text.Line;
import solve.input.text.Line.Feature;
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
  private final Comments comments;
  private final RowReader rows;
  private final LineParser lines;
  private final TextClassifier classifier;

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
    comments = new Comments(source);
    rows = new RowReader(source, options);
    classifier = new TextClassifier(name, options, listener);
    Consumer<PendingPuzzle> records =
        new Consumer<>() {
          @Override
          public void accept(PendingPuzzle record) {
            classifier.takeGrid(record, true);
          }
        };
    lines = new LineParser(source, options, comments, records);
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
    classifier.finish(comments.block());
  }

  private void readLine() throws IOException {
    if (source.column() == 1 && comments.endLineComment()) {
      endExample(); // No comment prefix here, so the example ends.
    }
    if (rows.skipEmptyLine()) {
      unended = null;
      above = options.batch() ? null : above;
      touched = options.batch() || full ? null : touched;
      classifier.takeEmptyLine();
    } else if ((comments.isOpen() && !classifier.isInExample()) || !readRows()) {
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
      throw unended.refuse(
          grid.place.error(
              "these rows follow those of line "
                  + unended.place.line()
                  + " with no empty line; remove any text between rows if they are one grid,"
                  + " or pass --batch, with an empty line between grids"));
    }
    above = null;
    unended = size == RowReader.NO_SIZE ? grid : null;
    touched = grid;
    full = size == grid.grid.rows();
    belowGrid = source.line();
    if (!lines.closeName(line)) {
      classifier.takeGrid(grid, grid.quoted || lines.isInTripleQuotes());
    }
    return true;
  }

  private void readText() throws IOException {
    Line line = parseLine();
    unended = above == null || !line.items().isEmpty() || above.isFence() ? null : unended;
    boolean inExample = classifier.isInExample();
    classifier.takeLine(line, above);
    unended = inExample == classifier.isInExample() ? unended : null;
    if (line.has(Feature.INPUT_LABEL)
        || line.has(Feature.OUTPUT_LABEL)
        || !classifier.isInExample()) {
      endExample();
    }
    if (line.has(Feature.INPUT_LABEL)) {
      enterExample(line.place());
    } else if (!line.has(Feature.OUTPUT_LABEL)) {
      source.next();
      belowGrid = line.has(Feature.LIST) ? source.line() : 0;
    }
  }

  /** Parses a line, and checks it against the rows that it touches. Its error is theirs too. */
  private Line parseLine() throws IOException {
    PendingPuzzle rowsAbove = touched;
    touched = null;
    above = null;
    try {
      Line line = lines.read(classifier.isInExample());
      boolean numbers = !line.numbers().isEmpty() && line.numbers().get(0).isValid();
      // A lone 0 may be a mistyped row of one cell.
      boolean data =
          line.has(Feature.LIST)
              || (numbers && (!line.text().equals("0") || (rowsAbove != null && full)));
      above = data ? null : new SuspectRow(line.text(), line.place(), options);
      if (rowsAbove != null && above != null) {
        above.checkBeside(rowsAbove.grid.cols(), full);
      }
      return line;
    } catch (ParseError error) {
      if (above == null) {
        classifier.takeDamagedLine(lines.latest());
      }
      if (rowsAbove != null && (!full || above != null)) {
        rowsAbove.refuse(error);
      }
      throw error;
    }
  }

  /** The rest of the label's line is read as a line of its own. */
  private void enterExample(Place label) {
    classifier.startExample(label, comments.startExample());
    above = null;
    unended = null;
  }

  private void endExample() {
    classifier.endExample();
    comments.endExample();
  }
}
