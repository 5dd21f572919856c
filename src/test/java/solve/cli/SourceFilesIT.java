package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * {@code stress} on the solutions of {@code testdata/solutions}, with the machine's own compilers.
 */
@Tag("slow")
class SourceFilesIT {
  private static final Map<String, String> TOOLS =
      Map.of(
          "py", "python3", "java", "javac", "cpp", "g++", "js", "node", "go", "go", "rs", "rustc");

  /**
   * A row names a file, its options, the exit code, and what the output has, with " + " between.
   */
  @ParameterizedTest
  @CsvFileSource(files = "testdata/solutions/cases.tsv", delimiter = '\t', quoteCharacter = '~')
  void givesEachFileItsVerdict(
      String name, String options, int exitCode, String parts, @TempDir Path folder)
      throws IOException {
    Tools.need(TOOLS.get(name.substring(name.lastIndexOf('.') + 1)));
    Path file =
        Files.copy(
            Path.of("testdata/solutions", name),
            Files.createDirectory(folder.resolve("it's $mine")).resolve(name));
    List<String> words = new ArrayList<>(List.of(Run.words("stress --seed 1 " + options)));
    words.add(file.toString());
    Run run = Run.of("", words.toArray(new String[0]));
    assertThat(run.exitCode()).as(run.out() + run.err()).isEqualTo(exitCode);
    assertThat(exitCode == 2 ? run.err() : run.out())
        .contains(parts.split(" \\+ ", -1))
        .doesNotContain("solution_as_saved", "solve_driver");
    assertThat(file.getParent().toFile().list()).containsExactly(name);
  }
}
