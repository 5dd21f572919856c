package solve.input.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import solve.grid.Grid;
import solve.grid.Row;

/**
 * The characters of a UTF-8 stream, with their places. Every kind of line end reads as one {@code
 * \n}. It stays on bytes so that runs of cells are packed straight from the buffer.
 */
public final class Source {
  public static final int END = -1;

  private static final int READ_SIZE = 1 << 16;
  private static final int FIRST_READ = 1 << 10;
  private static final int BYTE_ORDER_MARK = 0xFEFF;
  private static final int UNDECODABLE = 0xFFFD;

  /** A point to come back to. It must not lie before the latest {@link #forget}. */
  public record Mark(long offset, long line, long column) {}

  private final InputStream in;
  private byte[] buffer = new byte[READ_SIZE + Row.SLACK];

  /** The offset in the stream of the buffer's first byte. */
  private long base;

  private int kept;
  private int position;
  private int limit;
  private boolean ended;

  /** The bytes of the character that was last peeked at. */
  private int width;

  private long line = 1;
  private long column = 1;

  public Source(InputStream in) {
    this.in = in;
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

  /** Lets go of all that has been read. */
  public void forget() {
    kept = position;
  }

  public Mark mark() {
    return new Mark(offset(), line, column);
  }

  public void reset(Mark mark) {
    position = (int) (mark.offset - base);
    line = mark.line;
    column = mark.column;
  }

  /** What has been read since an offset, or its first {@code most} bytes. */
  public String textFrom(long offset, int most) {
    int from = (int) (offset - base);
    return new String(buffer, from, Math.min(most, position - from), UTF_8);
  }

  /** Whether the cells that have been read since an offset include a small letter. */
  public boolean hasLowerCaseFrom(long offset) {
    return hasLowerCase((int) (offset - base), position);
  }

  private boolean hasLowerCase(int from, int to) {
    boolean lowerCase = false;
    for (int at = from; at < to; at++) {
      lowerCase |= buffer[at] >= 'a';
    }
    return lowerCase;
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
    if (c == 0 || c == UNDECODABLE) {
      throw place().fault("found bytes that are not UTF-8 text; save the file as UTF-8");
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
  }

  /** Moves past the next character if it is {@code c} or its full-width twin. */
  public boolean take(int c) throws IOException {
    if (Chars.fold(peek()) != c) {
      return false;
    }
    next();
    return true;
  }

  /** Moves past any spaces, and tells whether there were some. */
  public boolean skipSpaces() throws IOException {
    long before = column;
    while (Chars.isSpace(peek())) {
      next();
    }
    return column > before;
  }

  /** Moves past the marks that quote a line in an e-mail, and counts them. >>> is a prompt. */
  public int skipQuotationMarks() throws IOException {
    Mark start = mark();
    int count = 0;
    skipSpaces();
    long first = column;
    for (; take('>'); skipSpaces()) {
      if (++count == 3 && column == first + 3) {
        count = 0;
        break;
      }
    }
    if (count == 0) {
      reset(start);
    }
    return count;
  }

  /** Moves to the end of the line and returns its text, or null if that is over so many bytes. */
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
        return textFrom(from, Integer.MAX_VALUE);
      }
      next();
    }
    return null;
  }

  public boolean atLineEnd() throws IOException {
    int c = peek();
    return c == '\n' || c == END;
  }

  /** Whether there is another line. Joined files may have a byte-order mark before any line. */
  public boolean startLine() throws IOException {
    if (peek() == BYTE_ORDER_MARK) {
      position += width;
    }
    forget();
    return peek() != END;
  }

  /** Moves a run of cells into a row, stopping once that is past the limit. */
  public void readCells(Row row) throws IOException {
    int before = row.length();
    do {
      position = row.append(buffer, position, limit);
    } while (position == limit && row.length() <= Grid.MAX_SIDE && fill());
    column += row.length() - before;
  }

  /**
   * Moves past the next line if it is just {@code width} cells in capitals, which it puts into a
   * row. It is only a short cut, which may decline any line.
   */
  public boolean takeBareRow(Row row, int width) {
    int end = position + width;
    if (end >= limit || buffer[end] != '\n') {
      return false;
    }
    row.clear();
    if (hasLowerCase(position, end) || row.append(buffer, position, end) != end) {
      return false;
    }
    position = end + 1;
    line++;
    return true;
  }

  /** The same for a line of only digits and spaces. Gives its text, or null. */
  public String takeNumbers() {
    int end = position;
    while (end < limit && (Chars.isDigit(buffer[end]) || buffer[end] == ' ')) {
      end++;
    }
    if (end == limit || buffer[end] != '\n' || !Chars.isDigit(buffer[position])) {
      return null;
    }
    String text = new String(buffer, position, end - position, ISO_8859_1);
    position = end + 1;
    line++;
    return text;
  }

  /**
   * Just after the second of two cells, reads on for as long as further cells are parted exactly as
   * those two are. It is only a short cut, which may stop anywhere.
   */
  public void readCellsSpacedLike(Mark afterFirst, Row row) {
    int period = (int) (offset() - afterFirst.offset);
    if (line == afterFirst.line && period == column - afterFirst.column) {
      int end = row.appendSpaced(buffer, position, limit, period);
      column += end - position;
      position = end;
    }
  }

  private boolean fill() throws IOException {
    if (ended) {
      return false;
    }
    if (kept > 0) {
      System.arraycopy(buffer, kept, buffer, 0, limit - kept);
      base += kept;
      position -= kept;
      limit -= kept;
      kept = 0;
    }
    if (buffer.length - limit < READ_SIZE + Row.SLACK) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    // Early short reads show the compiler that the buffer runs out, which spares it a second go.
    int count = in.read(buffer, limit, (int) Math.min(READ_SIZE, FIRST_READ + base / 4));
    ended = count < 0;
    limit += Math.max(0, count);
    return !ended;
  }
}
