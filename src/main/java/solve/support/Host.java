package solve.support;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** The kind of system that {@code solve} runs on. */
public enum Host {
  /** Linux, and any other Unix but macOS. */
  UNIX,
  MACOS,
  WINDOWS;

  public static final Host THIS =
      File.separatorChar == '\\'
          ? WINDOWS
          : System.getProperty("os.name").startsWith("Mac") ? MACOS : UNIX;

  /** The variable in which solve.cmd passes its command line. */
  public static final String TYPED_ARGUMENTS = "SOLVE_ARGUMENTS";

  /** A command as this system's shell must be given it. */
  public String commandLine(List<String> words) {
    return words.stream()
        .map(this == WINDOWS ? Quoting::forCmd : Quoting::forSh)
        .collect(Collectors.joining(" "));
  }

  /** The file name of a program. */
  public String program(String name) {
    return this == WINDOWS ? name + ".exe" : name;
  }
}
