package solve.output;

import java.util.Optional;
import solve.input.FoundPuzzle;
import solve.output.picture.TerminalDrawing;
import solve.support.Wording;

/**
 * How each solved puzzle is printed.
 *
 * @param table whether the game's own table takes the place of the answer line
 * @param withSource whether each line of an answer starts with the puzzle's place
 */
public record View(
    boolean list, boolean show, boolean json, boolean table, boolean withSource, Screen screen) {
  public void print(
      FoundPuzzle found, Report report, Optional<Explanation> explained, Printer out) {
    if (json) {
      JsonLines.write(out, found, report, list, explained);
      return;
    }
    if (show) {
      TerminalDrawing.draw(report.scene(explained), out, screen);
    }
    String label = withSource ? Wording.escaped(found.label()) : "";
    if (table) {
      report.table(out, label);
    }
    if (list) {
      report.list(out, label);
    } else if (explained.isPresent()) {
      out.print(label).line(explained.get().text());
    } else if (!table) {
      report.answer(withSource ? out.print(label) : out);
    }
  }
}
