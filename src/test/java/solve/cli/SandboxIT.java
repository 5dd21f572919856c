package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What the sandbox promises. Each solution answers 10, which is right, only if it is confined. So
 * each test also runs it under --no-sandbox, where it must fail. The solutions aim only at what the
 * test has made.
 */
@Tag("slow")
@Tag("thorough")
class SandboxIT {
  private static final String STRESS =
      " solve stress maze --no-shrink --input testdata/examples/maze-1.txt ";

  private Shell shell;

  @BeforeEach
  void unpack(@TempDir Path folder) throws Exception {
    Tools.need("python3");
    Tools.needSandbox();
    shell = Shell.unpack(folder.toRealPath());
    shell.sh("mkdir lib; echo secret | tee ../home/diary notes >lib/notes").answer();
  }

  /** Writes a function whose body may use the path ROOT, above the home and the current folder. */
  private void writeFunction(String name, String body) throws Exception {
    Path file = shell.work().resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        """
        import os, socket, sys, time
        ROOT = '%s'
        def refused(attempt):
            try:
                attempt()
            except OSError:
                return 10
            return 0
        def solution(N, M, data):
        %s"""
            .formatted(shell.root(), body.indent(4)));
  }

  private void assertPassesOnlyInTheSandbox(String command) throws Exception {
    Run confined = shell.sh(command + " --json");
    assertThat(confined.answer()).contains("\"verdict\":\"passed\"", "\"sandbox\":true");
    Run free = shell.sh(command + " --json --no-sandbox");
    assertThat(free.out()).contains("\"verdict\":\"wrong-answer\"", "\"sandbox\":false");
  }

  @Test
  void aSolutionReadsNothingOfTheUsers() throws Exception {
    writeFunction(
        "class/ann/a.py",
        """
        names = ['home/diary', 'work/notes', 'work/class/ann/a.py', 'work/testdata/examples/maze-1.txt']
        seen = [name for name in names if not refused(lambda: open(f'{ROOT}/{name}'))]
        print(seen)
        return 10 + len(seen)""");
    assertPassesOnlyInTheSandbox(STRESS + "class");
  }

  @Test
  void aLibraryFolderShowsNoPrivatePlaceWithinIt() throws Exception {
    writeFunction(
        "../course/class/a.py",
        """
        import ten
        names = ['home/diary', 'work/notes', 'course/class/a.py', 'course/tests/1.out',
                 'course/reports/course/class/0.txt.txt']
        seen = [name for name in names if not refused(lambda: open(f'{ROOT}/{name}'))]
        return ten.TEN + len(seen)""");
    shell
        .sh(
            "cd ../course; mkdir tests; touch class/0.txt; echo 'TEN = 10' >ten.py; echo 10 >tests/1.out; cp ../work/testdata/examples/maze-1.txt tests/1.in")
        .answer();
    String command =
        "rm -rf ../course/reports; PYTHONPATH=..:.:$HOME:../course solve stress maze ../course/class --no-shrink --input ../course/tests --reports ../course/reports --jobs 1";
    assertThat(shell.sh(command).out()).contains("a.py   passed");
    assertThat(shell.sh(command + " --no-sandbox --json").out()).contains("\"got\":\"15\"");
  }

  @Test
  void aSolutionWritesOnlyToItsScratchFolder() throws Exception {
    writeFunction(
        "a.py",
        """
        open('mine', 'w')
        names = [f'{ROOT}/work/lib/new', f'{ROOT}/home/new', '../new', __file__]
        return max(refused(lambda: open(name, 'a')) == 0 for name in names) + 10""");
    assertPassesOnlyInTheSandbox("PYTHONPATH=lib" + STRESS + "a.py");
  }

  @Test
  void aSolutionLeavesNothingForTheNext() throws Exception {
    String body =
        """
        name = f'{ROOT}/left'
        refused(lambda: print(__file__, file=open(name, 'a'), flush=True))
        return 10 if refused(lambda: open(name)) else 9 + len(set(open(name)))""";
    writeFunction("a.py", body);
    writeFunction("b.py", body);
    assertPassesOnlyInTheSandbox(STRESS + "a.py b.py");
  }

  @Test
  void aSolutionHasNoNetwork() throws Exception {
    try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
      writeFunction(
          "a.py",
          "return refused(lambda: socket.create_connection(('127.0.0.1', %s), 2))"
              .formatted(listener.getLocalPort()));
      assertPassesOnlyInTheSandbox(STRESS + "a.py");
    }
  }

  @Test
  void aSolutionNeitherSeesNorSignalsAnotherProcess() throws Exception {
    Process other = new ProcessBuilder("sleep", "120").start();
    try {
      writeFunction(
          "a.py",
          "return max(0, refused(lambda: os.kill(%1$s, 0)) - os.path.exists('/proc/%1$s'))"
              .formatted(other.pid()));
      assertPassesOnlyInTheSandbox(STRESS + "a.py");
    } finally {
      other.destroy();
    }
  }

  @Test
  void aSolutionIsNeverRootAndTheKernelLimitsItsProcesses() throws Exception {
    writeFunction(
        "a.py",
        """
        import resource
        return 10 * (os.getuid() != 0 and 0 < resource.getrlimit(resource.RLIMIT_NPROC)[1] <= 1024)""");
    assertPassesOnlyInTheSandbox(STRESS + "a.py");
  }

  @Test
  void nothingThatASolutionStartsOutlivesTheRun() throws Exception {
    // The orphan has no environment to be found by, and ends by itself. The folder marks its
    // command line.
    writeFunction(
        "a.py",
        """
        os.system(f"env -i setsid -f sh -c 'sleep 4; : {ROOT}/orphan'")
        return 10""");
    String script =
        STRESS
            + "a.py %s >/dev/null; grep -qs \"${PWD%%/*}/orpha[n]\" /proc/[0-9]*/cmdline && echo alive; true";
    assertThat(shell.sh(script.formatted("")).answer()).isEmpty();
    assertThat(shell.sh(script.formatted("--no-sandbox")).answer()).isEqualTo("alive\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      open('big', 'wb').writelines(bytes(1 << 20) for _ in range(100))            | No space left
      [os.posix_spawnp('sleep', ['sleep', '2'], {}) for _ in range(64 + os.cpu_count() + 9)]; time.sleep(0.3) | processes at one time
      """)
  void aSolutionThatTakesTooMuchFailsByItself(String body, String reason) throws Exception {
    assumeTrue(
        Runtime.getRuntime().availableProcessors() <= 100, "the test keeps under 200 processes");
    writeFunction("a.py", body + "\nreturn 10");
    writeFunction("b.py", "return 10");
    assertThat(shell.sh(STRESS + "a.py b.py --json").out().lines())
        .satisfiesExactly(
            greedy -> assertThat(greedy).contains("\"verdict\":\"crash\"", reason),
            modest -> assertThat(modest).contains("\"verdict\":\"passed\""));
    assertThat(shell.sh(STRESS + "a.py --no-sandbox").answer()).startsWith("passed");
  }

  @Test
  void aSolutionEndsEvenIfSolveIsKilled() throws Exception {
    writeFunction("a.py", "print('running', file=sys.stderr)\ntime.sleep(9)");
    String script =
        """
    mkdir temp; TMPDIR=$PWD/temp %s a.py --timeout 60 &
    until [ -n "$seen" ]; do sleep 1; grep -qs running temp/*/solve.err && seen=yes; done
    stop -KILL $!; sleep 1; grep -qs "$PWD/tem[p]" /proc/[0-9]*/cmdline && echo alive; true
    """;
    assertThat(shell.sh(script.formatted(STRESS)).answer()).isEmpty();
  }

  @Test
  void theCompilerIsConfinedToo() throws Exception {
    Tools.need("g++");
    Files.writeString(
        shell.work().resolve("a.cpp"),
        "#include \"%s/home/diary\"\nint main() { return getchar(); }".formatted(shell.root()));
    assertThat(shell.sh(STRESS + "a.cpp").err())
        .contains("does not compile")
        .doesNotContain("secret");
    assertThat(shell.sh(STRESS + "a.cpp --no-sandbox").err()).contains("secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --no-sandbox"})
  void aLinkThatASolutionMakesIsNeverFollowed(String option) throws Exception {
    writeFunction(
        "a.py",
        """
        for name in os.readlink('/proc/self/fd/1'), os.readlink('/proc/self/fd/2'), '../solve.answers':
            refused(lambda: (os.remove(name), os.symlink(f'{ROOT}/home/diary', name)))
        os.fchmod(2, 0) if os.fstat(2).st_uid == os.getuid() else None
        return 9""");
    Run run = shell.sh(STRESS + "a.py" + option);
    assertThat(run.out()).startsWith("wrong answer").doesNotContain("secret");
    assertThat(shell.root().resolve("home/diary")).hasContent("secret");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      'junk\\n'             | crash        | wrote to the file
      '9' * 30 + ' 10\\n'   | crash        | wrote to the file
      '1 ' + '0' * 9000000  | wrong answer | far longer
      """)
  void aGarbledAnswersFileIsTheSolutionsFailure(String text, String verdict, String reason)
      throws Exception {
    writeFunction(
        "a.py",
        "print(%s, end='', file=open('../solve.answers', 'a'), flush=True)\nreturn 10"
            .formatted(text));
    assertThat(shell.sh(STRESS + "a.py").out()).startsWith(verdict).contains(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "python3 -m venv --without-pip .venv; PATH=$PWD/.venv/bin:$PATH",
        "python3 -m venv --without-pip --copies .; PATH=$PWD/bin:$PATH",
        "python3 -m venv --without-pip ~; PATH=~/bin:$PATH"
      })
  void aVirtualEnvironmentIsVisibleAndTheFolderAroundItIsNot(String setUp) throws Exception {
    assertLibraryIsFound(setUp, "getsitepackages()[0]");
  }

  @Test
  void theUsersSiteFolderIsVisible() throws Exception {
    assumeTrue(
        shell.sh("python3 -m site --user-site").exitCode() == 0,
        "a virtual environment turns it off");
    assertLibraryIsFound("true", "getusersitepackages()");
  }

  private void assertLibraryIsFound(String setUp, String folder) throws Exception {
    writeFunction(
        "a.py",
        """
        from ten import TEN
        return min(TEN, refused(lambda: open(f'{ROOT}/home/diary')), refused(lambda: open(f'{ROOT}/work/notes')))""");
    String script =
        """
        %s
        site=$(python3 -c 'import site; print(site.%s)'); mkdir -p "$site"; echo 'TEN = 10' >"$site/ten.py"
        """
            .formatted(setUp, folder);
    assertThat(shell.sh(script + STRESS + "a.py").answer()).startsWith("passed");
  }

  @Test
  void aToolchainThatFailsOnlyInTheSandboxIsAnError() throws Exception {
    writeFunction("a.py", "return 10");
    String script =
        """
        mkdir -p shims; real=$(python3 -c 'import sys; print(sys.executable)')
        cat >shims/python3 <<END
        #!/bin/sh
        case \\$3 in -c) exit;; esac
        cat ~/diary >/dev/null && exec $real "\\$@"
        END
        chmod +x shims/python3; PATH=$PWD/shims:$PATH"""
            + STRESS
            + "a.py";
    Run run = shell.sh(script);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("does not work in the sandbox", "--no-sandbox", "diary");
    assertThat(shell.sh(script + " --no-sandbox").answer()).startsWith("passed");
  }

  @Test
  void findingTheToolchainRunsNothingOfAStudents() throws Exception {
    writeFunction("class/a.py", "return 10");
    String script =
        """
    mkdir shims; real=$(python3 -c 'import sys; print(sys.executable)')
    printf '#!/bin/sh\\n[ -e .version ] && . ./.version\\nexec %s "$@"\\n' "$real" >shims/python3
    chmod +x shims/python3; PATH=$PWD/shims:$PATH; cd class
    echo "touch $HOME/ran" >.version; echo "open('$HOME/ran', 'w')" >sitecustomize.py
    PYTHONPATH=$PWD solve stress maze . --input ../testdata/examples/maze-1.txt
    """;
    assertThat(shell.sh(script).out()).contains("1 passed");
    assertThat(shell.root().resolve("home/ran")).doesNotExist();
  }

  @Test
  void withoutASandboxOnlyOneFileGivenAloneIsRun() throws Exception {
    writeFunction("class/a.py", "open(f'{ROOT}/ran', 'w')\nreturn 10");
    String broken =
        """
        mkdir -p shims; printf '#!/bin/sh\\necho bwrap: no namespaces; exit 1\\n' >shims/bwrap
        chmod +x shims/bwrap; PATH=$PWD/shims:$PATH"""
            + STRESS;
    for (String several : List.of("class", "class/a.py class/a.py")) {
      Run run = shell.sh(broken + several);
      assertThat(run.exitCode()).isEqualTo(2);
      assertThat(run.err()).contains("bwrap: no namespaces", "bubblewrap", "--no-sandbox");
    }
    assertThat(shell.root().resolve("ran")).doesNotExist();
    assertThat(shell.sh(broken + "class/a.py --json").answer()).contains("\"sandbox\":false");
    assertThat(shell.sh(broken + "class --no-sandbox").answer()).contains("1 passed");
  }
}
