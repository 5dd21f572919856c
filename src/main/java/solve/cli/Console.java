package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import solve.grid.Wording;
import solve.output.Printer;

/** The standard streams of a run. They are passed in, so that tests run the command in-process. */
final class Console {
  private static final int FILE_TYPE = 0xF000;
  private static final int PIPE = 0x1000;
  private static final int SOCKET = 0xC000;

  private final InputStream in;
  private final Printer out;
  private final OutputStream err;
  private final Terminal terminal;
  private int progressWidth;

  Console(InputStream in, OutputStream out, OutputStream err, Terminal terminal) {
    this.in = in;
    this.out = new Printer(out);
    this.err = err;
    this.terminal = terminal;
  }

  InputStream in() {
    return in;
  }

  Printer out() {
    return out;
  }

  Terminal terminal() {
    return terminal;
  }

  /** Writes to standard error, where a failure has nowhere to be reported. */
  void err(String text) {
    PrintStream stream = new PrintStream(err, false, UTF_8);
    stream.print(text);
    stream.flush();
  }

  /** One line on standard error, whatever the user's text in it holds. */
  void complain(String message) {
    err("solve: " + Wording.escaped(message) + "\n");
  }

  /** Replaces the line of progress on a terminal. */
  void progress(String text) {
    if (terminal.err()) {
      err("\r" + " ".repeat(progressWidth) + "\r" + text);
      progressWidth = text.length();
    }
  }

  /**
   * After a failed write: whether standard output is a pipe, and not a full disk. The exception's
   * message cannot tell, as it is translated.
   */
  boolean readerHasGone() {
    try {
      int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
      return type == PIPE || type == SOCKET;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }
}
