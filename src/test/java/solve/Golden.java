package solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The expected outputs in {@code testdata/golden}. {@code -Dgolden.write=NAME} rewrites some. */
public final class Golden {
  private Golden() {}

  public static void assertMatches(String name, String actual) throws IOException {
    Path file = Path.of("testdata", "golden", name);
    String rewritten = System.getProperty("golden.write");
    if (rewritten != null && name.startsWith(rewritten)) {
      Files.writeString(file, actual);
    }
    assertThat(actual).isEqualTo(Files.readString(file));
  }
}
