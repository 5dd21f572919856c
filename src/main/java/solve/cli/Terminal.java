package solve.cli;

/**
 * Which standard streams are a terminal. Java cannot tell them apart, so the launcher does.
 *
 * @param columns the width of the screen that standard output goes to
 * @param wantsColour false under NO_COLOR and TERM=dumb
 */
record Terminal(boolean in, boolean out, boolean err, int columns, boolean wantsColour) {
  static final Terminal NONE = new Terminal(false, false, false, Integer.MAX_VALUE, false);

  static Terminal fromLauncher() {
    String streams = System.getProperty("solve.terminals", "");
    if (streams.isEmpty()) {
      return NONE;
    }
    String noColour = System.getenv("NO_COLOR");
    int columns = Integer.getInteger("solve.columns", 0);
    return new Terminal(
        streams.contains("0"),
        streams.contains("1"),
        streams.contains("2"),
        columns > 0 ? columns : Integer.MAX_VALUE,
        (noColour == null || noColour.isEmpty()) && !"dumb".equals(System.getenv("TERM")));
  }

  boolean showsColour() {
    return out && wantsColour;
  }
}
