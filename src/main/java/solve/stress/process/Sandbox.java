package solve.stress.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Confines a stranger's code, and the compiler that reads it, with bubblewrap. The process sees
 * {@link #SYSTEM} and the paths that it is granted. It has no network, and sees no other process.
 */
public final class Sandbox {
  /** The system's programs and libraries, and the files that are needed to load them. */
  private static final List<String> SYSTEM =
      List.of(
          "/usr",
          "/bin",
          "/sbin",
          "/lib",
          "/lib32",
          "/lib64",
          "/etc/alternatives",
          "/etc/ld.so.cache",
          "/nix/store",
          "/home/linuxbrew/.linuxbrew");

  /** A solution that has more processes than this at one time is stopped. */
  static final int MOST_PROCESSES = 64 + Runtime.getRuntime().availableProcessors();

  /** Root's processes may write to /proc/sys without any capability, so /proc is read-only. */
  private static final String ISOLATION =
      "bwrap --unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try"
          + " --as-pid-1 --die-with-parent --new-session --cap-drop ALL --proc /proc --remount-ro /proc --dev /dev";

  /**
   * Process 1 of the sandbox. When it exits, the kernel ends all the others. bwrap does not wait
   * for its own process 1, which would leave a zombie. The shell's "Segmentation fault" goes to
   * /dev/null.
   */
  private static final List<String> INIT =
      List.of("/bin/sh", "-c", "exec 3>&2 2>/dev/null; (exec \"$@\" 2>&3 3>&-); exit $?", "sh");

  /** In a user namespace of its own making, a solution could mount a folder of any size. */
  private static final String AS_USER = "--unshare-user --disable-userns";

  /**
   * Linux does not limit root's processes, and root owns the files in /dev. So a solution that root
   * starts runs under an unused user id. It keeps one capability, which lets it open the visible
   * files that only root may read.
   */
  private static final String LEAVE_ROOT =
      "setpriv --reuid %1$s --regid %1$s --clear-groups --securebits +no_setuid_fixup"
          + " --inh-caps -all,+dac_override --ambient-caps -all,+dac_override";

  private static final String RIGHTS_TO_LEAVE_ROOT =
      "--cap-add CAP_SETUID --cap-add CAP_SETGID --cap-add CAP_SETPCAP --cap-add CAP_DAC_OVERRIDE";

  /**
   * The kernel's limit on processes, which holds between two polls of the watchdog. Threads count
   * too.
   */
  private static final int MOST_THREADS = 1024;

  private static final int LARGEST_FILE = 512 << 20;

  /** A range of user ids that neither systemd nor the distributions give out. */
  private static final int FIRST_UNUSED_ID = 60706;

  private static final int UNUSED_IDS = 400;
  private static final int SOLUTION_SCRATCH_MEGABYTES = 64;
  private static final int TOOL_SCRATCH_MEGABYTES = 1024;

  private final List<Path> privatePaths = new ArrayList<>();
  private final boolean root = isRoot();
  private final String limits =
      "prlimit --nproc=%s --fsize=%s --core=0 --"
          .formatted(limit("processes", MOST_THREADS), limit("file size", LARGEST_FILE));

  /** Counts the solutions started, so that two which run at once do not share a limit. */
  private final AtomicInteger started =
      new AtomicInteger(ThreadLocalRandom.current().nextInt(UNUSED_IDS));

  /**
   * The private paths stay hidden, even within a visible folder. The home, current and temporary
   * folders always are private.
   */
  public Sandbox(List<Path> privatePaths) {
    Stream.concat(
            privatePaths.stream(),
            Stream.of(
                Path.of(""),
                Path.of(System.getenv().getOrDefault("HOME", "")),
                Workspace.temporaryRoot()))
        .map(path -> futureRealPath(path.toAbsolutePath()))
        .forEach(this.privatePaths::add);
  }

  /** Makes a command run as a compiler, which may write to the given folders. */
  void confineTool(ProcessBuilder command, Collection<Path> readable, Collection<Path> writable) {
    confine(command, mounts(readable, writable, List.of(), TOOL_SCRATCH_MEGABYTES), List.of());
  }

  /** Makes a command run as a solution. It starts in an empty folder, and may write to one file. */
  void confineSolution(ProcessBuilder command, Collection<Path> readable, Path answers) {
    List<Path> scratch = List.of(command.directory().toPath());
    List<String> options = mounts(readable, List.of(answers), scratch, SOLUTION_SCRATCH_MEGABYTES);
    List<String> wrapper = List.of();
    if (root) {
      options.addAll(words(RIGHTS_TO_LEAVE_ROOT));
      wrapper =
          words(LEAVE_ROOT.formatted(FIRST_UNUSED_ID + started.incrementAndGet() % UNUSED_IDS));
    }
    confine(command, options, wrapper);
  }

  private void confine(ProcessBuilder command, List<String> options, List<String> wrapper) {
    List<String> prefix = new ArrayList<>(words(ISOLATION));
    if (!root) {
      prefix.addAll(words(AS_USER));
    }
    prefix.addAll(List.of("--chdir", command.directory().toString()));
    prefix.addAll(options);
    prefix.addAll(INIT);
    prefix.addAll(wrapper);
    prefix.addAll(words(limits));
    command.command().addAll(0, prefix);
    Environment.setTemporaryFolder(command, "/tmp");
  }

  private List<String> mounts(
      Collection<Path> readable, Collection<Path> writable, List<Path> scratch, int megabytes) {
    List<String> options = new ArrayList<>();
    String tmpfs = "--perms 1777 --size " + ((long) megabytes << 20) + " --tmpfs";
    add(options, tmpfs, Path.of("/tmp"));
    add(options, tmpfs, Path.of("/dev/shm"));
    List<Path> readOnly = new ArrayList<>(List.of(Path.of("/dev"), Path.of("/")));
    NavigableMap<Path, Boolean> visibility = visibility(readable);
    for (Path path : visibility.keySet()) {
      boolean visible = visibility.get(path);
      if (visible == isInVisibleFolder(path, visibility)) {
        continue;
      }
      if (visible) {
        add(options, "--ro-bind", path, path);
      } else if (Files.isDirectory(path)) {
        add(options, "--tmpfs", path);
        readOnly.add(path);
      } else if (Files.exists(path)) {
        add(options, "--ro-bind", Path.of("/dev/null"), path);
      }
    }
    writable.forEach(path -> add(options, "--bind-try", path, path));
    scratch.forEach(path -> add(options, tmpfs, path));
    readOnly.forEach(path -> add(options, "--remount-ro", path));
    return options;
  }

  /** Whether each path is shown or hidden. A folder sorts before the paths in it. */
  private NavigableMap<Path, Boolean> visibility(Collection<Path> readable) {
    NavigableMap<Path, Boolean> visibility = new TreeMap<>();
    for (Path named : Stream.concat(SYSTEM.stream().map(Path::of), readable.stream()).toList()) {
      Path real = realPath(named).orElse(null);
      if (real == null || real.getParent() == null || privatePaths.contains(real)) {
        continue;
      }
      // A path through a link is visible under both of its names.
      for (Path shown : List.of(named.toAbsolutePath().normalize(), real)) {
        visibility.put(shown, true);
        privatePaths.stream()
            .filter(hidden -> hidden.startsWith(real))
            .forEach(hidden -> visibility.put(shown.resolve(real.relativize(hidden)), false));
      }
    }
    return visibility;
  }

  private static boolean isInVisibleFolder(Path path, Map<Path, Boolean> visibility) {
    for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
      if (visibility.containsKey(folder)) {
        return visibility.get(folder);
      }
    }
    return false;
  }

  private static boolean isRoot() {
    return ProcessTree.inProc("self", "status").contains("\nUid:\t0\t");
  }

  /** A process cannot be given a higher limit than we have ourselves. */
  private static long limit(String name, long wanted) {
    Matcher own =
        Pattern.compile("Max " + name + " +(\\d{1,18}) ")
            .matcher(ProcessTree.inProc("self", "limits"));
    return own.find() ? Math.min(wanted, Long.parseLong(own.group(1))) : wanted;
  }

  /** The real path of a file that may be made only later, as the folder of the reports is. */
  private static Path futureRealPath(Path path) {
    return realPath(path)
        .orElseGet(() -> futureRealPath(path.getParent()).resolve(path.getFileName()).normalize());
  }

  private static Optional<Path> realPath(Path path) {
    try {
      return Optional.of(path.toRealPath());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static void add(List<String> options, String option, Path... paths) {
    options.addAll(words(option));
    Stream.of(paths).map(Path::toString).forEach(options::add);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
