package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A finished run of the command. */
record Run(int exitCode, String out, String err) {
  /** Runs it in this process. */
  static Run of(String input, String... args) {
    return on(Terminal.NONE, input.getBytes(UTF_8), args);
  }

  /** Runs a command line whose words have no spaces. */
  static Run line(String input, String command) {
    return of(input, words(command));
  }

  /** The same, with a path as its last word. */
  static Run withFile(String input, String command, Path file) {
    return of(
        input,
        Stream.concat(Stream.of(words(command)), Stream.of(file.toString()))
            .toArray(String[]::new));
  }

  static Run on(Terminal terminal, byte[] input, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exitCode = Main.run(new Console(new ByteArrayInputStream(input), out, err, terminal), args);
    return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  static String[] words(String line) {
    return line.split(" ", -1);
  }

  /** The output of a run that must have gone well. */
  String answer() {
    assertThat(err).isEmpty();
    assertThat(exitCode).isZero();
    return out;
  }

  /** The one line of a run that must have been refused with no output. */
  String refusal() {
    assertThat(out).isEmpty();
    assertThat(exitCode).isEqualTo(2);
    assertThat(err).startsWith("solve: ").hasLineCount(1).doesNotContain("internal error");
    return err;
  }
}
