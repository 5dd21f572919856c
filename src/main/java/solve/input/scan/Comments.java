package solve.input.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import solve.input.text.Place;
import solve.input.text.Source;

/**
 * The comments of a text, as a second text in which each keeps its line and column. They are read
 * only if the first holds no puzzle, as when a statement is kept above a solution.
 */
public final class Comments {
  private static final int LARGEST = 64 << 20;

  private final StringBuilder text = new StringBuilder();
  private long line = 1;
  private long column = 1;
  private boolean wanted = true;
  private boolean codeBetween;

  /** Where the open block comment began, if there is one. */
  private Place block;

  /** Adds the rest of a line, or of a block comment on it, less the marks that lead it. */
  void read(Source source, boolean afterCode) throws IOException {
    while (block == null ? "#/!".indexOf(source.peek()) >= 0 : source.peek() == '*') {
      if (endsBlock(source.next(), source)) {
        return;
      }
    }
    Place start = source.place();
    StringBuilder comment = new StringBuilder();
    while (!source.atLineEnd()) {
      int c = source.next();
      if (endsBlock(c, source)) {
        break;
      }
      if (wanted) {
        comment.appendCodePoint(c);
        checkSize(start, comment.length());
      }
    }
    // A remark beside code may hold a list, but is never a row.
    if (wanted && (!afterCode || comment.indexOf("[") >= 0)) {
      add(start, comment);
    }
  }

  private boolean endsBlock(int c, Source source) throws IOException {
    if (block == null || c != '*' || !source.take('/')) {
      return false;
    }
    block = null;
    return true;
  }

  private void add(Place start, CharSequence comment) {
    checkSize(start, start.line() - line + start.column());
    while (line < start.line()) {
      line++;
      column = 1;
      // A word stands in for the code between two comments, so that they do not run together.
      text.append(codeBetween && line < start.line() ? "\nsome code" : "\n");
      codeBetween = false;
    }
    text.append(" ".repeat((int) Math.max(1, start.column() - column))).append(comment);
    column = start.column() + comment.length();
  }

  private void checkSize(Place place, long more) {
    if (text.length() + more > LARGEST) {
      throw place.fault("these comments are past the limit of 64 MB before a puzzle; remove them");
    }
  }

  void passCode() {
    codeBetween = true;
  }

  void openBlock(Place place) {
    block = place;
  }

  boolean inBlock() {
    return block != null;
  }

  /** A comment that never ends may hide a puzzle. */
  public void checkClosed() {
    if (block != null) {
      throw block.fault("the comment that opens here is never closed; add */");
    }
  }

  /** Drops them all, now that a puzzle has been found outside them. */
  public void discard() {
    if (wanted) {
      wanted = false;
      text.setLength(0);
    }
  }

  public InputStream asText() {
    return new ByteArrayInputStream(text.toString().getBytes(UTF_8));
  }
}
