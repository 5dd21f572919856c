package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Golden;

class GenerateTest {

  /** These files are a promise to users: a seed gives the same bytes in every release. */
  @ParameterizedTest
  @ValueSource(strings = {"marble", "maze"})
  void seedsArePinned(String puzzle) throws IOException {
    Game game = Games.named(puzzle);
    StringBuilder all = new StringBuilder();
    for (String kind : game.generator().kinds()) {
      for (String options :
          new String[] {
            "--seed 1 --count 2", "--seed -7 --size 3x40 --format literal", "--seed 9 --size 2x1"
          }) {
        String command = "generate " + puzzle + " --kind " + kind + " " + options;
        String text = Run.line("", command).answer();
        assertThat(Run.of(text, puzzle).answer()).hasLineCount(options.contains("--count") ? 2 : 1);
        all.append("$ solve ").append(command).append('\n').append(text);
      }
      String large = "generate " + puzzle + " --kind " + kind + " --seed 1 --size 1000x1100";
      all.append("$ solve ")
          .append(large)
          .append("\nhashCode ")
          .append(Run.line("", large).answer().hashCode())
          .append('\n');
    }
    Golden.assertMatches("generate-" + puzzle + ".txt", all.toString());
  }

  @Test
  void aChosenSeedIsPrintedAndRepeatsTheBoard() {
    Run first = Run.line("", "generate marble --num 12");
    String seed = first.err().replaceAll("\\D", "");
    assertThat(first.out()).startsWith("10 10 12\n");
    assertThat(Run.line("", "generate marble --num 12 --seed " + seed).answer())
        .isEqualTo(first.out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"marble", "maze"})
  void aSeedVariesATestSetWhichIsOtherwiseAlwaysTheSame(String puzzle, @TempDir Path folder)
      throws IOException {
    List<String> plain = testSet(puzzle, folder.resolve("a"));
    List<String> seeded = testSet(puzzle + " --seed 1", folder.resolve("b"));
    assertThat(testSet(puzzle, folder.resolve("c"))).isEqualTo(plain);
    assertThat(testSet(puzzle + " --seed 1", folder.resolve("d"))).isEqualTo(seeded);
    assertThat(seeded).isNotEqualTo(plain).startsWith(plain.get(0));
  }

  private static List<String> testSet(String options, Path folder) throws IOException {
    List<String> words = new ArrayList<>(List.of(Run.words("generate " + options)));
    words.addAll(List.of("--size", "12x12", "--tests", folder.toString()));
    assertThat(Run.of("", words.toArray(new String[0])).answer()).isEmpty();
    List<String> texts = new ArrayList<>();
    for (String name : new TreeSet<>(List.of(folder.toFile().list()))) {
      texts.add(Files.readString(folder.resolve(name)));
    }
    return texts;
  }

  @Test
  void writesATestSetThatCheckAccepts(@TempDir Path folder) {
    String[] command = {
      "generate", "marble", "--size", "20x20", "--tests", folder.resolve("new").toString()
    };
    Run.of("", command).answer();
    File[] inputs =
        folder.resolve("new").toFile().listFiles((parent, name) -> name.matches("\\d\\d\\.in"));
    assertThat(inputs).hasSizeBetween(30, 60);
    for (File input : inputs) {
      assertThat(
              Run.of("", "check", "marble", input.getPath(), input.getPath().replace(".in", ".out"))
                  .answer())
          .isEqualTo("accepted\n");
    }
    assertThat(Run.of("", command).refusal()).contains("new or an empty folder");
  }

  @ParameterizedTest
  @CsvSource({"maze, 8x8", "maze, 1x1", "marble, 8x8", "marble, 3x2"})
  void aTestSetHasNoDuplicates(String puzzle, String size, @TempDir Path folder) {
    Run.withFile("", "generate " + puzzle + " --size " + size + " --tests", folder).answer();
    assertThat(
            Stream.of(folder.toFile().listFiles((parent, name) -> name.endsWith(".in")))
                .map(file -> contentOf(file, UTF_8)))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }
}
