package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Map;
import solve.output.Screen;
import solve.support.Host;

/**
 * Which standard streams are a terminal, and what that can show.
 *
 * @param columns the width of the screen that standard output goes to
 * @param wantsColour false under NO_COLOR, and on a terminal without colours
 */
record Terminal(
    boolean in, boolean out, boolean err, int columns, boolean wantsColour, Charset charset) {
  static final Terminal NONE = new Terminal(false, false, false, Integer.MAX_VALUE, false, UTF_8);

  static Terminal ofThisProcess() {
    String streams = terminalStreams();
    return streams.isEmpty()
        ? NONE
        : of(streams, Integer.getInteger("solve.columns", 0), System.getenv());
  }

  /**
   * {@code streams} lists the streams that are a terminal, as in "12". {@code columns} is 0 if the
   * width is unknown.
   */
  static Terminal of(String streams, int columns, Map<String, String> environment) {
    return new Terminal(
        streams.contains("0"),
        streams.contains("1"),
        streams.contains("2"),
        columns > 0 ? columns : Integer.MAX_VALUE,
        environment.getOrDefault("NO_COLOR", "").isEmpty() && hasColour(environment),
        terminalCharset());
  }

  /**
   * Which standard streams are a terminal, as digits. Java cannot tell on Unix, so the launcher
   * does.
   */
  @SuppressWarnings("SystemConsoleNull")
  private static String terminalStreams() {
    if (Host.THIS != Host.WINDOWS) {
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
  private static Charset terminalCharset() {
    String name = Host.THIS != Host.WINDOWS ? null : consoleEncoding();
    return name != null && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
  }

  private static String consoleEncoding() {
    String older =
        System.getProperty("sun.stdout.encoding", System.getProperty("sun.stderr.encoding"));
    return older == null ? System.getProperty("stdout.encoding") : older;
  }

  /** Whether a terminal understands colours; on Windows only Windows Terminal is sure to. */
  private static boolean hasColour(Map<String, String> environment) {
    return Host.THIS != Host.WINDOWS
        ? !"dumb".equals(environment.get("TERM"))
        : environment.containsKey("WT_SESSION");
  }

  Charset outCharset() {
    return out ? charset : UTF_8;
  }

  Charset errCharset() {
    return err ? charset : UTF_8;
  }

  /** What a drawing on standard output may use, unless options say otherwise. */
  Screen screen() {
    return new Screen(columns, out && wantsColour, !outCharset().equals(UTF_8));
  }
}
