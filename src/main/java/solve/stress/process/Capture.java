package solve.stress.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.util.Arrays;

/**
 * A file that a process writes and we read. It is opened before the process starts, so the process
 * cannot redirect our reads by replacing the file with a link, or by changing its permissions.
 */
final class Capture implements AutoCloseable {
  /** More output than this is a flood. */
  static final long MOST_BYTES = 16 << 20;

  private static final int BYTES_AT_EACH_END = 1 << 19;

  private final File file;
  private final RandomAccessFile content;

  Capture(File file) throws IOException {
    this.file = file;
    content = new RandomAccessFile(file, "rw");
  }

  /** The process appends, so that {@link #trimFlood} leaves no hole. */
  ProcessBuilder.Redirect redirect() {
    return ProcessBuilder.Redirect.appendTo(file);
  }

  long length() {
    try {
      return content.length();
    } catch (IOException e) {
      throw Workspace.unusable(e);
    }
  }

  /** At most so many bytes from an offset on; fewer if the file ends first. */
  byte[] read(long offset, int most) {
    try {
      byte[] bytes = new byte[(int) Math.max(0, Math.min(most, content.length() - offset))];
      content.seek(offset);
      return Arrays.copyOf(bytes, Math.max(0, content.read(bytes)));
    } catch (IOException e) {
      throw Workspace.unusable(e);
    }
  }

  /** The whole content. The reader needs no closing. */
  Reader reader() throws IOException {
    content.seek(0);
    return new BufferedReader(new InputStreamReader(new FileInputStream(content.getFD()), UTF_8));
  }

  /** The content, less the middle of a long one. */
  String text() {
    long length = length();
    if (length <= 2L * BYTES_AT_EACH_END) {
      return new String(read(0, 2 * BYTES_AT_EACH_END), UTF_8);
    }
    return new String(read(0, BYTES_AT_EACH_END), UTF_8)
        + "\n"
        + new String(read(length - BYTES_AT_EACH_END, BYTES_AT_EACH_END), UTF_8);
  }

  /** Keeps a flood from filling the disk. */
  void trimFlood() throws IOException {
    if (content.length() > MOST_BYTES) {
      content.setLength(BYTES_AT_EACH_END);
    }
  }

  @Override
  public void close() {
    try {
      content.close();
    } catch (IOException e) {
      throw Workspace.unusable(e);
    }
  }
}
