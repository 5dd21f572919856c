package solve.stress.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import solve.output.OutputFile;
import solve.support.SolveException;

/**
 * A temporary folder and the processes that run in it. Closing the workspace, or Ctrl-C, ends the
 * processes and deletes the folder. Their streams are files and not pipes, so nothing that a
 * process leaves open can block us.
 *
 * <pre>
 * solve.out, solve.err    captured output, which the sandbox does not show
 * build/                  the source, its driver and the program; only a compiler may write here
 * build/work/             the solution's current folder
 * </pre>
 */
public final class Workspace implements AutoCloseable {
  /** Polls a running process, and tells whether to let it go on. */
  interface Watch {
    boolean allows(ProcessTree tree) throws IOException;
  }

  /** How a compiler or another tool ended, and what it printed. */
  public record Result(boolean succeeded, String output) {}

  static final long POLL_MILLIS = 20;

  /** Each poll reads all of /proc, which would take a tenth of a core from a compiler. */
  private static final long TOOL_POLL_MILLIS = 250;

  private static final int DELETE_ATTEMPTS = 20;
  private static final String ANSWERS = "solve.answers";

  private final Thread onInterrupt = new Thread(this::stop);
  private final Set<ProcessTree> running = ConcurrentHashMap.newKeySet();
  private final AtomicInteger tools = new AtomicInteger();
  private final Set<Path> readable = ConcurrentHashMap.newKeySet();
  private final Set<Path> compilerCaches = ConcurrentHashMap.newKeySet();
  private final Optional<Sandbox> sandbox;
  private Path root;
  private boolean stopped;

  /** Without a sandbox, its processes have the user's rights. */
  public Workspace(Optional<Sandbox> sandbox) {
    this.sandbox = sandbox;
    try {
      Runtime.getRuntime().addShutdownHook(onInterrupt);
    } catch (IllegalStateException e) {
      stopped = true; // Ctrl-C has come already.
    }
  }

  static SolveException unusable(IOException e) {
    return new SolveException("cannot use the temporary folder (see TMPDIR): " + e.getMessage());
  }

  static Path temporaryRoot() {
    String chosen = System.getenv().getOrDefault("TMPDIR", "");
    return Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen);
  }

  public Optional<Sandbox> sandbox() {
    return sandbox;
  }

  /** Lets the compiler and the solution read these paths of their toolchain. */
  public void allowReading(Collection<Path> paths) {
    readable.addAll(paths);
  }

  /** Lets the compiler, but not the solution, write to a folder outside the workspace. */
  public void allowCompilerCache(Path cache) {
    compilerCaches.add(cache);
  }

  /** The folder in which the solution is built. */
  public synchronized Path folder() {
    waitIfStopped();
    try {
      // Tools name files by their real path, and on macOS the temporary folder is behind a link.
      if (root == null) {
        root = Files.createTempDirectory(temporaryRoot(), "solve-stress").toRealPath();
        Files.createDirectories(root.resolve("build").resolve("work"));
      }
    } catch (IOException e) {
      throw unusable(e);
    }
    return root.resolve("build");
  }

  /** Where a solution runs. None of our files is in it. */
  public File solutionFolder() {
    return folder().resolve("work").toFile();
  }

  public File write(String name, OutputFile.Content content) {
    try {
      return replace(folder().resolve(name), content);
    } catch (InvalidPathException e) {
      throw new SolveException(
          "cannot make a file named " + name + " in this locale; use a UTF-8 locale");
    }
  }

  /** Makes a new file each time, so that no link is followed and no old process can write to it. */
  private synchronized File replace(Path file, OutputFile.Content content) {
    waitIfStopped();
    try {
      Files.createDirectories(file.getParent());
      Files.deleteIfExists(file);
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW))) {
        content.writeTo(out);
      }
    } catch (IOException e) {
      throw unusable(e);
    } catch (UncheckedIOException e) {
      throw unusable(e.getCause());
    }
    return file.toFile();
  }

  /** Each character is written as one byte, so that a source file's bytes come out as they were. */
  public File write(String name, String bytes) {
    return write(name, out -> out.write(bytes.getBytes(ISO_8859_1)));
  }

  /** An empty file for a process's standard output or error. */
  Capture captureOutput(String name) {
    return capture(folder().resolveSibling(name));
  }

  /** The empty file to which a driver writes its answers. */
  Capture captureAnswers() {
    return capture(folder().resolve(ANSWERS));
  }

  private Capture capture(Path file) {
    try {
      return new Capture(replace(file, out -> {}));
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  public ProcessBuilder command(List<String> words) {
    return Environment.isolated(words, folder());
  }

  /** Runs a compiler or another tool to its end. Several threads may do so at once. */
  public Result runTool(ProcessBuilder tool, Limits limits) {
    List<Path> writable = new ArrayList<>(compilerCaches);
    writable.add(folder());
    sandbox.ifPresent(box -> box.confineTool(tool, readable, writable));
    String name = "tool-" + tools.incrementAndGet();
    long deadline = System.nanoTime() + limits.time().toNanos();
    try (Capture log = captureOutput(name + ".log")) {
      tool.redirectInput(write(name + ".in", ""))
          .redirectErrorStream(true)
          .redirectOutput(log.redirect());
      Watch watch =
          tree ->
              System.nanoTime() - deadline < 0
                  && log.length() < Capture.MOST_BYTES
                  && tree.residentMegabytes() <= limits.megabytes();
      OptionalInt exitCode = run(tool, TOOL_POLL_MILLIS, watch);
      String ending =
          exitCode.isEmpty() ? "\nit was stopped, as it took too much time, memory or output" : "";
      return new Result(exitCode.orElse(1) == 0, log.text() + ending);
    }
  }

  /**
   * Runs a solution, and returns its exit code, or nothing if the watch ended it. Every process
   * that it started is ended too. A standard input that is not redirected stays open and empty.
   */
  OptionalInt runSolution(ProcessBuilder solution, Watch watch) {
    List<Path> paths = new ArrayList<>(readable);
    paths.add(folder());
    sandbox.ifPresent(box -> box.confineSolution(solution, paths, folder().resolve(ANSWERS)));
    return run(solution, POLL_MILLIS, watch);
  }

  private OptionalInt run(ProcessBuilder builder, long pollMillis, Watch watch) {
    ProcessTree tree = start(builder);
    try {

      while (!tree.head().waitFor(pollMillis, TimeUnit.MILLISECONDS)) {
        tree.survey();
        if (!watch.allows(tree)) {
          return OptionalInt.empty();
        }
      }
      return OptionalInt.of(tree.head().exitValue());
    } catch (IOException e) {
      throw unusable(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SolveException("interrupted");
    } finally {
      tree.kill();
      running.remove(tree);
      waitIfStopped();
    }
  }

  private synchronized ProcessTree start(ProcessBuilder builder) {
    waitIfStopped();
    try {
      ProcessTree tree = new ProcessTree(builder, sandbox.isPresent());
      running.add(tree);
      return tree;
    } catch (IOException e) {
      String program = builder.command().get(0);
      String reason = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
      String advice =
          new File(program).isFile()
              ? "write its path, as in ./"
                  + new File(program).getName()
                  + ", or its interpreter before it; for a source file, leave out the --"
              : "give the program and its arguments as separate words after --";
      throw new SolveException("cannot start " + program + " (" + reason.strip() + "); " + advice);
    }
  }

  /** Blocks for ever after Ctrl-C: the JVM is exiting, and the killed run must not be reported. */
  private synchronized void waitIfStopped() {
    try {
      while (stopped) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void stop() {
    stopped = true;
    running.forEach(ProcessTree::kill);
    // A killed process may hold a file, or make one, for a moment longer.
    for (int attempt = 0;
        root != null && !delete(root.toFile()) && attempt < DELETE_ATTEMPTS;
        attempt++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
    }
  }

  private static boolean delete(File file) {
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    for (int i = 0; children != null && i < children.length; i++) {
      delete(children[i]);
    }
    return file.delete();
  }

  @Override
  public void close() {
    stop();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException e) {
      return; // Ctrl-C has come meanwhile.
    }
  }
}
