package solve.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import solve.support.Host;

/** Tells a closed pipe, which is no error, from other failed writes to standard output. */
final class ClosedPipe {
  private ClosedPipe() {}

  /**
   * Whether a write to standard output failed because its reader has gone, and not because a disk
   * is full. The exception's message is translated, so it cannot be matched. Instead this asks the
   * stream for its position, which a file has and a pipe does not.
   */
  static boolean isCauseOf(IOException failure) {
    try {
      new FileOutputStream(FileDescriptor.out).getChannel().position();
    } catch (IOException e) {
      return true;
    }
    // Windows may make up a position for a pipe, so there we close a pipe of our own and
    // compare the two messages.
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
