package solve.output.picture;

import java.util.List;
import java.util.function.IntUnaryOperator;
import solve.output.Printer;
import solve.output.Screen;

/** Writes the lines of a terminal drawing, in the colours and characters that the screen takes. */
final class TerminalWriter {
  // Under --ascii, each character of WIDE is replaced by the one below it.
  private static final String WIDE = "·×↑→↓←▲▶▼◀⇑⇒⇓⇐◆░█─╴╶│╵╷└┌├┘┴┐┤┬┼━╸╺┃╹╻┗┏┣┛┻┓┫┳╋";
  private static final String ASCII = ".x^>v<^>v<URDLS-=---|||+++++++++===|||*********";

  private final Printer out;
  private final Screen screen;
  private final int labelWidth;

  TerminalWriter(Printer out, Screen screen, int rows) {
    this.out = out;
    this.screen = screen;
    labelWidth = Integer.toString(rows - 1).length();
  }

  /** The columns that are left beside the numbers of the rows. */
  int room() {
    return screen.columns() - labelWidth;
  }

  TerminalWriter line(String text) {
    char[] line = text.toCharArray();
    for (int i = 0; screen.ascii() && i < line.length; i++) {
      int wide = WIDE.indexOf(line[i]);
      line[i] = wide < 0 ? line[i] : ASCII.charAt(wide);
    }
    out.line(new String(line));
    return this;
  }

  /** Writes entries side by side, as many to a line as fit in 80 columns. */
  void flow(List<String> entries) {
    String line = "";
    for (String entry : entries) {
      if (!line.isEmpty()
          && (line + entry).replaceAll("\033\\[[\\d;]*m", "").length() + 3
              > Math.min(80, screen.columns())) {
        line(line);
        line = "";
      }
      line = line.isEmpty() ? entry : line + "   " + entry;
    }
    line(line);
  }

  String paint(Mark mark, String text) {
    return screen.colour() && !mark.ansi().isEmpty()
        ? "\033[" + mark.ansi() + "m" + text + "\033[0m"
        : text;
  }

  String rowLabel(int row) {
    String label = Integer.toString(row);
    return " ".repeat(labelWidth - label.length()) + paint(Mark.BLANK, label) + " ";
  }

  /** As many spaces as a row's label takes. */
  String indent() {
    return " ".repeat(labelWidth + 1);
  }

  /**
   * The line of column numbers above a drawing.
   *
   * @param scale how many cells a column of the drawing spans
   * @param width how many characters a column takes
   * @param padding how many more characters follow a given column
   * @param every 1 to number each column, 5 to number every fifth
   */
  String ruler(int first, int count, int scale, int width, IntUnaryOperator padding, int every) {
    StringBuilder ruler = new StringBuilder();
    int start = indent().length();
    for (int col = first; col < first + count; col++) {
      String label = Integer.toString(col * scale);
      // A label ends over the cell's symbol. If it is too long for that, it starts with the column.
      int offset = start + Math.max(0, width - 1 - label.length());
      if (col % every == 0 && offset > ruler.length()) {
        ruler.append(" ".repeat(offset - ruler.length())).append(label);
      }
      start += width + padding.applyAsInt(col);
    }
    return paint(Mark.BLANK, ruler.toString());
  }
}
