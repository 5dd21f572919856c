package solve.stress.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Zip;
import solve.stress.Options;
import solve.stress.language.TestAs;
import solve.support.SolveException;

/** Which files of a class get a line. Nothing is run. */
class SubmissionsTest {
  private static final String FUNCTION = "def solution(N, M, data): return 0";
  private static final String PROGRAM = "print(input())";

  @TempDir private Path folder;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  /** For each entry its path, or else its error. */
  private List<String> lines(Path... arguments) {
    List<String> names = Stream.of(arguments).map(Path::toString).toList();
    return new Submissions(names, List.of(folder.resolve("tests")))
        .entries(Options.forMaze()).stream()
            .map(SubmissionsTest::line)
            .map(line -> line.replace(folder + File.separator, ""))
            .toList();
  }

  private static String line(Entry entry) {
    try {
      return entry.source().get().path();
    } catch (SolveException error) {
      return error.getMessage();
    }
  }

  /** The same files as the folder a, and as b.zip, must give the same lines. */
  private void assertLines(List<String> expected, String... namesAndTexts) throws IOException {
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      write("a/" + namesAndTexts[i], namesAndTexts[i + 1]);
    }
    Zip.write(folder.resolve("b.zip"), namesAndTexts);
    assertThat(lines(folder))
        .containsExactlyElementsOf(
            Stream.of("a", "b.zip")
                .flatMap(name -> expected.stream().map(line -> name + line))
                .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      py   | solution = lambda N, M, data: 0                        | from maze import solution; assert solution(1, 1, []) == 0
      js   | const solution = (N, M, data) => 0;                    | const solution = require('./maze'); solution(1, 1, []);
      java | class A { int solution(int n, int m, char[][] d) {} }  | class T { int t() { return new A().solution(1, 1, null); } }
      cpp  | int solution(int n, int m, Grid d) { return 0; }       | int solution(int n, int m, Grid d); int main() { if (solution(1, 1, {})) {} }
      go   | func solution(N, M int, data []string) int {}          | func TestIt(t *testing.T) { solution(1, 1, nil) }
      rs   | fn solution(n: i32, m: i32, data: Grid) -> i32 { 0 }   | fn test() { solution(1, 1, vec![]); }
      """)
  void testsAndHelpersGetNoLine(String ending, String function, String test) throws IOException {
    assertLines(
        List.of("/hw/maze." + ending),
        "hw/maze." + ending,
        function,
        "hw/test." + ending,
        test,
        "hw/run.py",
        PROGRAM,
        "hw/__init__.py",
        "");
  }

  @Test
  void withNoFunctionEachProgramGetsALine() throws IOException {
    assertLines(
        List.of("/one.py", "/two.py"),
        "two.py",
        PROGRAM,
        "one.py",
        PROGRAM,
        "util.py",
        "subprocess.run(a, stdin=b)");
  }

  @ParameterizedTest
  @CsvSource({
    "FUNCTION, a/maze.py, has the judge's function",
    "PROGRAM, a/run.py, reads standard input"
  })
  void asChoosesTheFiles(TestAs as, String file, String wanted) throws IOException {
    write("a/maze.py", FUNCTION);
    write("a/run.py", PROGRAM);
    write("b/other.py", as == TestAs.FUNCTION ? PROGRAM : FUNCTION);
    assertThat(
            new Submissions(List.of(folder.toString()), List.of())
                .entries(Options.forMaze(Optional.of(as))))
        .map(SubmissionsTest::line)
        .containsExactly(
            folder.resolve(file).toString(),
            folder.resolve("b") + " has only other.py; no file " + wanted);
  }

  @Test
  void aSubmissionWithNothingToTestSaysWhatItHolds() throws IOException {
    assertLines(
        List.of(" has only maze.py.txt, notes.pdf and venv (not entered)"),
        "maze.py.txt",
        FUNCTION,
        "notes.pdf",
        "",
        "venv/pyvenv.cfg",
        "",
        "venv/a.py",
        FUNCTION);
  }

  @ParameterizedTest
  @CsvSource({
    ".git, x",
    "node_modules, x",
    "__MACOSX, x",
    "env, pyvenv.cfg",
    "build, CMakeCache.txt",
    "target, CACHEDIR.TAG"
  })
  void aToolsFolderIsNotEntered(String name, String marker) throws IOException {
    assertLines(
        List.of("/a.py"), "a.py", FUNCTION, name + "/lib/b.py", FUNCTION, name + "/" + marker, "");
  }

  @Test
  void aFileThatCannotBeReadMayBeTheSolutionAndGetsItsError() throws IOException {
    assertLines(
        List.of("/big.py is larger than 1 MB, the limit for a source file", "/run.py"),
        "big.py",
        "#".repeat((1 << 20) + 1),
        "run.py",
        PROGRAM);
  }

  @Test
  void everyEntryOfAClassIsASubmissionButTheHiddenTheReadmeAndTheTests() throws IOException {
    for (String name :
        List.of(
            ".hidden.py",
            "README.md",
            "readme.txt",
            "Readme_Jo.py",
            "tests/01.in",
            "ann.py",
            "bo.ipynb")) {
      write(name, FUNCTION);
    }
    Files.createDirectory(folder.resolve("cy"));
    Zip.write(folder.resolve("di/hw.zip"), "a.py", FUNCTION, "inner.zip", "");
    assertThat(lines(folder))
        .containsExactly(
            "Readme_Jo.py",
            "ann.py",
            "bo.ipynb does not end in .py, .java, .cpp, .cc, .js, .go, .rs or .zip",
            "cy is empty",
            "di/hw.zip/a.py");
  }

  @Test
  void severalArgumentsKeepTheirOrder() throws IOException {
    write("b/2.py", FUNCTION);
    write("b/1.py", FUNCTION);
    write("a/1.py", FUNCTION);
    assertThat(lines(folder.resolve("b"), folder.resolve("a")))
        .containsExactly("b/1.py", "b/2.py", "a/1.py");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aLinkIsFollowedOnlyIfItWasTyped() throws IOException {
    write("ann/a.py", FUNCTION);
    Files.createSymbolicLink(
        Files.createDirectory(folder.resolve("bo")).resolve("a.py"), folder.resolve("ann/a.py"));
    Files.createSymbolicLink(folder.resolve("cy"), folder.resolve("ann"));
    assertThat(lines(folder))
        .containsExactly("ann/a.py", "bo has only a.py (a link)", "cy has only cy (a link)");
    assertThat(lines(folder.resolve("cy"))).containsExactly("cy/a.py");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void namesThatAreNotTextStayApartAndCanBeTypedBack() throws IOException {
    Files.writeString(
        Files.createDirectory(Path.of(URI.create(folder.toUri() + "%D5%C5"))).resolve("a.py"),
        FUNCTION);
    Zip.write(Path.of(URI.create(folder.toUri() + "%C0%EE.zip")), "a.py", FUNCTION);
    assertThat(lines(folder)).containsExactly("%C0%EE.zip/a.py", "%D5%C5/a.py");
    assertThat(lines(folder.resolve("%C0%EE.zip/a.py"), folder.resolve("%D5%C5/a.py")))
        .containsExactly("%C0%EE.zip/a.py", "%D5%C5/a.py");
  }

  @Test
  void aZipsOddNamesAreOnlyShown() throws IOException {
    Zip.write(folder.resolve("a.zip"), "../x.py", FUNCTION, "hw\\y.py", FUNCTION);
    Zip.write(folder.resolve("b.zip"), Charset.forName("GBK"), "迷宫.py", FUNCTION, "錦.py", FUNCTION);
    Zip.write(folder.resolve("c.zip"), "x.py", FUNCTION, "../x.py", FUNCTION);
    assertThat(lines(folder))
        .containsExactly(
            "a.zip/hw/y.py",
            "a.zip/x.py",
            "b.zip/σ\\.py",
            "b.zip/├╘╣¼.py",
            "c.zip has two source files with the same name");
  }

  @Test
  void aDamagedZipIsItsSubmissionsError() throws IOException {
    String bytes =
        Files.readString(Zip.write(folder.resolve("a.zip"), "x.py", FUNCTION), ISO_8859_1);
    Files.writeString(folder.resolve("a.zip"), bytes.replace("return 0", "return 1"), ISO_8859_1);
    Files.writeString(folder.resolve("b.zip"), bytes.substring(0, bytes.length() / 2), ISO_8859_1);
    assertThat(lines(folder))
        .satisfiesExactly(
            changed -> assertThat(changed).startsWith("a.zip/x.py is damaged"),
            cut -> assertThat(cut).startsWith("b.zip is damaged"));
  }

  @Test
  @Tag("slow")
  void aSubmissionThatIsTooMuchWorkToSearchIsRefused() throws IOException {
    Zip.write(
        folder.resolve("a.zip"),
        IntStream.rangeClosed(0, 100_000)
            .boxed()
            .flatMap(i -> Stream.of("" + i, ""))
            .toArray(String[]::new));
    String blank = " ".repeat(1 << 20);
    Zip.write(
        folder.resolve("b.zip"),
        IntStream.range(0, 65)
            .boxed()
            .flatMap(i -> Stream.of(i + ".py", blank))
            .toArray(String[]::new));
    Zip.write(
        folder.resolve("c.zip"),
        IntStream.rangeClosed(0, 100)
            .boxed()
            .flatMap(i -> Stream.of(i + ".py", FUNCTION))
            .toArray(String[]::new));
    assertThat(lines(folder))
        .containsExactly(
            "a.zip has too many entries; the limit is 100,000",
            "b.zip has more than 64 MB of source files",
            "c.zip has 101 files to test, and the limit for one submission is 100");
  }
}
