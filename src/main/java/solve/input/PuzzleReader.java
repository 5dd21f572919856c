package solve.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import solve.input.model.PendingPuzzle;
import solve.input.model.ReadOptions;
import solve.input.rows.RowReader;
import solve.input.rows.ScannedGrid;
import solve.input.source.Chars;
import solve.input.source.ParseError;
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

  private final Source source;
  private final Comments comments;
  private final RowReader rows;
  private final Neighbours neighbours;
  private final LineParser lines;
  private final TextClassifier classifier;
  private final boolean strict;

  /** The line below the latest grid. */
  private long belowGrid;

  private PuzzleReader(InputStream in, String name, ReadOptions options, Listener listener) {
    source = new Source(in);
    comments = new Comments(source);
    rows = new RowReader(source, options);
    neighbours = new Neighbours(options);
    classifier = new TextClassifier(options, new PuzzleEmitter(name, options, listener));
    strict = options.strict();
    // A lambda would slow the start of every run.
    Consumer<PendingPuzzle> records =
        new Consumer<>() {
          @Override
          public void accept(PendingPuzzle record) {
            classifier.onGrid(record, true);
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
        classifier.onError(error);
        if (source.offset() == start) {
          source.next();
        }
      }
    }
    classifier.finish(comments.block());
  }

  private void readLine() throws IOException {
    // The source skips an example's comment prefix. In column 1 there was none, which ends it.
    if (source.column() == 1 && comments.endLineComment()) {
      endExample();
    }
    skipNotebookPrompt();
    if (rows.skipEmptyLine()) {
      onEmptyLine();
    } else if ((comments.isOpen() && !classifier.isInExample()) || !readRows()) {
      readText();
    }
  }

  /** Drops the "Out[3]:" that a notebook prints before a value. */
  private void skipNotebookPrompt() throws IOException {
    if (!strict && source.peek() == 'O' && source.lookAhead(4).equals("Out[")) {
      source.consumeIf(Pattern.compile("Out\\[\\d+]: *"));
    }
  }

  private void onEmptyLine() {
    neighbours.onEmptyLine();
    classifier.onEmptyLine();
  }

  /** Reads rows or a table, and tells whether one starts here. */
  private boolean readRows() throws IOException {
    int first = source.peek();
    // Numbers under a grid are no labels, and its answer must not wait for the line after them.
    if (first == '{' || (source.line() == belowGrid && Chars.isDigit(first))) {
      return false;
    }
    long declaredRows = classifier.declaredRows();
    ScannedGrid grid = rows.read(declaredRows, classifier.declaredCols());
    if (grid == null) {
      return false;
    }
    lines.dropOpenName();
    belowGrid = grid.puzzle().endLine + 1;
    if (!classifier.isSkimming()) {
      neighbours.onGrid(grid, declaredRows);
    }
    classifier.onGrid(grid.puzzle(), grid.couldBeCode() || lines.isInTripleQuotes());
    if (source.line() > belowGrid) {
      onEmptyLine();
    }
    return true;
  }

  /** Reads a line, or its part up to where an example starts or ends. The rest is another line. */
  private void readText() throws IOException {
    Line line;
    try {
      line = lines.read(classifier.isInExample());
    } catch (ParseError error) {
      classifier.onDamagedLine(lines.latest());
      neighbours.onError(error);
      throw error;
    }
    if (classifier.isSkimming()) {
      neighbours.clear();
    } else {
      neighbours.onLine(line, classifier.isInExample());
    }
    classifier.onLine(line);
    if (line.has(Feature.INPUT_LABEL)) {
      classifier.startExample(line.place(), comments.startExample());
      neighbours.clear();
    } else if (line.has(Feature.EXAMPLE_END)) {
      endExample();
    } else {
      if (!classifier.isInExample()) {
        comments.endExample();
      }
      source.next();
      belowGrid = line.has(Feature.LIST) ? source.line() : 0;
    }
  }

  private void endExample() {
    classifier.endExample();
    comments.endExample();
  }
}
