package solve.input.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.grid.Grid;
import solve.grid.GridBuilder;
import solve.grid.Row;

/**
 * The characters of a UTF-8 stream, with their places. Every kind of line end reads as one {@code
 * \n}. The buffer holds bytes, so that runs of cells can be packed straight from it.
 */
public final class Source {
  public static final int END = -1;

  private static final int READ_SIZE = 1 << 16;

  /** The most bytes of one line that are ever held. */
  public static final int LONGEST_LINE = 16 << 20;

  private static final int FIRST_READ = 256;
  private static final int LONGEST_MATCH = 128;
  private static final byte[] FFFD = "\uFFFD".getBytes(UTF_8);
  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private final InputStream in;
  private byte[] buffer = new byte[READ_SIZE + Row.SLACK];

  /** The offset in the stream of the buffer's first byte. */
  private long base;

  private int keptFrom;
  private int position;
  private int limit;
  private boolean ended;

  /** The length in bytes of the character that {@link #peek} last returned. */
  private int width;

  private long line = 1;
  private long column = 1;

  private Pattern linePrefix;

  public Source(InputStream in) {
    this.in = in;
  }

  /** Sets a prefix to skip at the start of each further line. Null skips nothing. */
  public void skipOnEachLine(Pattern prefix) {
    linePrefix = prefix;
  }

  public Place place() {
    return new Place(line, column);
  }

  public long line() {
    return line;
  }

  public long column() {
    return column;
  }

  public long offset() {
    return base + position;
  }

  /** Frees the text before the current position. Earlier checkpoints become invalid. */
  public void discardConsumed() {
    keptFrom = position;
  }

  /** If more than the longest line is buffered, frees all but its end. */
  public void trim() {
    if (position - keptFrom > LONGEST_LINE) {
      keptFrom = position - READ_SIZE;
    }
  }

  /** Whether {@link #reset} can still return to a checkpoint. */
  public boolean canResetTo(Checkpoint checkpoint) {
    return checkpoint.offset() >= base + keptFrom;
  }

  public Checkpoint checkpoint() {
    return new Checkpoint(offset(), line, column);
  }

  public void reset(Checkpoint checkpoint) {
    position = (int) (checkpoint.offset() - base);
    line = checkpoint.line();
    column = checkpoint.column();
  }

  /** The text from an offset up to the current position. */
  public String textFrom(long offset) {
    int from = (int) (offset - base);
    return new String(buffer, from, position - from, UTF_8);
  }

  public int peek() throws IOException {
    if (position == limit && !fill()) {
      return END;
    }
    int first = buffer[position];
    width = 1;
    return first > 0 ? (first == '\r' ? '\n' : first) : decode(first);
  }

  private int decode(int first) throws IOException {
    int expected = Math.min(4, Math.max(1, Integer.numberOfLeadingZeros(~first << 24)));
    boolean more = true;
    while (more && limit - position < expected) {
      more = fill();
    }
    width = Math.min(expected, limit - position);
    int c = new String(buffer, position, width, UTF_8).codePointAt(0);
    // Bad bytes decode to U+FFFD, which is also a character in its own right.
    if (c == 0 || (c == 0xFFFD && !Arrays.equals(buffer, position, position + width, FFFD, 0, 3))) {
      String advice = "save the file as UTF-8, or export it as CSV if it is a spreadsheet";
      throw place().fatalError("found bytes that are not UTF-8 text; " + advice);
    }
    return c == 0x85 || c == 0x2028 || c == 0x2029 ? '\n' : c;
  }

  public int next() throws IOException {
    int c = peek();
    if (c == '\n') {
      endLine();
    } else if (c != END) {
      position += width;
      column++;
    }
    return c;
  }

  private void endLine() throws IOException {
    boolean carriageReturn = buffer[position] == '\r';
    position += width;
    line++;
    column = 1;
    if (carriageReturn && (position < limit || fill()) && buffer[position] == '\n') {
      position++;
    }
    if (linePrefix != null) {
      consumeIf(linePrefix);
    }
  }

  /** Consumes the next character if it is {@code c} or the full-width form of {@code c}. */
  public boolean consumeIf(int c) throws IOException {
    if (Chars.fold(peek()) != c) {
      return false;
    }
    next();
    return true;
  }

  /** The next {@code most} characters of the line, normalized for patterns. Consumes nothing. */
  public String lookAhead(int most) throws IOException {
    int end = position;
    while (end < limit && end - position < most && buffer[end] >= ' ') {
      end++;
    }
    if (end - position == most || (end < limit && buffer[end] == '\n')) {
      return new String(buffer, position, end - position, ISO_8859_1);
    }
    Checkpoint start = checkpoint();
    StringBuilder text = new StringBuilder();
    while (text.length() < most && !atLineEnd()) {
      text.append(Chars.normalizeForPatterns(next()));
    }
    reset(start);
    return text.toString();
  }

  /** A fast path that skips the characters of a word. It may stop before the word ends. */
  public void skipWord() {
    int from = position;
    while (position < limit && Chars.isInWord(buffer[position])) {
      position++;
    }
    column += position - from;
  }

  /** Skips {@code count} characters of the line. */
  public void skip(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      if (position < limit && buffer[position] >= ' ') {
        position++;
        column++;
      } else {
        next();
      }
    }
  }

  /** The match of a short pattern that starts here, or null. */
  public Matcher match(Pattern pattern) throws IOException {
    Matcher matcher = pattern.matcher(lookAhead(LONGEST_MATCH));
    return matcher.lookingAt() ? matcher : null;
  }

  /** Like {@link #match}, but also consumes the match. */
  public Matcher consumeIf(Pattern pattern) throws IOException {
    Matcher matcher = match(pattern);
    skip(matcher == null ? 0 : matcher.end());
    return matcher;
  }

  /** Skips spaces, and returns whether there were any. */
  public boolean skipSpaces() throws IOException {
    long before = column;
    while (Chars.isSpace(peek())) {
      next();
    }
    return column > before;
  }

  /** Consumes and returns the rest of the line. Returns null if it is over {@code most} bytes. */
  public String readLine(int most) throws IOException {
    long from = offset();
    while (offset() - from <= most) {
      int at = position;
      while (at < limit && buffer[at] > '\r') {
        at++;
      }
      column += at - position;
      position = at;
      if (atLineEnd()) {
        return textFrom(from);
      }
      next();
    }
    return null;
  }

  public boolean atLineEnd() throws IOException {
    int c = peek();
    return c == '\n' || c == END;
  }

  /** Starts a line, skipping any byte-order mark. Returns false at the end of the input. */
  public boolean startLine() throws IOException {
    if (peek() == BYTE_ORDER_MARK) {
      position += width;
    }
    discardConsumed();
    return peek() != END;
  }

  /** Packs a run of cells into a row. Stops once the row is past the limit. */
  public void readCells(Row row) throws IOException {
    int before = row.length();
    do {
      position = row.append(buffer, position, limit);
    } while (position == limit && row.length() <= Grid.MAX_SIDE && fill());
    column += row.length() - before;
  }

  /**
   * A fast path that adds the next lines to a narrow grid, while they hold nothing but cells. It
   * may stop at any line, and the caller reads the rest.
   *
   * @param size the declared number of rows; if negative, only rows in capitals are added
   */
  public void readBareRows(Row row, GridBuilder grid, long size) {
    int width = grid.cols();
    while (linePrefix == null
        && grid.rows() < (size < 0 ? Grid.MAX_SIDE : Math.min(size, Grid.MAX_SIDE))
        && position + width < limit
        && buffer[position + width] == '\n') {
      int lowerCase = 0;
      for (int at = position; size < 0 && at < position + width; at++) {
        lowerCase |= buffer[at] & buffer[at] >> 1 & ' ';
      }
      if (lowerCase != 0 || !row.set(buffer, position, width)) {
        return;
      }
      grid.add(row);
      position += width + 1;
      line++;
    }
  }

  /** A fast path for a list: adds the next rows on this line that have the same quotes. */
  public void readQuotedRows(Row row, GridBuilder grid, int quote, long most) {
    int width = grid.cols();
    while (grid.rows() < most && position + width + 4 < limit && buffer[position] == ',') {
      int from = position + (buffer[position + 1] == ' ' ? 3 : 2);
      int end = from + width + 1;
      boolean quoted = buffer[from - 1] == quote && buffer[end - 1] == quote;
      if (!quoted || (buffer[end] != ',' && buffer[end] != ']') || !row.set(buffer, from, width)) {
        return;
      }
      grid.add(row);
      column += end - position;
      position = end;
    }
  }

  /**
   * A fast path for a row with separators, called after its second cell. Adds the further cells
   * that have the same separator as the first two.
   */
  public void readCellsSpacedLike(Checkpoint afterFirst, Row row) {
    int period = (int) (offset() - afterFirst.offset());
    if (afterFirst.offset() >= base
        && line == afterFirst.line()
        && period == column - afterFirst.column()) {
      int end = row.appendSpaced(buffer, position, limit, period);
      column += end - position;
      position = end;
    }
  }

  private boolean fill() throws IOException {
    if (ended) {
      return false;
    }
    if (Math.min(column, position - keptFrom) > LONGEST_LINE + 2 * READ_SIZE) {
      throw ParseError.lineTooLong(line);
    }
    if (keptFrom > 0) {
      System.arraycopy(buffer, keptFrom, buffer, 0, limit - keptFrom);
      base += keptFrom;
      position -= keptFrom;
      limit -= keptFrom;
      keptFrom = 0;
    }
    if (buffer.length - limit < READ_SIZE + Row.SLACK) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    // Short first reads show the JIT compiler that the buffer runs out, so it compiles only once.
    int count = in.read(buffer, limit, (int) Math.min(READ_SIZE, FIRST_READ + base / 16));
    ended = count < 0;
    limit += Math.max(0, count);
    return !ended;
  }
}
