package solve.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import solve.output.Printer;
import solve.support.Wording;

/** The standard streams of a run. They are passed in, so that tests run the command in-process. */
final class Console {
  private final InputStream in;
  private final Printer out;
  private final OutputStream err;
  private final Terminal terminal;

  Console(InputStream in, OutputStream out, OutputStream err, Terminal terminal) {
    this.in = in;
    this.out = new Printer(out, terminal.outCharset());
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
    PrintStream stream = new PrintStream(err, false, terminal.errCharset());
    stream.print(text);
    stream.flush();
  }

  /** One line on standard error, whatever the user's text in it holds. */
  void complain(String message) {
    err("solve: " + Wording.escaped(message) + "\n");
  }
}
