package solve.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * {@code stress} on the solutions of {@code testdata/solutions}, with the compilers on the PATH. By
 * default it takes the first file of each language, {@code -Dsolutions=.py} all whose names end so,
 * and {@code -Dsolutions=all} every one.
 */
@Tag("slow")
class SourceFilesIT {
  private static final Path SOLUTIONS = Path.of("testdata/solutions");
  private static final Pattern BYTE = Pattern.compile("<x(..)>");
  private static final Map<String, String> TOOLS =
      Map.of(
          "py", "python3", "java", "javac", "cpp", "g++", "js", "node", "go", "go", "rs", "rustc");

  /**
   * @param parts what the output has, with " + " between; one that starts with ! it has not
   */
  record Case(String name, String options, int exitCode, String parts, String text) {
    String tool() {
      return TOOLS.get(name.substring(name.lastIndexOf('.') + 1));
    }

    @Override
    public String toString() {
      return name + " " + options;
    }
  }

  static Stream<Case> cases() throws IOException {
    List<Case> cases = new ArrayList<>();
    for (String line : Files.readAllLines(SOLUTIONS.resolve("cases.tsv"))) {
      String[] row = line.split("\t", -1);
      Path file = SOLUTIONS.resolve(row[0]);
      String name = file.getFileName().toString();
      cases.add(
          new Case(
              name, row[1], Integer.parseInt(row[2]), row[3], Files.readString(file, ISO_8859_1)));
    }
    String[] habits =
        Files.readString(SOLUTIONS.resolve("habits.txt"), ISO_8859_1).split("(?m)^=== ", -1);
    for (String habit : List.of(habits).subList(1, habits.length)) {
      String[] row = habit.split(" *\\| *|\n", 5);
      String input =
          row[4].matches("(?s).*ball_?[gG]ame.*") ? "solutions/plate.txt" : "examples/maze-1.txt";
      String options = "--no-shrink --input testdata/" + input + " " + row[1];
      String text =
          BYTE.matcher(row[4])
              .replaceAll(hex -> Character.toString(Integer.parseInt(hex.group(1), 16)));
      cases.add(new Case(row[0], options.strip(), Integer.parseInt(row[2]), row[3], text));
    }
    Pattern.compile("(?s)```(\\w+)\n(.*?)```")
        .matcher(Files.readString(Path.of("src/docs/solutions.md")))
        .results()
        .filter(block -> TOOLS.containsKey(block.group(1)))
        .forEach(block -> cases.add(fromManual(block.group(1), block.group(2))));
    String wanted = System.getProperty("solutions", "");
    Set<String> seen = new HashSet<>();
    return cases.stream()
        .filter(
            each ->
                wanted.isEmpty()
                    ? seen.add(each.tool())
                    : wanted.equals("all") || each.name.endsWith(wanted));
  }

  /** Each signature of the manual can be called, and its empty answer is judged. */
  private static Case fromManual(String ending, String text) {
    return new Case(
        "manual." + ending,
        "--no-shrink --runs 60",
        1,
        "wrong answer on run 1 of the function",
        text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "__import__('bisect').bisect_left([1], 1, key=abs) + 10",
        "len(list(zip(data, data, strict=True))) * 2",
        "(lambda hint: 10)(list[int] | None)",
        "1023 .bit_count()"
      })
  void whatAnOldPythonLacksIsNeverAFailure(String answer, @TempDir Path folder) throws IOException {
    Tools.need("python3");
    Path file =
        Files.writeString(folder.resolve("a.py"), "def solution(N, M, data): return " + answer);
    Run run = Run.withFile("", "stress --input testdata/examples/maze-1.txt", file);
    assertThat(run.out() + run.err()).containsAnyOf("passed: 1 run", "needs a newer Python");
  }

  @ParameterizedTest
  @MethodSource("cases")
  void givesEachFileItsVerdict(Case expected, @TempDir Path root) throws IOException {
    String name = expected.name;
    Tools.need(expected.tool());
    Path folder = Files.createDirectory(root.resolve("it's $mine"));
    List<String> words = new ArrayList<>(List.of(Run.words("stress --seed 1 " + expected.options)));
    words.add(Files.writeString(folder.resolve(name), expected.text, ISO_8859_1).toString());
    Run run = Run.of("", words.toArray(new String[0]));
    assertThat(run.exitCode()).as(name + "\n" + run.out() + run.err()).isEqualTo(expected.exitCode);
    String output = expected.exitCode == 2 ? run.err() : run.out();
    for (String part : expected.parts.split(" \\+ ", -1)) {
      if (part.startsWith("!")) {
        assertThat(output).as(name).doesNotContain(part.substring(1));
      } else {
        assertThat(output).as(name).contains(part);
      }
    }
    assertThat(output).doesNotContain("solution_as_saved", "solve_driver");
    assertThat(folder.toFile().list()).containsExactly(name);
  }
}
