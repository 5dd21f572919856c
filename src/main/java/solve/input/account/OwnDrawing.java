package solve.input.account;

import solve.input.text.Fault;
import solve.input.text.Place;
import solve.input.tree.Line;
import solve.input.tree.Passage;

/** Tells a user who gives us the output of {@code --show} that it is not a puzzle. */
final class OwnDrawing {
  private OwnDrawing() {}

  /** The true cause of a fault below a drawing's title, or of finding no grid; else the fault. */
  static Fault explain(Passage passage, Fault fault) {
    for (Line line : passage.lines()) {
      if (fault != null && line.number() > fault.place().line()) {
        break;
      }
      if (line.text().contains(" of ")
          && line.text().matches("\\w+ \\d+ [×x] \\d+[^:]*: \\d+ of \\d+ .*")) {
        return new Place(line.number(), 1)
            .fault(
                "this is a drawing that solve made, which it does not read; give the grid that was drawn");
      }
    }
    return fault;
  }
}
