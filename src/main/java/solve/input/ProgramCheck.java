package solve.input;

import solve.input.model.ParseErrors;
import solve.input.model.ReadOptions;
import solve.input.source.ParseError;
import solve.input.text.Line;
import solve.input.text.Line.Feature;

/** Watches for a text that has both code and a list, and words its refusal. */
final class ProgramCheck {
  private final String game;
  private Line code;
  private boolean hasList;

  /** Where the latest run of lines with grids or named numbers began, or 0. */
  private long dataFrom;

  /**
   * The lines of the first list that is surely a grid and of the numbers above it, as sed takes
   * them.
   */
  private String gridLines;

  ProgramCheck(ReadOptions options) {
    game = options.alphabet().game();
  }

  void take(Line line) {
    if (code == null && line.has(Feature.CODE)) {
      code = line;
    }
    hasList |= line.has(Feature.LIST);
    boolean data = !line.has(Feature.CODE) && !line.items().isEmpty();
    if (!data) {
      dataFrom = 0;
    } else if (dataFrom == 0) {
      dataFrom = line.place().line();
    }
    for (Line.Item item : line.items()) {
      if (gridLines == null
          && data
          && item instanceof Line.GridItem list
          && list.puzzle().grid.cols() > 1) {
        gridLines = dataFrom + "," + Math.max(dataFrom, list.puzzle().endLine);
      }
    }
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
    String example =
        gridLines == null ? "" : ", as in `sed -n '" + gridLines + "p' FILE | solve " + game + "`";
    return code.place()
        .error(
            "this line is code"
                + text
                + ", and programs are not read, since code can change a grid; give only the"
                + " grid's lines"
                + example
                + ", or test the program with `solve stress FILE`");
  }
}
