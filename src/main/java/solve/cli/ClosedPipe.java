package solve.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import solve.support.Host;

/** Tells a reader that has gone, which is no error, from a write that has failed. */
final class ClosedPipe {
  private ClosedPipe() {}

  /**
   * Whether a write to standard output failed because its reader has gone, and not because a disk
   * is full. The exception's words cannot tell, as they are translated; but only a file has a
   * position.
   */
  static boolean isCauseOf(IOException failure) {
    try {
      new FileOutputStream(FileDescriptor.out).getChannel().position();
    } catch (IOException e) {
      return true;
    }
    // Windows may make up a position for a pipe, so there the words are held against known ones.
    return Host.THIS == Host.WINDOWS && wordsForClosedPipe().equals(failure.getMessage());
  }

  private static String wordsForClosedPipe() {
    try {
      Process gone = new ProcessBuilder("cmd", "/d", "/c", "exit").start();
      OutputStream pipe = gone.getOutputStream();
      while (true) {
        pipe.write(new byte[1 << 16]);
      }
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }
}
