package solve.stress;

import solve.output.JsonLines;
import solve.output.Printer;

/** Prints a JSON object for each outcome. */
public record JsonWriter(Printer out, boolean sandboxed) implements ResultWriter {
  @Override
  public void write(Outcome outcome) {
    JsonLines.write(
        out,
        json -> {
          if (outcome instanceof Outcome.Tested tested) {
            new StressJson(tested.result()).writeTo(json);
          } else if (outcome instanceof Outcome.Untestable untestable) {
            json.writeStringField("file", outcome.file());
            json.writeStringField("verdict", outcome.verdict());
            json.writeStringField("message", untestable.error().getMessage());
            StressJson.writeStrings(json, "details", untestable.error().details());
          }
          json.writeStringField("submission", outcome.submission());
          json.writeBooleanField("sandbox", sandboxed);
        });
  }
}
