package solve.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.function.Consumer;

/**
 * Buffered text. Unlike a {@code PrintWriter} it does not hide a failed write: that is an {@link
 * UncheckedIOException}, which {@code Main} reports as a failure of standard output.
 */
public final class Printer extends OutputStream {
  private static final int LONGEST_NUMBER = 19;

  private final OutputStream out;
  private final Charset charset;
  private final byte[] buffer = new byte[1 << 15];

  /** How many bytes of the buffer wait to be written. */
  private int size;

  public Printer(OutputStream out, Charset charset) {
    this.out = out;
    this.charset = charset;
  }

  /** What something prints, as a string. */
  public static String text(Consumer<Printer> printing) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Printer printer = new Printer(bytes, UTF_8);
    printing.accept(printer);
    printer.flush();
    return bytes.toString(UTF_8);
  }

  Charset charset() {
    return charset;
  }

  public Printer print(String text) {
    byte[] bytes = text.getBytes(charset);
    write(bytes, 0, bytes.length);
    return this;
  }

  /** Prints an ASCII character. */
  public Printer print(char c) {
    write(c);
    return this;
  }

  /** Prints a number that is not negative, without making a string of it. */
  public Printer print(long number) {
    if (size > buffer.length - LONGEST_NUMBER) {
      flush();
    }
    int end = size + 1;
    for (long rest = number; rest > 9; rest /= 10) {
      end++;
    }
    long rest = number;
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
