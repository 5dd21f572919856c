package solve.cli;

import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import solve.support.Host;

/** Opens the files that a command names, where "-" is standard input. */
final class InputFile {
  static final String STANDARD = "-";

  private InputFile() {}

  static String name(String file) {
    return file.equals(STANDARD) ? "stdin" : file;
  }

  static InputStream open(String file, Console console) throws IOException {
    boolean standard = file.equals(STANDARD);
    if (standard && console.terminal().in()) {
      String end = Host.THIS == Host.WINDOWS ? "Ctrl-Z and Enter" : "Ctrl-D";
      console.complain("waiting for input; paste it, then press " + end + " on a new line");
    }
    // Not Files.newInputStream: on Java 17 that fails on the pipe behind <(...).
    return new FilterInputStream(standard ? console.in() : new FileInputStream(file)) {
      /** Answers are buffered, but never held while we wait for input. */
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        console.out().flush();
        return in.read(buffer, offset, length);
      }

      @Override
      public void close() throws IOException {
        if (!standard) {
          in.close();
        }
      }
    };
  }
}
