package solve.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.grid.Trail;
import solve.input.FoundPuzzle;
import solve.support.Wording;

/** Writes one JSON object per puzzle, on a line of its own. */
public final class JsonLines {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private JsonLines() {}

  /** Writes the fields of an object. */
  public interface Fields {
    void writeTo(JsonGenerator json) throws IOException;
  }

  public static void write(Printer out, Fields fields) {
    // Not closed after a failure: closing would print the first half of a short object.
    try {
      JsonGenerator json = FACTORY.createGenerator(out);
      json.setHighestNonEscapedChar(out.charset().equals(UTF_8) ? 0 : 0x7F);
      json.writeStartObject();
      fields.writeTo(json);
      json.writeEndObject();
      json.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.line("");
  }

  static void write(
      Printer out,
      FoundPuzzle found,
      Report report,
      boolean list,
      Optional<Explanation> explained) {
    Grid grid = found.puzzle().grid();
    write(
        out,
        json -> {
          json.writeStringField("puzzle", grid.alphabet().game());
          json.writeStringField("source", found.source());
          json.writeNumberField("line", found.line());
          json.writeNumberField("rows", grid.rows());
          json.writeNumberField("cols", grid.cols());
          report.json(json, list);
          if (explained.isPresent()) {
            writeExplanation(json, explained.get());
          }
        });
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
    for (long step = 0; step < trail.steps(); step++) {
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
