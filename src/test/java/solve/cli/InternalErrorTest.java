package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A bug's message depends on the environment, so each test starts a process. */
@Tag("slow")
class InternalErrorTest {
  /** Runs {@code solve maze} on an input stream with a bug in it. */
  static final class Buggy {
    private Buggy() {}

    public static void main(String[] args) {
      InputStream in =
          new InputStream() {
            @Override
            public int read() {
              throw new IllegalStateException("a bug\u001b[31m");
            }
          };
      System.exit(Main.run(new Console(in, System.out, System.err, Terminal.NONE), "maze"));
    }
  }

  private static String errorsWith(String debug) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            java, "-cp", System.getProperty("java.class.path"), Buggy.class.getName());
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    builder.environment().put("SOLVE_DEBUG", debug);
    Process process = builder.start();
    String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isEqualTo(2);
    return errors;
  }

  @Test
  void isOneLineThatSaysHowToGetTheStackTrace() throws Exception {
    assertThat(errorsWith("0"))
        .startsWith("solve: internal error: java.lang.IllegalStateException: a bug")
        .contains("SOLVE_DEBUG=1")
        .hasLineCount(1);
  }

  @Test
  void hasItsStackTraceAsPlainTextUnderSolveDebug() throws Exception {
    assertThat(errorsWith("1"))
        .startsWith("solve: internal error:\n  java.lang.IllegalStateException: a bug\\u001B[31m\n")
        .contains("\n    at solve.cli.Main.run(");
  }
}
