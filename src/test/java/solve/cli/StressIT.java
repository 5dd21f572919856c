package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code stress} on commands and on what they leave behind, which needs only the JDK and sh. */
@Tag("slow")
class StressIT {
  private Shell shell;

  @BeforeEach
  void unpack(@TempDir Path folder) throws Exception {
    shell = Shell.unpack(folder);
  }

  private String failure(String script) throws Exception {
    Run run = shell.sh(script);
    assertThat(run.err()).isEmpty();
    assertThat(run.exitCode()).as(run.out()).isOne();
    return run.out();
  }

  @Test
  void passesARightCommand() throws Exception {
    assertThat(shell.sh("solve stress marble --seed 1 --runs 3 -- solve marble").answer())
        .startsWith("passed: 3 runs of the program up to 1000x1000, seed 1\nslowest: ");
  }

  @Test
  void triesOnlyTheGivenPuzzlesAndSavesALargeFailureToANewFile() throws Exception {
    Files.writeString(shell.work().resolve("stress-maze-1.txt"), "mine");
    String report =
        failure(
            """
            { echo 1 1; echo O; solve generate maze --size 30x30 --seed 1; } >given
            solve stress maze --seed 1 --input given --no-shrink -- echo 0
            """);
    assertThat(report)
        .startsWith("wrong answer on run 2 of the program (30x30)\nfrom given:4\n")
        .contains("stress-maze-1-2.txt")
        .doesNotContain("Input:");
    assertThat(shell.work().resolve("stress-maze-1.txt")).hasContent("mine");
    assertThat(shell.work().resolve("stress-maze-1-2.txt")).content().startsWith("30 30\n");
  }

  @Test
  void takesSeveralInputsAndTheInputFilesOfAFolder() throws Exception {
    String report =
        failure(
            """
            mkdir 'my set' 'my set/0.in' none
            echo O >first; echo O. >'my set/01.in'; echo OR >'my set/02.in'; echo ORR >'my set/03.in'
            echo 0 >'my set/01.out'
            solve stress maze --seed 1 --input first --input 'my set' -- echo 0
            """);
    assertThat(report)
        .startsWith("wrong answer on run 3 of the program (1x2)")
        .contains("\nfrom my set/02.in:1\n", "--input first --input 'my set' --seed 1");
    assertThat(shell.sh("solve stress maze --input none -- echo 0").refusal())
        .contains("no .in file in the folder none");
    assertThat(shell.sh("solve stress maze --input 'my set' --save my*/03.in -- echo 0").refusal())
        .contains("is an input of this run");
    assertThat(
            shell
                .sh("echo 2 >'my set/02.out'; solve stress maze --input 'my set' -- echo 0")
                .refusal())
        .contains("02.out: the reference answer is itself wrong");
  }

  @ParameterizedTest
  @CsvSource({
    "'for (int i = 0; ; i++) { if (i < 2_000_000) System.out.println(data); }', --timeout 0.3 --no-shrink --max-size 1x1",
    "'System.err.println(\"running\"); for (;;) { }', '& until grep -qs running temp/*/solve.err; do sleep 0.1; done; stop -TERM $!; wait'"
  })
  void aSourceFileThatHangsLeavesNothingBehind(String body, String rest) throws Exception {
    assumeTrue(Files.exists(Path.of("/proc/self/environ")));
    Files.writeString(
        shell.work().resolve("Hang.java"),
        "class Hang { int solution(int n, int m, char[][] data) throws Exception { "
            + body
            + " } }");
    Run run =
        shell.sh(
            "mkdir temp\nTMPDIR=$PWD/temp solve stress Hang.java "
                + rest
                + "\necho left: $(ls temp) $(grep -ls \"HOME=$HOME\" /proc/[0-9]*/environ | sed s/environ/cmdline/ | xargs grep -ls 'Solve[D]river')");
    assertThat(run.out()).endsWith("left:\n");
    assertThat(run.err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "yes 1 | head -c 40000000; sleep 9, printed more than",
    "yes | head -c 40000000 >&2; sleep 9, had not finished",
    "exit 255, 'exit code 255\n'",
    "echo size 1; echo 0, its last line is the right answer",
    "kill -9 $$, signal 9"
  })
  void survivesAProgramThatMisbehaves(String script, String reason) throws Exception {
    assertThat(failure("solve stress maze --max-size 1x1 --timeout 1 -- sh -c '" + script + "'"))
        .contains(reason);
  }

  @ParameterizedTest
  @CsvSource({"Mine.java, leave out the --", "./no-such-program, cannot start ./no-such-program"})
  void aCommandThatCannotStartIsAnError(String command, String advice) throws Exception {
    assertThat(shell.sh("touch Mine.java; solve stress maze -- " + command).refusal())
        .contains(advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"./README.md", "./README.md a.py", "./a.py -- true", "sh README.md"})
  void runsNothingThatDoesNotFollowTheDashes(String words) throws Exception {
    Run run =
        shell.sh(
            "printf '#!/bin/sh\\ntouch ran\\n' >README.md; cp README.md a.py; chmod +x README.md a.py\n"
                + "solve stress maze --no-sandbox "
                + words
                + " 2>&1");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).containsAnyOf("-- COMMAND", "before the --");
    assertThat(shell.work().resolve("ran")).doesNotExist();
  }

  @Test
  void numReachesThePlatesOfAnInputAndTheRepeat() throws Exception {
    String command =
        "solve stress marble --no-shrink --input testdata/examples/marble-1.txt %s -- echo";
    assertThat(shell.sh(command.formatted("")).refusal()).contains("--num");
    assertThat(failure(command.formatted("--num 4"))).contains("3 4 4\n", "--num 4");
  }

  @Test
  void aClosedPipeGivesNoPass() throws Exception {
    Run run =
        shell.sh(
            """
            closed() { { until [ -e gone ]; do sleep 0.1; done; "$@"; echo $? >&2; } | { exec <&-; touch gone; }; }
            closed solve stress maze --no-sandbox a.py b.py
            rm gone; closed solve stress maze --max-size 1x1 -- echo 1
            """);
    assertThat(run.err()).isEqualTo("2\n1\n");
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
  void theMemoryOfAllItsProcessesCounts() throws Exception {
    assertThat(
            failure(
                "solve stress maze --max-size 1x1 --memory 60 -- sh -c 'for i in 1 2; do { head -c 40000000 /dev/zero; sleep 9; } | tail & done; wait'"))
        .startsWith("out of memory")
        .contains("more than 60 MB", "--memory 60");
  }

  @Test
  void theProgramGetsTheUsersLocale() throws Exception {
    failure("LC_ALL=C solve stress maze --max-size 1x1 -- sh -c 'echo $LC_ALL >locale'");
    assertThat(shell.work().resolve("locale")).hasContent("C");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve stress maze --runs 2 --max-size 1x1 -- sh -c '(sleep 60 & echo $! >>pids); echo 0'",
        "solve stress maze --timeout 0.5 --max-size 1x1 -- sh hang",
        "solve stress maze -- sh hang & until [ -e ready ]; do sleep 0.1; done; stop -TERM $!; wait"
      })
  void leavesNoDescendantBehind(String script) throws Exception {
    assumeTrue(Files.exists(Path.of("/proc/self/environ")));
    Files.writeString(
        shell.work().resolve("hang"),
        "(sleep 60 & echo $! >>pids); env -i sleep 60 & echo $! >>pids; echo $$ >>pids; touch ready; wait");
    Run run =
        shell.sh(
            script
                + """

                # A killed orphan may stay as a zombie, which has no command line.
                for pid in $(cat pids); do
                  for try in 1 2 3 4 5 6 7 8 9; do grep -q . "/proc/$pid/cmdline" 2>/dev/null && sleep 0.5; done
                  grep -q . "/proc/$pid/cmdline" 2>/dev/null && echo "alive $pid"
                done
                """);
    assertThat(Files.readAllLines(shell.work().resolve("pids"))).hasSizeGreaterThan(1);
    assertThat(run.out()).doesNotContain("alive");
  }
}
