package solve.input.tables;

import java.io.IOException;
import java.util.regex.Pattern;
import solve.input.model.ReadOptions;
import solve.input.model.RowLikeness;
import solve.input.source.Chars;
import solve.input.source.Checkpoint;
import solve.input.source.ParseError;
import solve.input.source.QuotePrefix;
import solve.input.source.Source;

/** Reads ahead through lines that may be a table. All must have the same depth of ">" quoting. */
final class TableLookahead {

  private static final int SAMPLE_BYTES = 1 << 16;
  private static final int MOST_LETTERS = 64;
  private static final int MOST_EMPTY_LINES = 2;

  private final Source source;
  private final ReadOptions options;
  private final Checkpoint start;
  private final int quoteDepth;

  /** Where the latest line starts. */
  private Checkpoint latest;

  TableLookahead(Source source, ReadOptions options) throws IOException {
    this.source = source;
    this.options = options;
    start = source.checkpoint();
    quoteDepth = QuotePrefix.skip(source);
    source.reset(start);
  }

  /** The next line, with its quote prefix blanked out. */
  TableLine next() throws IOException {
    latest = source.checkpoint();
    if (QuotePrefix.skip(source) != quoteDepth) {
      return TableLine.NONE;
    }
    Checkpoint afterPrefix = source.checkpoint();
    boolean data = opensListOrRecord();
    source.reset(afterPrefix);
    String rest = data ? null : source.readLine(SAMPLE_BYTES);
    if (!data && rest == null && !isProse(source.textFrom(afterPrefix.offset()))) {
      source.reset(afterPrefix);
      rest = readLongLine();
    }
    if (rest == null) {
      return TableLine.NONE;
    }
    source.next();
    // YAML has a dash before each row's bracket.
    if (rest.stripLeading().startsWith("- [")) {
      rest = rest.replaceFirst("-", " ");
    }
    String text = " ".repeat((int) afterPrefix.column() - 1) + rest;
    TableLine line = new TableLine(text, latest.line(), 0, text.length());
    if (!line.hasMarkup()) {
      return line;
    }
    text = withoutMarkup(text);
    return new TableLine(text, latest.line(), 0, text.length());
  }

  /**
   * Reads a line up to the limit. Only a list may be longer, since a list is read piece by piece.
   */
  private String readLongLine() throws IOException {
    boolean list =
        Pattern.compile("[\\[{(]\\s*[\"']").matcher(source.lookAhead(SAMPLE_BYTES)).find();
    String line = source.readLine(Source.LONGEST_LINE);
    if (line == null && !list) {
      throw ParseError.lineTooLong(source.line());
    }
    return line;
  }

  /** Drops a comment after the cells, and the bold marks and backticks of a Markdown table. */
  private String withoutMarkup(String line) {
    String text = line;
    int comment = Math.max(text.indexOf(" #"), text.indexOf(" //"));
    if (comment > 0
        && !options.strict()
        && !text.substring(0, comment).isBlank()
        && RowLikeness.isComment(text.substring(comment + 1))) {
      text = text.substring(0, comment);
    }
    return text.contains("|") ? text.replaceAll("(\\*\\*|`)([^*`|]+)\\1", " $2 ") : text;
  }

  /** Whether the start of a long line has too many letters, besides cells, to be in a table. */
  private boolean isProse(String start) {
    int letters = 0;
    for (int i = 0; i < start.length(); i++) {
      char c = start.charAt(i);
      letters +=
          Character.isLetter(c) && !Character.isUpperCase(c) && !options.alphabet().has(c) ? 1 : 0;
    }
    return letters > MOST_LETTERS;
  }

  /**
   * Like {@link #next}, but skips up to two empty lines. {@link #unread} then restores those too.
   */
  TableLine nextPastEmpty() throws IOException {
    Checkpoint first = source.checkpoint();
    TableLine line = next();
    for (int empty = 0; empty < MOST_EMPTY_LINES && line.isEmpty(); empty++) {
      line = next();
    }
    latest = first;
    return line;
  }

  /**
   * Whether the line opens a JSON object or a list of quoted rows. Such a line may be of any
   * length, so it must not be buffered. A row such as {@code ['.', 'O']} does not count.
   */
  private boolean opensListOrRecord() throws IOException {
    int brackets = 0;
    for (source.skipSpaces(); brackets <= 2 && source.consumeIf('['); source.skipSpaces()) {
      brackets++;
    }
    if (brackets == 0 || !Chars.isQuote(source.peek())) {
      return source.peek() == '{' || brackets > 2;
    }
    source.next();
    return brackets > 1 || source.next() == '\n' || !Chars.isQuote(source.peek());
  }

  /** Returns to the start of the latest line, which is not part of the table. */
  void unread() {
    source.reset(latest);
  }

  /** Returns to the start of the first line. */
  void abandon() {
    source.reset(start);
  }

  /** Frees the lines read so far. {@link #abandon} must not be called after this. */
  void commit() {
    source.discardConsumed();
  }
}
