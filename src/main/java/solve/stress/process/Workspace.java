package solve.stress.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import solve.output.OutputFile;
import solve.support.SolveException;

/**
 * A temporary folder and the processes that are running in it. All go when it is closed, and on
 * Ctrl-C. A process's streams are files here and not pipes, so nothing that it or its children
 * read, write or leave open can block us.
 */
public final class Workspace implements AutoCloseable {
  /** Looks at a running process now and then, and tells whether to let it go on. */
  interface Watch {
    boolean allows(ProcessTree tree) throws IOException;
  }

  /** What a compiler or another tool came to. */
  public record Result(boolean succeeded, String output) {}

  static final long POLL_MILLIS = 20;

  /** Each look reads all of /proc, which would take a tenth of a core from a compiler. */
  private static final long TOOL_POLL_MILLIS = 250;

  private static final int DELETE_ATTEMPTS = 20;

  private final Thread onInterrupt = new Thread(this::stop);
  private final Set<ProcessTree> running = ConcurrentHashMap.newKeySet();
  private final AtomicInteger tools = new AtomicInteger();
  private Path folder;
  private boolean stopped;

  public Workspace() {
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  static SolveException unusable(IOException e) {
    return new SolveException("cannot use the temporary folder (see TMPDIR): " + e.getMessage());
  }

  public synchronized Path folder() {
    waitIfStopped();
    String chosen = System.getenv().getOrDefault("TMPDIR", "");
    Path root = Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen);
    try {
      // Tools name files by their real path, and on macOS the temporary folder is behind a link.
      if (folder == null) {
        folder = Files.createTempDirectory(root, "solve-stress").toRealPath();
        Files.createDirectory(folder.resolve("work"));
      }
    } catch (IOException e) {
      throw unusable(e);
    }
    return folder;
  }

  /** Where a solution runs. None of our files is in it. */
  public File solutionFolder() {
    return folder().resolve("work").toFile();
  }

  /** A new file each time: a child that outlived its run keeps only the old one. */
  public synchronized File write(String name, OutputFile.Content content) {
    Path file = folder().resolve(name);
    try {
      Files.createDirectories(file.getParent());
      Files.deleteIfExists(file);
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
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

  public ProcessBuilder command(List<String> words) {
    return Environment.isolated(words, folder());
  }

  /** Runs a tool to its end, within a time. Another thread may do so meanwhile. */
  public Result runTool(ProcessBuilder tool, Duration limit) {
    String own = "tool-" + tools.incrementAndGet();
    File log = write(own + ".log", "");
    long deadline = System.nanoTime() + limit.toNanos();
    tool.redirectInput(write(own + ".in", "")).redirectErrorStream(true);
    Watch watch = tree -> System.nanoTime() - deadline < 0 && log.length() < Transcript.MOST_BYTES;
    OptionalInt exitCode = run(tool.redirectOutput(log), "", TOOL_POLL_MILLIS, watch);
    return new Result(
        exitCode.orElse(1) == 0,
        Transcript.read(log) + (exitCode.isEmpty() ? "\nit did not finish" : ""));
  }

  /**
   * Gives the exit code, or nothing if the watch ended it. All that it started is ended too.
   *
   * @param typed a few short lines for a standard input that is not redirected, which stays open
   */
  OptionalInt run(ProcessBuilder builder, String typed, long pollMillis, Watch watch) {
    ProcessTree tree = start(builder);
    try {
      // A PrintStream does not mind if the process has ended already.
      new PrintStream(tree.head().getOutputStream(), true, ISO_8859_1).print(typed);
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
      ProcessTree tree = new ProcessTree(builder);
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

  /** After Ctrl-C the JVM is on its way out, and the killed run must not be reported. */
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
        folder != null && !delete(folder.toFile()) && attempt < DELETE_ATTEMPTS;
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
