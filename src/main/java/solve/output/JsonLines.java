package solve.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import solve.grid.Explanation;
import solve.grid.Position;
import solve.grid.Trail;
import solve.grid.Wording;
import solve.input.FoundPuzzle;

/** Writes one JSON object per puzzle, on a line of its own. */
public final class JsonLines {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private JsonLines() {}

  public static void write(
      Printer out,
      FoundPuzzle puzzle,
      Report report,
      boolean list,
      Optional<Explanation> explained) {
    // Not closed after a failure: closing would print the first half of a short object.
    try {
      JsonGenerator json = FACTORY.createGenerator(out);
      json.writeStartObject();
      json.writeStringField("puzzle", puzzle.puzzle().grid().alphabet().game());
      json.writeStringField("source", puzzle.source());
      json.writeNumberField("line", puzzle.line());
      json.writeNumberField("rows", puzzle.puzzle().grid().rows());
      json.writeNumberField("cols", puzzle.puzzle().grid().cols());
      report.json(json, list);
      if (explained.isPresent()) {
        writeExplanation(json, explained.get());
      }
      json.writeEndObject();
      json.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.line("");
  }

  private static void writeExplanation(JsonGenerator json, Explanation explanation)
      throws IOException {
    Trail trail = explanation.trail();
    json.writeObjectFieldStart("explain");
    json.writeStringField("outcome", Wording.label(explanation.outcome()));
    json.writeNumberField("steps", trail.steps());
    json.writeArrayFieldStart("path");
    Position cell = trail.start();
    writePosition(json, cell);
    for (int step = 0; step < trail.steps(); step++) {
      cell = cell.step(trail.move(step));
      writePosition(json, cell);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  static void writePosition(JsonGenerator json, String name, Position cell) throws IOException {
    json.writeFieldName(name);
    writePosition(json, cell);
  }

  private static void writePosition(JsonGenerator json, Position cell) throws IOException {
    json.writeStartArray();
    json.writeNumber(cell.row());
    json.writeNumber(cell.col());
    json.writeEndArray();
  }
}
