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
 * Finds the puzzles in a stream in one forward pass, by the rules of {@code
 * src/docs/input-rules.md}.
 *
 * <pre>
 * line ─┬─ RowReader: rows, tables ───────────┬─ TextClassifier ─ Pairing ─ PuzzleQueue
 *       └─ LineParser: lists, numbers, words ─┘                               │
 *                                                         Listener ─ PuzzleEmitter
 * </pre>
 */
public final class PuzzleReader {
  /** Receives the puzzles and remarks. */
  public interface Listener {
    void puzzle(FoundPuzzle found);

    /** Receives a remark for standard error. */
    default void remark(String text) {}
  }

  private final Source source;
  private final Comments comments;
  private final RowReader rows;
  private final Neighbours neighbours;
  private final LineParser lines;
  private final TextClassifier classifier;
  private final boolean strict;

  /** The number of the line below the latest grid. */
  private long belowGrid;

  private PuzzleReader(InputStream in, String name, ReadOptions options, Listener listener) {
    source = new Source(in);
    comments = new Comments(source);
    rows = new RowReader(source, options);
    neighbours = new Neighbours(options);
    classifier = new TextClassifier(options, new PuzzleEmitter(name, options, listener));
    strict = options.strict();
    // A lambda would slow the start of every run.
    Consumer<PendingPuzzle> arrayRecords =
        new Consumer<>() {
          @Override
          public void accept(PendingPuzzle record) {
            classifier.onGrid(record, true);
          }
        };
    lines = new LineParser(source, options, comments, arrayRecords);
  }

  /** Passes each puzzle of a stream to a listener, as soon as no later line can change it. */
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
    // Source skips the "//" or "#" before each line of an example in line comments.
    // A line that is still at column 1 had no such prefix, and so ends the example.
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

  /** Reads rows or a table. Returns false if neither starts here. */
  private boolean readRows() throws IOException {
    int first = source.peek();
    // Numbers right under a grid are not column labels. Trying them as a table would read
    // ahead, and so delay that grid's answer.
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

  /**
   * Reads a line of text. If an example starts or ends within it, the rest counts as a new line.
   */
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
      belowGrid = line.has(Feature.BRACKETED_GRID) ? source.line() : 0;
    }
  }

  private void endExample() {
    classifier.endExample();
    comments.endExample();
  }
}
