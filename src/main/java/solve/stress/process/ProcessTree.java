package solve.stress.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.support.Host;

/**
 * A process and all that it starts, to be ended together. The JDK finds descendants only while
 * their parents live, so each also inherits a tag in its environment, by which orphans are found
 * where there is a /proc.
 */
final class ProcessTree {
  private static final String TAG = "SOLVE_STRESS_RUN";
  private static final int MOST_SWEEPS = 20;
  private static final boolean HAS_PROC = Files.exists(Path.of("/proc/self/statm"));
  private static final Pattern RESIDENT =
      Pattern.compile("VmHWM:\\s*(\\d+)\\s*kB\\s*VmRSS:\\s*(\\d+)");

  private final String tag = ProcessHandle.current().pid() + "-" + System.nanoTime();
  private final Set<ProcessHandle> seen = new HashSet<>();
  private final Process head;
  private final boolean sandboxed;

  ProcessTree(ProcessBuilder builder, boolean sandboxed) throws IOException {
    this.sandboxed = sandboxed;
    builder.environment().put(TAG, tag);
    head = builder.start();
  }

  Process head() {
    return head;
  }

  /** Remembers the present descendants, in case they drop the tag and are then orphaned. */
  synchronized void survey() {
    seen.removeIf(process -> !process.isAlive());
    head.descendants().forEach(seen::add);
  }

  /**
   * The resident memory of all the processes, or 0 on Windows. On Linux the result is at least the
   * peak of the largest process, so that a peak between two polls counts.
   */
  synchronized long residentMegabytes() throws IOException {
    List<String> ids =
        Stream.concat(Stream.of(head.toHandle()), seen.stream())
            .map(each -> "" + each.pid())
            .toList();
    if (Host.THIS == Host.WINDOWS) {
      return 0;
    }
    if (!HAS_PROC) {
      return kilobytesByPs(ids) >> 10;
    }
    long peak = 0;
    long total = 0;
    for (String id : ids) {
      Matcher kilobytes = RESIDENT.matcher(inProc(id, "status"));
      if (kilobytes.find()) {
        peak = Math.max(peak, Long.parseLong(kilobytes.group(1)));
        total += Long.parseLong(kilobytes.group(2));
      }
    }
    return Math.max(peak, total) >> 10;
  }

  /** A file of a process in /proc, or an empty text. */
  static String inProc(String id, String file) {
    try {
      return Files.readString(Path.of("/proc", id, file), ISO_8859_1);
    } catch (IOException e) {
      return ""; // The process has gone, or is another user's.
    }
  }

  /** Resident memory as ps reports it, for systems without /proc. */
  static long kilobytesByPs(List<String> ids) throws IOException {
    Process ps = new ProcessBuilder("/bin/ps", "-o", "rss=", "-p", String.join(",", ids)).start();
    try (BufferedReader lines = ps.inputReader(ISO_8859_1)) {
      return lines.lines().map(String::strip).mapToLong(Long::parseLong).sum();
    }
  }

  /** How many descendants the last survey found. */
  synchronized int size() {
    return seen.size();
  }

  /**
   * Sends SIGQUIT to the solution, and tells whether it could. Java has no method for that signal.
   */
  synchronized boolean askForStackDump() throws IOException {
    Optional<ProcessHandle> solution =
        sandboxed
            ? seen.stream().filter(ProcessTree::isFirstInSandbox).findAny()
            : Optional.of(head.toHandle());
    if (Host.THIS == Host.WINDOWS || solution.isEmpty()) {
      return false;
    }
    new ProcessBuilder("/bin/sh", "-c", "kill -QUIT " + solution.get().pid()).start();
    return true;
  }

  /** Within the sandbox, process 1 is a shell of ours and process 2 is the solution. */
  private static boolean isFirstInSandbox(ProcessHandle process) {
    return inProc("" + process.pid(), "status")
        .lines()
        .anyMatch(line -> line.matches("NSpid:.*\\d\\s+2"));
  }

  synchronized void kill() {
    if (sandboxed && endSandbox()) {
      return;
    }
    survey();
    head.destroyForcibly();
    // A member may start another between being found and being killed.
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      ProcessHandle.allProcesses().filter(this::isTagged).forEach(seen::add);
      if (seen.isEmpty()) {
        break;
      }
      seen.forEach(ProcessHandle::destroyForcibly);
      seen.clear();
    }
    // On Windows, a process's files cannot be replaced until it has exited.
    awaitHead();
  }

  /**
   * Kills the sandbox's process 1, and with it all the others. Tells whether bwrap has then exited.
   */
  private boolean endSandbox() {
    if (head.isAlive()) {
      List<ProcessHandle> init = head.children().toList();
      init.forEach(ProcessHandle::destroyForcibly);
      return !init.isEmpty() && awaitHead();
    }
    return true;
  }

  private boolean awaitHead() {
    return !head.onExit().completeOnTimeout(head, 2, TimeUnit.SECONDS).join().isAlive();
  }

  private boolean isTagged(ProcessHandle process) {
    return inProc("" + process.pid(), "environ").contains(TAG + "=" + tag + "\0");
  }
}
