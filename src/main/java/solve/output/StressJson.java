package solve.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import solve.grid.Puzzle;
import solve.practice.Failure;
import solve.practice.Format;
import solve.practice.Note;
import solve.practice.Outcome;
import solve.practice.Outcome.Counterexample;
import solve.practice.Timings.Timing;
import solve.support.Wording;

/** The fields of the object that {@code stress --json} prints. */
record StressJson(StressReport report) implements JsonLines.Fields {
  @Override
  public void writeTo(JsonGenerator json) throws IOException {
    Outcome outcome = report.outcome();
    Optional<Counterexample> found = outcome.counterexample();
    json.writeStringField("puzzle", report.game());
    json.writeStringField(
        "verdict", found.map(each -> Wording.label(each.failure().kind())).orElse("passed"));
    json.writeNumberField("seed", report.seed());
    json.writeNumberField("runs", outcome.runs());
    json.writeFieldName("slowest");
    if (outcome.timings().slowest().isPresent()) {
      writeTiming(json, outcome.timings().slowest().get());
    } else {
      json.writeNull();
    }
    if (found.isPresent()) {
      writeFailure(json, found.get());
    }
    if (!outcome.notes().isEmpty()) {
      json.writeArrayFieldStart("notes");
      for (Note note : outcome.notes()) {
        json.writeStartObject();
        json.writeStringField("kind", Wording.label(note.kind()));
        json.writeStringField("text", note.text());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    if (!outcome.growth().isEmpty()) {
      json.writeArrayFieldStart("growth");
      for (Timing timing : outcome.growth()) {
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
    json.writeStringField("expected", report.rightAnswer(failure.puzzle()));
    json.writeStringField("got", failure.answer().strip());
    writeStrings(json, "reasons", failure.reasons());
    writeStrings(json, "printed", failure.printed());
    if (!found.after().isEmpty()) {
      writeStrings(json, "after", found.after().stream().map(StressJson::rows).toList());
    }
    for (String code : report.calls(List.of(), failure.puzzle())) {
      json.writeStringField("call", code);
    }
    if (report.origin().isPresent()) {
      json.writeStringField("source", report.origin().get().source());
      json.writeNumberField("line", report.origin().get().line());
    }
    json.writeEndObject();
  }

  private static String rows(Puzzle puzzle) {
    return Printer.text(out -> Format.ROWS.write(puzzle, out));
  }

  private static void writeStrings(JsonGenerator json, String name, List<String> lines)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(lines.toArray(new String[0]), 0, lines.size());
  }
}
