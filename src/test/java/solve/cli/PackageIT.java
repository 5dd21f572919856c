package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The unpacked package, through its launcher. */
@Tag("slow")
class PackageIT {
  /** Defines {@code maze}, and {@code settle}, which waits for the cache to be made. */
  private static final String WITH_CACHE =
      """
      unset SOLVE_NO_CACHE
      cache=$HOME/.cache/solve
      maze() { solve maze testdata/examples/maze-1.txt; }
      settle() {
        until ls "$cache"/entry.*/java >/dev/null 2>&1 && [ ! -h "$cache/lock" ]; do sleep 0.2; done
      }
      from_archive() {
        SOLVE_JAVA_OPTS=-Xlog:class+load:file=loaded maze >/dev/null
        grep -c 'solve.cli.Main source: shared' loaded
      }
      """;

  private Shell shell;

  @BeforeEach
  void unpack(@TempDir Path folder) throws Exception {
    shell = Shell.unpack(folder);
  }

  @Test
  void solvesBothPuzzlesThroughLinks() throws Exception {
    Run run =
        shell.sh(
            """
            solve marble --num 4 testdata/examples/marble-1.txt
            cat testdata/examples/maze-1.txt | (unset JAVA_HOME; solve maze)
            java -jar "$PACKAGE/lib/solve.jar" maze testdata/examples/maze-2.txt
            solve --version
            ls -A "$HOME"
            """);
    assertThat(run.answer())
        .isEqualTo("[[2,1]]\n10\n2\nsolve " + System.getProperty("solve.version") + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          unset JAVA_HOME; PATH=/nowhere "$PACKAGE/bin/solve" maze               # Java was not found
          SOLVE_JAVA_OPTS=-Xmx4gb solve check maze a b                           # Invalid maximum heap size
          SOLVE_JAVA_OPTS=-Xmx4gb solve stress mine.py                           # Java cannot start
          SOLVE_JAVA_OPTS=--limit-modules=java.base solve maze --image a.png     # java.desktop
          PATH=$JAVA_HOME/bin "$PACKAGE/bin/solve" stress testdata/solutions/short.rs # rustc is not on the PATH
          echo >ok; chmod +x ok; solve stress maze -- ok                         # as in ./ok
          (echo 1000001 2; yes "") 2>&- | solve maze                             # limit
          JAVA_HOME=/nowhere solve maze                                          # JAVA_HOME
          yes ..... 2>&- | SOLVE_JAVA_OPTS=-Xmx256m solve maze                   # limit
          yes . 2>&- | tr -d '\\n' 2>&- | SOLVE_JAVA_OPTS=-Xmx256m solve maze    # limit
          SOLVE_JAVA_OPTS=-Xmx256m solve maze /dev/zero                          # UTF-8
          SOLVE_JAVA_OPTS=-Xmx16m solve generate maze --size 30000x30000 --seed 1 # SOLVE_JAVA_OPTS=-Xmx
          """)
  void refusesInOneLine(String script, String reason) throws Exception {
    assertThat(shell.sh(script).refusal()).contains(reason);
  }

  @Test
  void helpSaysWhereTheManualIsInstalled() throws Exception {
    Path manual = shell.root().resolve("my tools/solve/share/doc/solve/README.md").toRealPath();
    assertThat(shell.sh("solve --help").answer()).endsWith("\nThe manual: " + manual + "\n");
    // With the cache, a copy of the jar comes first on the class path.
    String script =
        """
        cp "$PACKAGE/lib/solve.jar" .
        java -cp "solve.jar:$PACKAGE/lib/solve.jar" solve.cli.Main maze -h | tail -n 1
        java -jar solve.jar help | tail -n 1
        """;
    assertThat(shell.sh(script).answer().lines())
        .containsExactly(
            "The manual: " + manual, "The manual: share/doc/solve/README.md in the package");
  }

  @Test
  void aFullDiskIsAnError() throws Exception {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    assertThat(shell.sh("solve maze testdata/examples/maze-1.txt >/dev/full").refusal())
        .contains("cannot write");
  }

  @Test
  void aClosedPipeEndsAnEndlessRunQuietly() throws Exception {
    Run run =
        shell.sh(
            "yes '[\"..\",\"RO\"]' 2>&- | { solve maze; echo $? >code; } | head -n 2; cat code");
    assertThat(run.answer()).isEqualTo("0\n0\n0\n");
  }

  @Test
  void readsNamedPipesAndAnyNameInAnyLocale() throws Exception {
    Run run =
        shell.sh(
            """
            mkfifo pipe
            echo RO >pipe &
            echo OR >迷宫.txt
            echo DD >@list
            LC_ALL=C solve maze pipe 迷宫.txt @list
            LC_ALL=xx_XX.UTF-8 SOLVE_JAVA_OPTS='-Duser.language=ar -Duser.country=EG' \\
              solve maze --json 迷宫.txt 2>&- | cut -d, -f2,3
            """);
    assertThat(run.out()).isEqualTo("0\n1\n2\n\"source\":\"迷宫.txt\",\"line\":1\n");
  }

  /** On a system whose only UTF-8 locales are these two, with a Java that prints what it gets. */
  @ParameterizedTest
  @CsvSource({
    "de_DE.UTF-8, de_DE.UTF-8",
    "xx_XX.UTF-8, en_US.UTF-8",
    "C, en_US.UTF-8",
    "zh_CN.GBK, zh_CN.GBK"
  })
  void keepsALocaleThatWorksAndElseTakesOneThatIsInstalled(String given, String used)
      throws Exception {
    String script =
        """
        mkdir bin
        echo 'echo $LC_ALL' >bin/java
        echo 'case $1$LC_ALL in -a*) echo C de_DE.UTF-8 en_US.UTF-8;; *de_DE*) echo UTF-8;; *) echo ASCII;; esac' >bin/locale
        chmod +x bin/*
        JAVA_HOME=$PWD PATH=$PWD/bin:$PATH LC_ALL=%s solve maze 迷宫.txt
        """;
    assertThat(shell.sh(script.formatted(given)).out()).isEqualTo(used + "\n");
  }

  @Test
  void aLiteralOnOneLongLineFitsASmallHeap() throws Exception {
    Run run =
        shell.sh(
            "solve generate maze --kind open --size 5000x5000 --format literal --seed 1 | SOLVE_JAVA_OPTS=-Xmx40m solve maze");
    assertThat(run.answer()).isEqualTo("0\n");
  }

  @Test
  void aPlainRunLoadsNoJsonPictureOrStressCode() throws Exception {
    shell
        .sh("SOLVE_JAVA_OPTS=-Xlog:class+load:file=loaded solve maze testdata/examples/maze-1.txt")
        .answer();
    assertThat(Files.readString(shell.work().resolve("loaded")))
        .contains("solve.maze.MazeSolver")
        .doesNotContain(
            "maze.Distances",
            "ConvertCommand",
            "UsageErrors",
            "jackson",
            "solve.output.picture",
            "solve.stress",
            "solve.generate.M",
            "solve.judge.M",
            "java.awt");
  }

  @Test
  @Tag("thorough")
  void theCacheSurvivesARaceAndAChangedJar() throws Exception {
    Run run =
        shell.sh(
            WITH_CACHE
                + """
                for run in 1 2 3 4; do maze & done
                wait; settle
                from_archive
                old=$(ls "$cache")
                touch -t 200001010000 "$PACKAGE/lib/solve.jar"
                maze
                while [ -e "$cache/$old" ]; do sleep 0.2; done
                settle
                from_archive
                ls "$cache" | wc -l | tr -d ' '
                """);
    assertThat(run.answer()).isEqualTo("10\n10\n10\n10\n1\n10\n1\n1\n");
  }

  @Test
  @Tag("thorough")
  void theCacheSurvivesAKilledMakerAndAHomeThatCannotBeWritten() throws Exception {
    Run run =
        shell.sh(
            WITH_CACHE
                + """
                (HOME=/dev/null; maze)
                (unset HOME; maze)
                maze
                until ls "$cache"/entry.*/classes >/dev/null 2>&1; do sleep 0.05; done
                maker=$(readlink "$cache/lock")
                stop -9 "$maker"
                while ! ls "$cache"/entry.*/java >/dev/null 2>&1; do maze >>answers; sleep 0.5; done
                settle
                sort -u answers
                from_archive
                """);
    assertThat(run.answer()).isEqualTo("10\n10\n10\n10\n1\n");
  }

  @Test
  @Tag("thorough")
  void theCacheFollowsAnUpgradeALostArchiveAndAShim() throws Exception {
    Run run =
        shell.sh(
            WITH_CACHE
                + """
                mkdir shims
                printf '#!/bin/sh\\nexec "%s/bin/java" "$@"\\n' "$JAVA_HOME" >shims/java
                chmod +x shims/java
                unset JAVA_HOME; PATH=$PWD/shims:$PATH
                SOLVE_MAKE_CACHE=1 from_archive

                # The shim now starts another Java, as far as the entry knows.
                old=$(ls "$cache")
                echo '16 /another/java' >"$cache/$old/made-for"
                maze
                while [ -e "$cache/$old" ]; do sleep 0.1; done
                settle

                # A new jar with the old one's time stamp.
                jar=$PACKAGE/lib/solve.jar
                touch -r "$jar" stamp
                echo 'Implementation-Version: 9.9' >manifest
                jar ufm "$jar" manifest 2>/dev/null
                touch -r stamp "$jar"
                echo another >"$PACKAGE/lib/solve.id"
                SOLVE_MAKE_CACHE=1 solve --version

                rm "$cache"/entry.*/classes.jsa
                SOLVE_MAKE_CACHE=1 from_archive
                """);
    assertThat(run.answer()).isEqualTo("1\n10\nsolve 9.9\n1\n");
  }

  @Test
  void theJarLeavesOutTheProgramsOfTheBuild() throws Exception {
    List<String> programs =
        shell
            .sh("cd \"$PROJECT/src/build/java\" && find solve -name '*.java' | sed 's/.java$//'")
            .answer()
            .lines()
            .toList();
    assertThat(programs).contains("solve/build/ShareFiles");
    assertThat(shell.sh("jar tf \"$PACKAGE/lib/solve.jar\"").answer())
        .contains("solve/cli/Main.class")
        .doesNotContain(programs);
  }

  @Test
  void thePackageCarriesItsIdAndLicences() throws Exception {
    Path solve = shell.root().resolve("my tools/solve");
    byte[] digest =
        MessageDigest.getInstance("SHA-256")
            .digest(Files.readAllBytes(solve.resolve("lib/solve.jar")));
    assertThat(solve.resolve("lib/solve.id")).hasContent(HexFormat.of().formatHex(digest, 0, 12));
    assertThat(solve.resolve("share/licenses/solve").toFile().list())
        .contains(
            "picocli-LICENSE", "picocli-NOTICE", "jackson-core-LICENSE", "jackson-core-NOTICE");
  }
}
