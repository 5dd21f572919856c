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
    String streams = Host.THIS.terminals();
    return streams.isEmpty()
        ? NONE
        : of(streams, Integer.getInteger("solve.columns", 0), System.getenv());
  }

  /** The digits of {@code streams} are those that are a terminal; 0 columns are unknown. */
  static Terminal of(String streams, int columns, Map<String, String> environment) {
    return new Terminal(
        streams.contains("0"),
        streams.contains("1"),
        streams.contains("2"),
        columns > 0 ? columns : Integer.MAX_VALUE,
        environment.getOrDefault("NO_COLOR", "").isEmpty() && Host.THIS.hasColour(environment),
        Host.THIS.terminalCharset());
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
