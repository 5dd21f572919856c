package solve.practice.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * A process and all that it starts, to be ended together. The JDK finds descendants only while
 * their parents live, so each also inherits a tag in its environment, by which orphans are found
 * where there is a /proc.
 */
final class ProcessTree {
  private static final String TAG = "SOLVE_STRESS_RUN";
  private static final int MOST_SWEEPS = 20;

  private final String tag = ProcessHandle.current().pid() + "-" + System.nanoTime();
  private final Set<ProcessHandle> seen = new HashSet<>();
  private final Process head;

  ProcessTree(ProcessBuilder builder) throws IOException {
    builder.environment().put(TAG, tag);
    head = builder.start();
  }

  Process head() {
    return head;
  }

  /** Remembers the present descendants, in case they drop the tag and are then orphaned. */
  synchronized void survey() {
    head.descendants().forEach(seen::add);
  }

  synchronized void kill() {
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
    // On Windows its files cannot be replaced until it has gone.
    head.onExit().completeOnTimeout(head, 2, TimeUnit.SECONDS).join();
  }

  private boolean isTagged(ProcessHandle process) {
    try {
      Path environment = Path.of("/proc", Long.toString(process.pid()), "environ");
      return Files.readString(environment, ISO_8859_1).contains(TAG + "=" + tag + "\0");
    } catch (IOException e) {
      return false; // It has gone, or is another user's.
    }
  }
}
