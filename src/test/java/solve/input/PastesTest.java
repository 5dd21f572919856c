package solve.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solve.input.text.Dialect;

/**
 * Runs the files of {@code testdata/input/pastes}, whose format {@code development.md} gives. Each
 * file is one test, which mutation testing runs several times faster than a test for each paste.
 */
class PastesTest {
  static List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("testdata/input/pastes"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void eachIsReadRightOrRefusedForATrueReason(Path file) throws IOException {
    List<String> pastes = List.of(Files.readString(file).split("(?m)^=== ", -1));
    assertThat(pastes).hasSizeGreaterThan(1);
    for (String paste : pastes.subList(1, pastes.size())) {
      String[] parts = paste.split("\n", 3);
      check(parts[0], parts[1].split("!", 2), parts[2]);
    }
  }

  @Test
  void aTableStartsAtItsFirstRow() throws IOException {
    List<Long> lines = new ArrayList<>();
    byte[] text = "Mine:\n+---+---+\n| . | O |\n+---+---+\n".getBytes(UTF_8);
    PuzzleReader.read(
        new ByteArrayInputStream(text), "in", dialect("maze"), found -> lines.add(found.line()));
    assertThat(lines).containsExactly(3L);
  }

  private static void check(String title, String[] expected, String lines) {
    String command = title.substring(0, title.indexOf(':'));
    String text = command.contains("(cut off)") ? lines.stripTrailing() : lines;
    Reading reading =
        command.contains("(long)")
            ? Reading.cutAt(0, text, dialect(command))
            : Reading.of(text, dialect(command));
    assertThat(String.join(", ", reading.puzzles()))
        .as("%s: %s", title, reading.error())
        .isEqualTo(expected[0].strip());
    if (expected.length == 1) {
      assertThat(reading.error()).as(title).isEmpty();
    } else {
      assertThat(reading.error() + "$")
          .as(title)
          .isNotEqualTo("$")
          .contains(expected[1].strip().split(" \\+ ", -1));
    }
  }

  private static Dialect dialect(String command) {
    Dialect plain = Reading.dialect(command.startsWith("marble"), false);
    return new Dialect(
        plain.alphabet(),
        plain.others(),
        command.contains("--explain") ? Dialect.Num.OPTIONAL : plain.use(),
        command.contains("--num 77") ? OptionalLong.of(77) : OptionalLong.empty(),
        command.contains("--batch"),
        command.contains("--strict"));
  }
}
