package solve.stress.process;

import java.util.List;
import solve.grid.Puzzle;
import solve.support.Host;

/** How much stack a solution gets, and how a main thread is given it. */
public final class StackLimit {
  /** In place of a number of megabytes: the stack that the language gives. */
  public static final int DEFAULT = 0;

  /**
   * Local arrays may be large whatever the size of the board. The drivers add as many megabytes.
   */
  private static final int FOR_ARRAYS = 256;

  private static final int LINUX_DEFAULT = 8;

  private StackLimit() {}

  /**
   * A stack with a kilobyte for each cell. A small board gets a small stack, so that an endless
   * recursion fails at once.
   */
  static int megabytesFor(List<Puzzle> puzzles) {
    long cells = puzzles.stream().mapToLong(puzzle -> puzzle.size().cells()).max().orElse(0);
    return (int) Math.min(1024, 32 + cells / 1024);
  }

  /** Sets the limit through the shell, as near to it as the system allows. */
  public static ProcessBuilder apply(int megabytes, ProcessBuilder command) {
    int kilobytes = 1024 * (megabytes == DEFAULT ? LINUX_DEFAULT : FOR_ARRAYS + megabytes);
    String raise =
        "ulimit -Ss " + kilobytes + " 2>/dev/null || ulimit -Ss \"$(ulimit -Hs)\"; exec \"$@\"";
    if (Host.THIS != Host.WINDOWS) {
      command.command().addAll(0, List.of("/bin/sh", "-c", raise, "sh"));
    }
    return command;
  }

  /**
   * The linker's option for a main thread of 512 MB, or nothing on Linux. macOS caps ulimit at 64
   * MB, and Windows has none.
   */
  public static String linkerOption(boolean gnuLinker) {
    return switch (Host.THIS) {
      case UNIX -> "";
      case MACOS -> "-Wl,-stack_size,0x20000000";
      case WINDOWS -> gnuLinker ? "-Wl,--stack,0x20000000" : "/STACK:0x20000000";
    };
  }
}
