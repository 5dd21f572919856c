package solve.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/**
 * Buffered UTF-8 text. Unlike a {@code PrintWriter} it does not hide a failed write: that is an
 * {@link UncheckedIOException}, which nothing else in the program throws.
 */
public final class Printer {
  private final Writer writer;

  public Printer(OutputStream out) {
    writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
  }

  public Printer print(String text) {
    try {
      writer.write(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  public Printer line(String text) {
    return print(text).print("\n");
  }

  public void flush() {
    try {
      writer.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Writer writer() {
    return writer;
  }
}
