package solve.input;

import solve.input.model.ParseErrors;
import solve.input.source.ParseError;
import solve.input.text.Line;
import solve.input.text.Line.Feature;

/** Detects a text that has both code and a list, and builds the error for it. */
final class ProgramCheck {
  private Line code;
  private boolean hasList;

  void onLine(Line line) {
    if (code == null && line.has(Feature.CODE)) {
      code = line;
    }
    hasList |= line.has(Feature.BRACKETED_GRID);
  }

  void noteList() {
    hasList = true;
  }

  boolean hasCode() {
    return code != null;
  }

  boolean isProgram() {
    return code != null && hasList;
  }

  ParseError error() {
    String text = code.text().isBlank() ? "" : ", " + ParseErrors.quoted(code.text().strip());
    String message =
        "this line is code%s, and programs are not read, since code can change a grid; paste only"
            + " the puzzle's lines, or test the program with `solve stress FILE`";
    return code.place().error(message.formatted(text));
  }
}
