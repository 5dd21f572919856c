package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solve.support.Quoting;

/**
 * The zip through {@code solve.cmd}, under Wine. {@code -Dwindows.jdk=FOLDER} names a JDK for
 * Windows, and {@code -Dwindows.python=FOLDER} a Python.
 */
@Tag("slow")
class WindowsIT {
  private static Shell shell;

  @BeforeAll
  static void unpack(@TempDir Path folder) throws Exception {
    Tools.need(!System.getProperty("windows.jdk", "").isEmpty(), "-Dwindows.jdk is not set");
    Tools.need("wine");
    shell = Shell.unpack(folder);
    shell
        .sh(
            "mkdir '我的 工具' && cd '我的 工具' && jar xf \"$PROJECT\"/target/solve-"
                + Shell.VERSION
                + ".zip")
        .answer();
  }

  @AfterAll
  static void stopWine() throws Exception {
    if (shell != null) {
      shell.sh("wineserver -k; wineserver -w");
    }
  }

  /** Defines {@code win}, which runs solve.cmd, and runs a script. */
  private static Run sh(String script) throws Exception {
    return shell.sh(
        """
        export LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
        export JAVA_HOME=Z:%s
        [ -d "$WINEPREFIX" ] || { mkdir "$WINEPREFIX" && wineserver -p60 && wine wineboot; } >/dev/null 2>&1
        export WINEPATH="Z:$PWD/我的 工具/solve/bin"
        win() { wine cmd /c solve.cmd "$@"; }
        """
                .formatted(Quoting.forSh(System.getProperty("windows.jdk")))
            + script);
  }

  @Test
  void solvesAndDrawsFilesOfAnyName() throws Exception {
    Run run =
        sh(
            """
            cp testdata/examples/maze-1.txt '我的 迷宫.txt'
            win maze -H '我的 迷宫.txt' --image 图.png && ls *.png
            win marble --num 4 <testdata/examples/marble-1.txt
            """);
    assertThat(run.out()).as(run.err()).isEqualTo("我的 迷宫.txt:1: 10\n图.png\n[[2,1]]\n");
  }

  @Test
  void givesTheExitCodes() throws Exception {
    Run run =
        sh(
            """
            echo 9 | win check maze testdata/examples/maze-1.txt - >/dev/null; echo $?
            SOLVE_JAVA_OPTS=-Xmx4gb win check maze a b; echo $?
            win maze testdata/examples/maze-1.txt >/dev/full; echo $?
            { win generate maze --seed 1 --count 9999999; echo $? >code; } | head -n 1; cat code
            """);
    assertThat(run.out()).isEqualTo("1\n2\n2\n10 10\n0\n");
    assertThat(run.err().lines()).hasSize(2).allMatch(line -> line.startsWith("solve: "));
  }

  @Test
  void stressesAJavaFileAndQuotesTheRepeatForCmd() throws Exception {
    Run run =
        sh(
            "cp testdata/solutions/Leftover.java '我的 解.java'; win stress --seed 1 --no-shrink '我的 解.java'");
    assertThat(run.exitCode()).as(run.err()).isOne();
    assertThat(run.out()).contains("is state left over", "--seed 1 \"我的 解.java\"\n");
  }

  @Test
  void givesAPythonFileALargeStack() throws Exception {
    String python = System.getProperty("windows.python", "");
    Tools.need(!python.isEmpty(), "-Dwindows.python is not set");
    Run run =
        sh(
            """
            WINEPATH="$WINEPATH;"Z:%s
            win stress --seed 1 --runs 40 testdata/solutions/deep_region.py </dev/null | cat
            """
                .formatted(Quoting.forSh(python)));
    assertThat(run.out())
        .as(run.err())
        .contains(
            "passed: 40 runs of the function up to 100x100",
            "note (stack)",
            "memory is not measured");
  }
}
