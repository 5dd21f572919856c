package solve.stress.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.List;
import solve.support.Wording;

/** What a process printed, cut down to the lines that a person needs. */
public final class Transcript {
  static final long MOST_BYTES = 16 << 20;

  private static final int BYTES_AT_EACH_END = 1 << 19;
  private static final int LINES_AT_EACH_END = 8;
  private static final int WIDEST = 160;

  private Transcript() {}

  /** The start and the end of a file. */
  static String read(File file) {
    try (InputStream in = new FileInputStream(file)) {
      String start = new String(in.readNBytes(BYTES_AT_EACH_END), UTF_8);
      long middle = file.length() - 2L * BYTES_AT_EACH_END;
      in.skipNBytes(Math.max(0, middle));
      return start + (middle > 0 ? "\n" : "") + new String(in.readNBytes(BYTES_AT_EACH_END), UTF_8);
    } catch (IOException e) {
      throw Workspace.unusable(e);
    }
  }

  /** Keeps a flood from filling the disk. The file must be open for appending. */
  static void limit(File file) throws IOException {
    if (file.length() > MOST_BYTES) {
      try (RandomAccessFile flooded = new RandomAccessFile(file, "rw")) {
        flooded.setLength(BYTES_AT_EACH_END);
      }
    }
  }

  /** Both ends are kept, since Java names an exception first and Python last. */
  public static List<String> lines(String text) {
    return lines(text, LINES_AT_EACH_END);
  }

  static List<String> lines(String text, int atEachEnd) {
    List<String> all = text.lines().filter(line -> !line.isBlank()).toList();
    List<String> shown = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (i < atEachEnd || i >= all.size() - atEachEnd) {
        shown.add(
            Wording.escaped(
                Wording.clipped(all.get(i).stripTrailing().replace("\t", "    "), WIDEST)));
      } else if (i == atEachEnd) {
        shown.add("...");
      }
    }
    return shown;
  }
}
