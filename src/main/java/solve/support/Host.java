package solve.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** All that differs between the systems that {@code solve} runs on. */
public enum Host {
  UNIX,
  WINDOWS;

  public static final Host THIS = File.separatorChar == '\\' ? WINDOWS : UNIX;

  /** The variable in which solve.cmd passes its command line. */
  public static final String TYPED_ARGUMENTS = "SOLVE_ARGUMENTS";

  /** How input from a terminal is ended. */
  public String endOfInput() {
    return this == UNIX ? "Ctrl-D on a new line" : "Ctrl-Z and Enter on a new line";
  }

  /** A command as this system's shell must be given it. */
  public String commandLine(List<String> words) {
    List<String> quoted = new ArrayList<>();
    for (String word : words) {
      quoted.add(this == UNIX ? Quoting.forSh(word) : Quoting.forCmd(word));
    }
    return String.join(" ", quoted);
  }

  /** The arguments as they were typed. On Windows, Java loses what the code page lacks. */
  public String[] arguments(String[] args) {
    String typed = this == WINDOWS ? System.getenv(TYPED_ARGUMENTS) : null;
    return typed == null
            || Charset.forName(System.getProperty("native.encoding")).newEncoder().canEncode(typed)
        ? args
        : Quoting.splitLikeWindows(typed).toArray(new String[0]);
  }

  /**
   * Which standard streams are a terminal, as digits. Java cannot tell on Unix, so the launcher
   * does.
   */
  @SuppressWarnings("SystemConsoleNull")
  public String terminals() {
    if (this == UNIX) {
      return System.getProperty("solve.terminals", "");
    }
    // Java 22 to 24 claim a console even for a pipe. Java 17 names the encoding only of a console.
    int java = Runtime.version().feature();
    boolean console = (java < 22 || java > 24) && System.console() != null;
    return (console ? "0" : "")
        + (console || System.getProperty("sun.stdout.encoding") != null ? "1" : "")
        + (console || System.getProperty("sun.stderr.encoding") != null ? "2" : "");
  }

  /** The encoding of a terminal. Files and pipes get UTF-8 everywhere. */
  public Charset terminalCharset() {
    String name = this == UNIX ? null : consoleEncoding();
    return name != null && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
  }

  private static String consoleEncoding() {
    String older =
        System.getProperty("sun.stdout.encoding", System.getProperty("sun.stderr.encoding"));
    return older == null ? System.getProperty("stdout.encoding") : older;
  }

  /** Whether a terminal understands colours; on Windows only Windows Terminal is sure to. */
  public boolean hasColour(Map<String, String> environment) {
    return this == UNIX
        ? !"dumb".equals(environment.get("TERM"))
        : environment.containsKey("WT_SESSION");
  }

  /**
   * Whether a write to standard output failed because its reader has gone, and not because a disk
   * is full. The exception's words cannot tell, as they are translated; but only a file has a
   * position.
   */
  public boolean readerHasGone(IOException failure) {
    try {
      new FileOutputStream(FileDescriptor.out).getChannel().position();
    } catch (IOException e) {
      return true;
    }
    // Windows may make up a position for a pipe, so there the words are held against known ones.
    return this == WINDOWS && wordsForClosedPipe().equals(failure.getMessage());
  }

  private static String wordsForClosedPipe() {
    try {
      Process gone = new ProcessBuilder("cmd", "/d", "/c", "exit").start();
      OutputStream pipe = gone.getOutputStream();
      while (true) {
        pipe.write(new byte[1 << 16]);
      }
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }

  /** Whether a file's owner has write access, which root's own access does not tell. */
  public boolean isReadOnly(Path file) throws IOException {
    return !Files.isWritable(file)
        || (this == UNIX
            && !Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_WRITE));
  }

  /** On Windows a file takes its permissions from its folder. */
  public void copyPermissions(Path from, Path to) throws IOException {
    if (this == UNIX) {
      Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
    }
  }

  /** The file name of a program. */
  public String program(String name) {
    return this == UNIX ? name : name + ".exe";
  }

  /** The names that Python 3 goes by, the best first. */
  public List<String> pythons() {
    return this == UNIX ? List.of("python3", "python") : List.of("py", "python", "python3");
  }

  /** A command that gives a program's main thread this much stack, or as near that as it may. */
  public List<String> withStack(int megabytes, List<String> command) {
    String raise =
        "ulimit -Ss "
            + 1024 * megabytes
            + " 2>/dev/null || ulimit -Ss \"$(ulimit -Hs)\"; exec \"$@\"";
    List<String> words =
        new ArrayList<>(this == UNIX ? List.of("/bin/sh", "-c", raise, "sh") : List.of());
    words.addAll(command);
    return words;
  }

  /** The signal that an exit code stands for, or 0. */
  public int signal(int exitCode) {
    return this == UNIX && exitCode > 128 && exitCode <= 128 + 64 ? exitCode - 128 : 0;
  }
}
