package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code stress} on the files of a class. */
@Tag("slow")
class SeveralFilesIT {
  @TempDir private Path folder;

  /** Each file is a Python function with this body. */
  private Run stress(String options, String... bodies) throws IOException {
    Tools.need("python3");
    List<String> words =
        new ArrayList<>(List.of(Run.words("stress --seed 1 --runs 5 --max-size 1x1 " + options)));
    for (int i = 0; i < bodies.length; i++) {
      words.add(
          Files.writeString(folder.resolve(i + ".py"), "def solution(N, M, data):\n  " + bodies[i])
              .toString());
    }
    Run run = Run.of("", words.toArray(String[]::new));
    return new Run(run.exitCode(), run.out().replace(folder + File.separator, ""), run.err());
  }

  @Test
  void eachGetsALineAndAnErrorStopsNoOther() throws IOException {
    assertThat(stress("--timeout 1", "return (", "return 0", "return 1", "while True: pass"))
        .isEqualTo(
            new Run(
                2,
                """
            0.py  error: it does not compile
            1.py  passed
            2.py  wrong answer on 1x1
            3.py  time-out on 1x1
            1 passed, 2 failed, 1 error; for a full report: solve stress --runs 5 --max-size 1x1 --timeout 1 --seed 1 FILE
            """,
                ""));
  }

  @Test
  void theExitCodeIsThatOfTheWorst() throws IOException {
    assertThat(stress("maze", "return 0", "return 0").exitCode()).isZero();
    assertThat(stress("maze", "return 1", "return 0").exitCode()).isOne();
  }

  @Test
  void jsonHasAnObjectForEach() throws IOException {
    assertThat(stress("--json", "return 0", "return (").out().lines())
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .startsWith("{\"file\":\"0.py\"")
                    .contains("\"verdict\":\"passed\""),
            second ->
                assertThat(second)
                    .startsWith(
                        "{\"file\":\"1.py\",\"verdict\":\"error\",\"message\":\"1.py does not compile\""));
  }

  @Test
  void inputsOfTheOtherGameAreOnlyThatFilesError() throws IOException {
    Tools.need("python3");
    Path plate =
        Files.writeString(folder.resolve("plate.py"), "def ballGame(num, plate): return []");
    Run run =
        Run.withFile(
            "", "stress --input testdata/examples/maze-1.txt testdata/solutions/deep.py", plate);
    assertThat(run.out())
        .contains(
            "plate.py", "error: testdata/examples/maze-1.txt:", "1 passed, 0 failed, 1 error");
  }

  @Test
  void saveTakesOneFile() throws IOException {
    assertThat(stress("--save failure.txt", "return 0", "return 0").refusal())
        .contains("--save takes one");
  }
}
