package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private static String shownOn(Terminal terminal) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Progress progress =
        new Progress(
            new Console(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, terminal));
    progress.show("a");
    progress.tick();
    progress.show("b");
    progress.tick();
    progress.tick();
    progress.tick();
    progress.close();
    progress.tick();
    progress.tick();
    return err.toString(UTF_8);
  }

  @Test
  void countsTheWholeSecondsOfAStageAndClearsItsLine() {
    assertThat(shownOn(Terminal.of("2", 80, Map.of())))
        .isEqualTo("\r\ra\r \rb\r \rb, 1 s\r      \rb, 2 s\r      \r");
  }

  @Test
  void writesNothingToAFile() {
    assertThat(shownOn(Terminal.NONE)).isEmpty();
  }
}
