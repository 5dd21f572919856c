package solve.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each case in {@code testdata/input}, whose format {@code development.md} gives. */
class SavedInputsTest {
  private static final Pattern BYTE = Pattern.compile("<x(\\p{XDigit}{2})>");

  /** Mutation testing asks for the cases many times. */
  private static final List<Arguments> CASES = new ArrayList<>();

  static synchronized List<Arguments> cases() throws IOException {
    if (CASES.isEmpty()) {
      try (Stream<Path> files = Files.list(Path.of("testdata/input"))) {
        for (Path file : files.sorted().toList()) {
          List<String> cases = List.of(Files.readString(file).split("(?m)^=== ", -1));
          for (String saved : cases.subList(1, cases.size())) {
            String[] parts = saved.split("\n", 3);
            CASES.add(Arguments.of(file.getFileName().toString(), parts[0], parts[1], parts[2]));
          }
        }
      }
    }
    return CASES;
  }

  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("cases")
  void givesItsOneRightResult(String file, String title, String expected, String text) {
    String command = title.substring(0, title.indexOf(':'));
    byte[] input = bytes(text);
    Reading reading = Reading.of(command, new ByteArrayInputStream(input));
    // A byte at a time, no short cut applies.
    assertThat(Reading.of(command, Reading.trickle(input, 1))).as(title).isEqualTo(reading);
    String[] parts = expected.split("!", 2);
    assertThat(String.join(", ", reading.puzzles()))
        .as("%s, %s: %s", file, title, reading.message())
        .isEqualTo(parts[0].strip());
    if (parts.length == 1) {
      assertThat(reading.message()).as(title).isEmpty();
    } else {
      assertThat(reading.message() + "$").as(title).contains(parts[1].strip().split(" \\+ ", -1));
    }
  }

  private static byte[] bytes(String text) {
    String hasMarkup = text.replace("<CR>", "\r").replace("<BOM>", "\uFEFF").replace("<END>\n", "");
    return BYTE.matcher(new String(hasMarkup.getBytes(UTF_8), ISO_8859_1))
        .replaceAll(hex -> Matcher.quoteReplacement("" + (char) Integer.parseInt(hex.group(1), 16)))
        .getBytes(ISO_8859_1);
  }
}
