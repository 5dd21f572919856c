package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The user's environment chooses the toolchain, and never changes a verdict. */
@Tag("slow")
@Tag("thorough")
class ToolchainIT {
  private static final String STRESS =
      " solve stress maze --no-shrink --input testdata/examples/maze-1.txt ";
  private Shell shell;

  @BeforeEach
  void unpack(@TempDir Path folder) throws Exception {
    shell = Shell.unpack(folder);
  }

  private Run stress(String setting, String name, String source) throws Exception {
    Files.writeString(shell.work().resolve(name), source);
    return shell.sh(setting + STRESS + name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          FORCE_COLOR=1                        | node | a.js | require('fs').readFileSync(0); process.stdin, console.log(10)
          GOOS=windows GOFLAGS=-no-such        | go   | a.go | func solution(N, M int, data []string) int { return 10 }
          PYTHONOPTIMIZE=1                     | python3 | a.py | def solution(N, M, data): return 10 * __debug__
          """)
  void anInheritedVariableChangesNothing(String setting, String tool, String name, String source)
      throws Exception {
    Tools.need(tool);
    assertThat(stress(setting, name, source).answer()).startsWith("passed");
  }

  @Test
  void aRelativePathIsMeantFromTheUsersFolder() throws Exception {
    Tools.need("python3");
    String library = "mkdir lib; echo 'TEN = 10' >lib/sizes.py; PYTHONPATH=lib";
    String source = "import sizes\ndef solution(N, M, data): return sizes.TEN";
    assertThat(stress(library, "a.py", source).answer()).startsWith("passed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          python3 | ten.py | TEN = 10             | a.py  | def solution(N, M, data): return __import__('ten').TEN
          node    | ten.js | module.exports = 10  | a.js  | function solution(N, M, data) { return require('./ten'); }
          g++     | ten.h  | const int TEN = 10;  | a.cpp | ~#include <cstdio>\\n#include "ten.h"\\nint main() { printf("%d", TEN * (getchar() == '5')); }~
          """)
  void nothingIsLoadedFromTheSolutionsFolder(
      String tool, String helper, String text, String name, String source) throws Exception {
    Tools.need(tool);
    Files.writeString(shell.work().resolve(helper), text);
    Run run = stress("", name, source.translateEscapes());
    assertThat(run.exitCode()).as(run.out()).isEqualTo(2);
    assertThat(run.err()).contains("ten");
  }

  @ParameterizedTest
  @CsvSource({"go1.21.9, true, true", "go1.22.0, false, true", "go1.23.1, false, false"})
  void aFailureOrAnErrorUnderAnOldGoSaysSo(String version, boolean noted, boolean advised)
      throws Exception {
    Tools.need("go");
    String shim =
        """
        mkdir shims; cat >shims/go <<END
        #!/bin/sh
        case \\$1 in env) exit;; version) exec echo go version %s linux;; esac
        exec $(command -v go) "\\$@"
        END
        chmod +x shims/go; PATH=$PWD/shims:$PATH"""
            .formatted(version);
    Run run = stress(shim, "a.go", "func solution(N, M int, data []string) int { return 9 }");
    assertThat(run.out()).startsWith("wrong answer");
    assertThat(run.out().contains("note (unchecked): before Go 1.22")).isEqualTo(noted);
    String error =
        stress(
                "PATH=$PWD/shims:$PATH",
                "a.go",
                "func solution(N, M int, data []string) int { return nine }")
            .err();
    assertThat(error).contains("does not compile");
    assertThat(error.contains("LeetCode has 1.23")).isEqualTo(advised);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "package 作业; public class 迷宫 { public static void main(String[] a) throws Exception { System.in.read(); System.out.println(10); } }",
        "package café; public class Lösung { int solution(int N, int M, char[][] data) { return 10; } }"
      })
  void aJavaNameMayHaveAnyLetters(String source) throws Exception {
    assertThat(stress("LC_ALL=C", "A.java", source).answer()).startsWith("passed");
  }

  @Test
  void aVersionManagerIsAskedInTheUsersFolder() throws Exception {
    Tools.need("python3");
    String shim =
        """
        mkdir shims; python3 -c 'import sys; print(sys.executable)' >.python-version
        printf '#!/bin/sh\\nexec "$(cat .python-version)" "$@"\\n' >shims/python3; chmod +x shims/python3
        PATH=$PWD/shims:$PATH""";
    assertThat(stress(shim, "a.py", "def solution(N, M, data): return 10").answer())
        .startsWith("passed");
  }

  @Test
  void aToolchainThatDoesNotWorkIsNotTheFilesFault() throws Exception {
    String shim =
        "mkdir shims; printf '#!/bin/sh\\necho no toolchain; exit 1\\n' >shims/rustc; chmod +x shims/rustc; PATH=$PWD/shims:$PATH";
    Run run =
        stress(shim, "a.rs", "fn solution(n: i32, m: i32, data: Vec<Vec<char>>) -> i32 { 10 }");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("rustc does not work in this folder", "no toolchain");
  }

  @Test
  void aTemporaryFolderBehindALinkStaysOutOfMessages() throws Exception {
    Tools.need("node");
    Run run =
        stress(
            "mkdir -p private/tmp; ln -s private/tmp tmp; TMPDIR=$PWD/tmp",
            "mine.js",
            "function solution(N, M, data) { return data[N][M]; }");
    assertThat(run.out()).contains("(mine.js:1:").doesNotContain("private");
  }

  @Test
  void sanitizersThatPrintForEverAreLeftOut() throws Exception {
    Tools.need("g++");
    String shim =
        """
        mkdir shims; cat >shims/g++ <<END
        #!/bin/sh
        case "\\$*" in *-fsanitize*empty.cpp*) printf '#!/bin/sh\\nyes DEADLYSIGNAL | head -n 9999; sleep 20\\n' >empty; exec chmod +x empty;; esac
        exec $(command -v g++) "\\$@"
        END
        chmod +x shims/g++; PATH=$PWD/shims:$PATH""";
    String program =
        "#include <cstdio>\nint main() { std::puts(std::getchar() == '5' ? \"10\" : \"2\"); }";
    assertThat(stress(shim, "a.cpp", program).answer())
        .contains("passed", "note (unchecked): the sanitizers");
  }
}
