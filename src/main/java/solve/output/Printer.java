package solve.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/**
 * Buffered UTF-8 text. Unlike a {@code PrintWriter} it does not hide a failed write: that is an
 * {@link UncheckedIOException}, which nothing else in the program throws.
 */
public final class Printer extends OutputStream {
  private static final int LONGEST_NUMBER = 10;

  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 15];
  private int size;

  public Printer(OutputStream out) {
    this.out = out;
  }

  public Printer print(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    write(bytes, 0, bytes.length);
    return this;
  }

  /** Prints an ASCII character. */
  public Printer print(char c) {
    write(c);
    return this;
  }

  /** Prints a number that is not negative, without making a string of it. */
  public Printer print(int number) {
    if (size > buffer.length - LONGEST_NUMBER) {
      flush();
    }
    int end = size + 1;
    for (int rest = number; rest > 9; rest /= 10) {
      end++;
    }
    int rest = number;
    for (int at = end - 1; at >= size; at--) {
      buffer[at] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    size = end;
    return this;
  }

  public Printer line(String text) {
    return print(text).print('\n');
  }

  @Override
  public void write(int b) {
    if (size == buffer.length) {
      flush();
    }
    buffer[size++] = (byte) b;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      if (size == buffer.length) {
        flush();
      }
      int count = Math.min(length - done, buffer.length - size);
      System.arraycopy(bytes, offset + done, buffer, size, count);
      size += count;
      done += count;
    }
  }

  @Override
  public void flush() {
    int count = size;
    size = 0;
    try {
      if (count > 0) {
        out.write(buffer, 0, count);
        out.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
