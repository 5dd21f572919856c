package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** The tarball unpacked under a path with spaces, and a shell that finds it through two links. */
record Shell(Path root) {
  static final String VERSION = System.getProperty("solve.version");

  /** Bounds the size of files, and defines a kill that reaches only this shell's processes. */
  private static final String PRELUDE =
      """
      ulimit -f 1000000
      stop() { grep -qsF "HOME=$HOME" "/proc/$2/environ" && kill "$1" "$2"; }
      """;

  static Shell unpack(Path root) throws IOException, InterruptedException {
    Shell shell = new Shell(root);
    Files.createDirectories(shell.work());
    shell
        .sh(
            """
            set -e
            cp -R "$PROJECT/testdata" .
            cd ..
            mkdir 'my tools' links bin home
            tar -xzf "$PROJECT/target/solve-%s.tar.gz" -C 'my tools'
            ln -s '../my tools/solve/bin/solve' links/solve
            ln -s "$PWD/links/solve" bin/solve
            """
                .formatted(VERSION))
        .answer();
    return shell;
  }

  Path work() {
    return root.resolve("work");
  }

  /** Runs a script, with no cache unless the script asks for one. */
  Run sh(String script) throws IOException, InterruptedException {
    // In a file, the script's text does not depend on this JVM's locale.
    Path file = Files.writeString(root.resolve("script"), PRELUDE + script);
    File out = root.resolve("out").toFile();
    File err = root.resolve("err").toFile();
    ProcessBuilder builder =
        new ProcessBuilder("sh", file.toString())
            .directory(work().toFile())
            .redirectOutput(out)
            .redirectError(err);
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("XDG_CACHE_HOME|.*JAVA.*_OPT.*|NO_COLOR"));
    String javaHome = System.getProperty("java.home");
    builder.environment().put("JAVA_HOME", javaHome);
    builder.environment().put("HOME", root.resolve("home").toString());
    builder.environment().put("WINEPREFIX", root.resolve("wine").toString());
    builder.environment().put("PROJECT", Path.of("").toAbsolutePath().toString());
    builder.environment().put("PACKAGE", root.resolve("my tools/solve").toString());
    builder.environment().put("SOLVE_NO_CACHE", "1");
    builder
        .environment()
        .put("PATH", root.resolve("bin") + ":" + javaHome + "/bin:" + System.getenv("PATH"));
    Process process = builder.start();
    process.getOutputStream().close();
    boolean finished = process.waitFor(5, TimeUnit.MINUTES);
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
    assertThat(finished).as("the script ended").isTrue();
    return new Run(
        process.exitValue(), Files.readString(out.toPath()), Files.readString(err.toPath()));
  }
}
