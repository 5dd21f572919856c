package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Zip;

/** {@code stress} on the files of a class. */
@Tag("slow")
class ClassIT {
  @TempDir private Path folder;

  @BeforeEach
  void needSandbox() {
    Tools.needSandbox();
  }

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
    return run(words.toArray(String[]::new));
  }

  /** Runs a command, and shows paths from the folder on. */
  private Run run(String... words) {
    Run run = Run.of("", words);
    String out = run.out().replace(folder + File.separator, "").replace(File.separator, "/");
    return new Run(run.exitCode(), out, run.err());
  }

  private String path(String name) {
    return folder + File.separator + name;
  }

  private String write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private String function(String name, String body) throws IOException {
    Tools.need("python3");
    return write(name, "def solution(N, M, data):\n  " + body);
  }

  /** Mazes of one to four cells, whose answers are all 0. */
  private String tests() throws IOException {
    return write("tests.txt", "1 1\nO\n\n1 2\nO.\n\n1 3\nO..\n\n1 4\nO...\n");
  }

  /** Where the report on a file of the folder is. */
  private Path report(String name) {
    return folder.resolve("out").resolve(folder.getRoot().relativize(folder)).resolve(name);
  }

  @Test
  void aClassGetsItsScoresAndReportsFromOneRun() throws IOException {
    function("class/Ann Lee/a.py", "return 0");
    function("class/Bo/a.py", "return 1 // (M - 2) * 0");
    function("class/Cy/late/a.py", "while M == 1: pass\n  return M % 2");
    function("class/.git/a.py", "return (");
    write("class/Di/a.py", "\n");
    write("class/README.md", "Solutions");
    Run run =
        run(
            "stress",
            "maze",
            path("class"),
            "--input",
            tests(),
            "--timeout",
            "1",
            "-k",
            "--jobs",
            "3",
            "--csv",
            path("grades.csv"),
            "--reports",
            path("out"));
    assertThat(run.out())
        .isEqualTo(
            """
            class/Ann Lee/a.py  passed; 4 of 4 passed
            class/Bo/a.py       crash on 1x2; 3 of 4 passed
            class/Cy/late/a.py  time-out on 1x1; 2 of 4 passed
            class/Di            error: it has only a.py; no file has the judge's function or reads standard input
            1 passed, 2 failed, 1 error; the reports are in out
            """);
    assertThat(report("class/Ann Lee/a.py.txt")).content().startsWith("passed").contains("4 of 4");
    assertThat(report("class/Bo/a.py.txt")).content().contains("3 of 4", "ZeroDivisionError");
    assertThat(report("class/Di.txt")).content().startsWith("error: ").contains("has only a.py");
    assertThat(
            Files.readString(folder.resolve("grades.csv"))
                .replace(folder + File.separator, "")
                .lines())
        .containsSubsequence(
            "class/Ann Lee,class/Ann Lee/a.py,passed,4,4,function,,",
            "class/Bo,class/Bo/a.py,crash,3,4,function,,\"crash on 1x2; 3 of 4 passed\"");
  }

  @Test
  void aWrongAnswerGetsNoNewProcessToHideLeftOverState() throws IOException {
    String file = function("a.py", "seen.append(M)\n  return len(seen) - 1\nseen = []");
    assertThat(run("stress", file, "--input", tests(), "--keep-going", "--json").out())
        .contains("\"runs\":4", "\"passed\":1", "\"verdict\":\"wrong-answer\"");
    assertThat(run("stress", file, file, "--input", tests(), "-k").out())
        .contains("a.py  wrong answer on 1x1, as it keeps state between calls; 1 of 4 passed");
  }

  @Test
  void aFolderOfOneFileGivesALineAndOneOfNoneAnError() throws IOException {
    function("one/a.py", "return 0");
    write("none/README.md", "Solutions");
    assertThat(run("stress", path("one"), "--input", tests()).out())
        .startsWith("one/a.py  passed\n");
    assertThat(run("stress", path("none")).refusal()).contains("a folder with no submission");
    assertThat(run("stress", path("none"), path("one"), "--input", tests()).out())
        .startsWith("none      error: it has only README.md\none/a.py  passed\n");
  }

  @Test
  void theCommandInAZippedFilesReportRepeatsItsRun() throws IOException {
    Tools.need("python3");
    Zip.write(folder.resolve("bo.zip"), "hw/a.py", "def solution(N, M, data): return 1");
    assertThat(
            run(
                    "stress",
                    path("bo.zip"),
                    "--input",
                    tests(),
                    "--seed",
                    "1",
                    "--reports",
                    path("out"))
                .out())
        .startsWith("bo.zip/hw/a.py  wrong answer");
    assertThat(report("bo.zip/hw/a.py.txt"))
        .content()
        .contains("--seed 1 " + path("bo.zip/hw/a.py"));
    assertThat(run("stress", path("bo.zip/hw/a.py"), "--input", tests()).out())
        .startsWith("wrong answer on run 1");
  }

  @Test
  void theSheetIsNeverWrittenOverAnInput() throws IOException {
    write("class/ann/notes.txt", "mine");
    write("tests/1.in", "O");
    write("tests/1.out", "0");
    for (String name : List.of("class/ann/notes.txt", "tests/1.in", "tests/1.out")) {
      assertThat(
              run("stress", "maze", path("class"), "--input", path("tests"), "--csv", path(name))
                  .refusal())
          .contains("is an input of this run");
    }
    assertThat(run("stress", path("class"), "--csv", write("mine.py", "")).refusal())
        .contains("is a source file");
  }

  @Test
  void reportsGoNeitherOverAFileNorOutOfTheirFolder() throws IOException {
    String file = write("a/b.py", "");
    String again = path("a/../b.py");
    assertThat(run("stress", file, again, "--reports", path("out")).refusal())
        .contains("would have the same report");
    assertThat(folder.resolve("out")).doesNotExist();
    assertThat(run("stress", file, "--reports", path("a")).refusal()).contains("an empty folder");
    run("stress", path("a/../a/b.py"), "--reports", path("out"));
    assertThat(report("a/a/b.py.txt")).content().contains("is empty", "solutions.md");
  }

  @Test
  void anInputTooLargeToPrintIsSavedBesideItsReport() throws IOException {
    String maze = "1 30\nO" + ".".repeat(29) + "\n";
    String file = function("a.py", "return int(M == 30)");
    run(
        "stress",
        file,
        "--input",
        write("wide.txt", maze),
        "--no-shrink",
        "--reports",
        path("out"));
    assertThat(report("a.py.in")).content().startsWith("1 30\n");
    assertThat(report("a.py.txt")).content().contains("Input saved:", "a.py.in");
  }

  @Test
  void theOnlyFileHasItsErrorInJsonToo() throws IOException {
    Run run = stress("--json", "return (");
    assertThat(run.out()).startsWith("{\"file\":\"0.py\",\"verdict\":\"error\"");
    assertThat(run.err()).startsWith("solve: ").contains("does not compile");
    assertThat(run.exitCode()).isEqualTo(2);
  }

  @Test
  void asciiReachesTheDrawingAndTheCommandToRepeat() throws IOException {
    String file = function("a.py", "return 9");
    assertThat(run("stress", file, "--input", write("a.txt", "OL"), "--no-shrink", "--ascii").out())
        .contains("--ascii", "conveyor")
        .doesNotContain("←");
  }

  @ParameterizedTest
  @CsvSource({
    "stress a.py --keep-going, --keep-going needs --input",
    "stress maze --reports out -- a, --reports takes source files",
    "stress maze --csv a.csv -- a, --csv takes source files",
    "stress a.py --num 4, --num needs --input",
    "stress maze --as program -- a, --as takes source files",
    "stress testdata --save a.txt, --save takes one"
  })
  void optionsThatCannotWorkAreRefused(String command, String message) {
    assertThat(run(Run.words(command)).refusal()).contains(message);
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
  void aFileForTheOtherGameIsToldSo() throws IOException {
    assertThat(stress("marble", "return 0").refusal())
        .contains("has the function for maze, not for marble; run `solve stress maze ");
  }

  @Test
  void aMistypedFolderLeavesTheSheetAlone() throws IOException {
    String sheet = write("grades.csv", "last week");
    assertThat(run("stress", path("clas"), "--csv", sheet, "--reports", path("out")).refusal())
        .contains("clas does not exist");
    assertThat(Path.of(sheet)).hasContent("last week");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void saveTakesOneFile() throws IOException {
    assertThat(stress("--save failure.txt", "return 0", "return 0").refusal())
        .contains("--save takes one");
  }
}
