package solve.stress;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.output.Format;
import solve.output.JsonLines;
import solve.output.Printer;
import solve.stress.Findings.Counterexample;
import solve.stress.Timings.Timing;
import solve.stress.process.Failure;
import solve.stress.process.Note;
import solve.support.Wording;

/** The fields of the object that {@code stress --json} prints. */
record StressJson(StressResult result) implements JsonLines.Fields {
  @Override
  public void writeTo(JsonGenerator json) throws IOException {
    Findings findings = result.findings();
    Optional<Counterexample> found = findings.counterexample();
    json.writeStringField("file", result.file());
    json.writeStringField("puzzle", result.game().name());
    json.writeStringField("tested", result.tested());
    json.writeStringField("verdict", result.verdict());
    json.writeNumberField("seed", result.seed());
    json.writeNumberField("runs", result.runs());
    if (findings.score().isPresent()) {
      json.writeNumberField("passed", findings.score().get().passed());
    }
    json.writeFieldName("slowest");
    if (findings.timings().slowest().isPresent()) {
      writeTiming(json, findings.timings().slowest().get());
    } else {
      json.writeNull();
    }
    if (found.isPresent()) {
      writeFailure(json, found.get());
    }
    if (!findings.notes().isEmpty()) {
      json.writeArrayFieldStart("notes");
      for (Note note : findings.notes()) {
        json.writeStartObject();
        json.writeStringField("kind", Wording.label(note.kind()));
        json.writeStringField("text", note.text());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    if (!findings.growth().isEmpty()) {
      json.writeArrayFieldStart("growth");
      for (Timing timing : findings.growth()) {
        writeTiming(json, timing);
      }
      json.writeEndArray();
    }
  }

  private static void writeTiming(JsonGenerator json, Timing timing) throws IOException {
    json.writeStartObject();
    json.writeNumberField("rows", timing.size().rows());
    json.writeNumberField("cols", timing.size().cols());
    json.writeNumberField("ms", timing.time().toMillis());
    json.writeEndObject();
  }

  private void writeFailure(JsonGenerator json, Counterexample found) throws IOException {
    Failure failure = found.failure();
    json.writeObjectFieldStart("failure");
    json.writeStringField("input", rows(failure.puzzle()));
    json.writeStringField("expected", result.game().answer(failure.puzzle()));
    json.writeStringField("got", failure.answer().strip());
    writeStrings(json, "reasons", failure.reasons());
    writeStrings(json, "printed", failure.printed());
    if (!found.after().isEmpty()) {
      writeStrings(json, "after", found.after().stream().map(StressJson::rows).toList());
    }
    Optional<String> call = result.callOn(failure.puzzle());
    if (call.isPresent()) {
      json.writeStringField("call", call.get());
    }
    if (result.origin().isPresent()) {
      json.writeStringField("source", result.origin().get().source());
      json.writeNumberField("line", result.origin().get().line());
    }
    json.writeEndObject();
  }

  private static String rows(Puzzle puzzle) {
    return Printer.text(out -> Format.ROWS.write(puzzle, out));
  }

  static void writeStrings(JsonGenerator json, String name, List<String> lines) throws IOException {
    json.writeFieldName(name);
    json.writeArray(lines.toArray(new String[0]), 0, lines.size());
  }
}
