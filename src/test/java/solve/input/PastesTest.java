package solve.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solve.input.text.Dialect;

/** Runs {@code testdata/input/pastes.txt}, whose first lines give its format. */
class PastesTest {
  static Stream<Named<List<String>>> pastes() throws IOException {
    String all = Files.readString(Path.of("testdata/input/pastes.txt"));
    return Arrays.stream(all.split("\n=== ", -1))
        .skip(1)
        .map(paste -> List.of(paste.split("\n", 3)))
        .map(parts -> Named.of(parts.get(0), parts));
  }

  @ParameterizedTest
  @MethodSource("pastes")
  void isReadRightOrRefusedForATrueReason(List<String> paste) {
    String title = paste.get(0);
    Dialect dialect =
        Reading.dialect(
            title.startsWith("marble"), title.contains("--batch"), title.contains("--strict"));
    String[] expected = paste.get(1).split("!", -1);
    Reading reading = Reading.of(paste.get(2), dialect);
    assertThat(String.join(", ", reading.puzzles()))
        .as("%s: %s", paste.get(0), reading.error())
        .isEqualTo(expected[0].strip());
    if (expected.length == 1) {
      assertThat(reading.error()).isEmpty();
    } else {
      assertThat(reading.error()).contains(expected[1].strip().split(" \\+ ", -1));
    }
  }
}
