package solve.input;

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
final class Source {
  static final int END = -1;

  /** The most of a line that is looked at ahead: room for the widest row with its separators. */
  static final int LOOKAHEAD = 6 * Grid.MAX_SIDE;

  private static final int GLANCE = 4096;
  private static final int READ_SIZE = 1 << 16;
  private static final int BYTE_ORDER_MARK = 0xFEFF;
  private static final int UNDECODABLE = 0xFFFD;
  private static final int NO_MARK = -1;

  private final InputStream in;
  private final String name;
  private byte[] buffer = new byte[READ_SIZE + Row.SLACK];
  private int position;
  private int limit;
  private boolean ended;

  /** The start of a look ahead, from which the buffer is kept. */
  private int mark = NO_MARK;

  /** The bytes of the character that was last peeked at. */
  private int width;

  private long line = 1;
  private long column = 1;

  Source(InputStream in, String name) {
    this.in = in;
    this.name = name;
  }

  Place place() {
    return new Place(name, line, column);
  }

  int peek() throws IOException {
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
      throw place().error("found bytes that are not UTF-8 text; save the file as UTF-8");
    }
    return c == 0x85 || c == 0x2028 || c == 0x2029 ? '\n' : c;
  }

  int next() throws IOException {
    int c = peek();
    if (c == END) {
      return END;
    }
    boolean carriageReturn = buffer[position] == '\r';
    position += width;
    if (c == '\n') {
      line++;
      column = 1;
      if (carriageReturn && (position < limit || fill()) && buffer[position] == '\n') {
        position++;
      }
    } else {
      column++;
    }
    return c;
  }

  boolean atLineEnd() throws IOException {
    int c = peek();
    return c == '\n' || c == END;
  }

  /** Whether there is another line. Joined files may have a byte-order mark before any line. */
  boolean startLine() throws IOException {
    if (peek() == BYTE_ORDER_MARK) {
      position += width;
    }
    return peek() != END;
  }

  void skipLine() throws IOException {
    while (!atLineEnd()) {
      next();
    }
    next();
  }

  /**
   * The rest of the line, without moving on: up to {@link #LOOKAHEAD} characters, but only the
   * start of a line that holds a list.
   */
  String lookAhead() throws IOException {
    long start = column;
    mark = position;
    StringBuilder text = new StringBuilder();
    for (int most = LOOKAHEAD; text.length() < most && !atLineEnd(); ) {
      text.appendCodePoint(next());
      if (text.length() == GLANCE && (text.indexOf("[\"") >= 0 || text.indexOf("['") >= 0)) {
        most = GLANCE;
      }
    }
    position = mark;
    mark = NO_MARK;
    column = start;
    return text.toString();
  }

  /** Moves a run of cells into a row, stopping once that is past the limit. */
  void readCells(Row row) throws IOException {
    int before = row.length();
    do {
      position = row.append(buffer, position, limit);
    } while (position == limit && row.length() <= Grid.MAX_SIDE && fill());
    column += row.length() - before;
  }

  /**
   * Reads the line if it is nothing but cells and cannot be a word; otherwise moves nowhere. This
   * is only a short cut for what {@link Line} would find.
   */
  boolean readPlainRow(Row row) throws IOException {
    mark = position;
    row.clear();
    readCells(row);
    boolean plain =
        row.length() > 0 && row.length() <= Grid.MAX_SIDE && atLineEnd() && !couldBeWord();
    if (!plain) {
      position = mark;
      column = 1;
    }
    mark = NO_MARK;
    if (plain) {
      next();
    }
    return plain;
  }

  private boolean couldBeWord() {
    boolean lowerCase = false;
    if (position - mark <= Line.LONGEST_WORD) {
      for (int i = mark; i < position; i++) {
        lowerCase |= buffer[i] >= 'a';
      }
    }
    return lowerCase;
  }

  private boolean fill() throws IOException {
    if (ended) {
      return false;
    }
    int keep = mark == NO_MARK ? position : mark;
    if (keep > 0) {
      System.arraycopy(buffer, keep, buffer, 0, limit - keep);
      position -= keep;
      limit -= keep;
      mark = mark == NO_MARK ? NO_MARK : 0;
    }
    if (buffer.length - limit < READ_SIZE + Row.SLACK) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    int count = in.read(buffer, limit, READ_SIZE);
    ended = count < 0;
    limit += Math.max(0, count);
    return !ended;
  }
}
