package solve.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import solve.output.Printer;
import solve.support.Wording;

/** The standard streams of a run. They are passed in, so that tests run the command in-process. */
record Console(InputStream in, Printer out, OutputStream errors, Terminal terminal) {
  Console(InputStream in, OutputStream out, OutputStream errors, Terminal terminal) {
    this(in, new Printer(out, terminal.outCharset()), errors, terminal);
  }

  /** Writes to standard error. A failed write is ignored, as there is nowhere to report it. */
  void err(String text) {
    PrintStream stream = new PrintStream(errors, false, terminal.errCharset());
    stream.print(text);
    stream.flush();
  }

  /** Writes a message to standard error as one line, with control characters escaped. */
  void complain(String message) {
    err("solve: " + Wording.escaped(message) + "\n");
  }
}
