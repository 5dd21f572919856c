package solve.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import solve.grid.Explanation;
import solve.grid.Position;
import solve.output.picture.Scene;

/** A solved puzzle, in each of the ways it can be shown. */
public interface Report {
  /** The answer line. */
  void answer(Printer out);

  /** Prints a line for each cell of the answer. Each line starts with {@code label}. */
  void list(Printer out, String label);

  /**
   * Prints a table of the board, such as a maze's distances. Each line starts with {@code label}.
   */
  default void table(Printer out, String label) {}

  /** The fields of the JSON object that are this game's own. */
  void json(JsonGenerator json, boolean list) throws IOException;

  Explanation explain(Position cell);

  /** What a picture holds, with one cell's path picked out if it is explained. */
  Scene scene(Optional<Explanation> explained);
}
