package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code stress} on real programs, which need only the JDK and sh. */
class StressIT {
  private static final String JAVA =
      " -- java -XX:TieredStopAtLevel=1 -cp \"$PROJECT/target/test-classes\" solve.practice.Mistake ";

  private Sandbox sandbox;

  @BeforeEach
  void unpack(@TempDir Path folder) throws Exception {
    sandbox = Sandbox.unpack(folder);
  }

  private String failure(String script) throws Exception {
    Run run = sandbox.sh(script);
    assertThat(run.err()).isEmpty();
    assertThat(run.exitCode()).as(run.out()).isOne();
    return run.out();
  }

  @ParameterizedTest
  @ValueSource(strings = {"marble", "maze"})
  void passesARightSolution(String puzzle) throws Exception {
    assertThat(sandbox.sh("solve stress " + puzzle + " --seed 1" + JAVA + "NONE").answer())
        .isEqualTo("passed: 150 runs up to 1000x1000, seed 1\n");
  }

  @ParameterizedTest
  @CsvSource({
    "marble, STEP_TOO_MANY, 'but num is'",
    "marble, STEP_TOO_FEW, missing",
    "marble, LAUNCHES_FROM_TURNER, 'it is a turner'",
    "marble, LAUNCHES_FROM_CORNER, 'it is a corner'",
    "maze, SEARCHES_FORWARDS, 'the number of trapped cells'"
  })
  void shrinksAWrongAnswerToTwelveCells(String puzzle, String mistake, String reason)
      throws Exception {
    String report =
        failure("solve stress " + puzzle + " --seed 1 --save small.txt" + JAVA + mistake);
    List<String> saved = Files.readAllLines(sandbox.work().resolve("small.txt"));
    assertThat(String.join("", saved.subList(1, saved.size()))).hasSizeBetween(1, 12);
    assertThat(report)
        .startsWith("wrong answer")
        .contains(String.join("\n", saved), "Right answer:", "Your answer:", reason);
  }

  @Test
  void findsAStackOverflowAndSavesItToANewFile() throws Exception {
    Files.writeString(sandbox.work().resolve("stress-maze-1.txt"), "mine");
    String report = failure("solve stress maze --seed 1" + JAVA + "RECURSES");
    assertThat(report)
        .startsWith("crash")
        .contains("StackOverflowError", "stress-maze-1-2.txt")
        .doesNotContain("Input:");
    assertThat(sandbox.work().resolve("stress-maze-1.txt")).hasContent("mine");
    assertThat(sandbox.sh("solve maze stress-maze-1-2.txt").answer()).hasLineCount(1);
  }

  @Test
  void findsExponentialTime() throws Exception {
    assertThat(failure("solve stress maze --seed 1" + JAVA + "TRIES_EVERY_PATH"))
        .startsWith("time-out");
  }

  @ParameterizedTest
  @CsvSource({
    "yes 1, printed more than",
    "yes >&2, had not finished",
    "exit 3, exit code 3",
    "kill -9 $$, signal 9"
  })
  void survivesAProgramThatMisbehaves(String script, String reason) throws Exception {
    assertThat(failure("solve stress maze --max-size 1x1 --timeout 2 -- sh -c '" + script + "'"))
        .contains(reason);
  }

  @Test
  void theRepeatCommandRepeatsTheRun() throws Exception {
    String report =
        failure(
            "solve stress marble --format literal -- sh -c 'echo \"$0\" >/dev/null' \"it's \\$(odd)\u001b\"");
    String repeat =
        report.lines().filter(line -> line.startsWith("Repeat with:")).findFirst().orElseThrow();
    assertThat(report).doesNotContain("\u001b");
    assertThat(failure(repeat.substring("Repeat with:".length()))).isEqualTo(report);
  }

  @Test
  void theProgramGetsTheUsersLocale() throws Exception {
    failure("LC_ALL=C solve stress maze --max-size 1x1 -- sh -c 'echo $LC_ALL >locale'");
    assertThat(sandbox.work().resolve("locale")).hasContent("C");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve stress maze --runs 2 --max-size 1x1 -- sh -c '(sleep 600 & echo $! >>pids); echo 0'",
        "solve stress maze --timeout 1 --max-size 1x1 -- sh hang",
        "solve stress maze -- sh hang & until [ -e ready ]; do sleep 0.1; done; kill $!; wait"
      })
  void leavesNoDescendantBehind(String script) throws Exception {
    assumeTrue(Files.exists(Path.of("/proc/self/environ")));
    Files.writeString(
        sandbox.work().resolve("hang"),
        "(sleep 600 & echo $! >>pids); env -i sleep 600 & echo $! >>pids; echo $$ >>pids; touch ready; wait");
    Run run =
        sandbox.sh(
            script
                + """

                # A killed orphan may stay as a zombie, which has no command line.
                for pid in $(cat pids); do
                  for try in 1 2 3 4 5 6 7 8 9; do grep -q . "/proc/$pid/cmdline" 2>/dev/null && sleep 0.5; done
                  grep -q . "/proc/$pid/cmdline" 2>/dev/null && echo "alive $pid" && kill "$pid"
                done
                """);
    assertThat(Files.readAllLines(sandbox.work().resolve("pids"))).hasSizeGreaterThan(1);
    assertThat(run.out()).doesNotContain("alive");
  }
}
