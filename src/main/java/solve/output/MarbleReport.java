package solve.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import solve.grid.Explanation;
import solve.grid.Position;
import solve.grid.Puzzle;
import solve.marble.Launch;
import solve.marble.MarbleAnswer;
import solve.marble.MarbleExplainer;
import solve.output.picture.MarbleScene;
import solve.output.picture.Scene;

/** A solved plate. */
public record MarbleReport(Puzzle puzzle, MarbleAnswer answer) implements Report {

  @Override
  public void answer(Printer out) {
    char opening = '[';
    for (Launch launch : answer) {
      Position at = launch.at();
      out.print(opening).print('[').print(at.row()).print(',').print(at.col()).print(']');
      opening = ',';
    }
    out.line(answer.size() == 0 ? "[]" : "]");
  }

  @Override
  public void list(Printer out, String label) {
    for (Launch launch : answer) {
      Position at = launch.at();
      out.print(label)
          .print(at.row())
          .print(' ')
          .print(at.col())
          .print(' ')
          .print(launch.steps())
          .print('\n');
    }
  }

  @Override
  public void json(JsonGenerator json, boolean list) throws IOException {
    if (puzzle.hasNum()) {
      json.writeNumberField("num", puzzle.num());
    } else {
      json.writeNullField("num");
    }
    json.writeArrayFieldStart("launches");
    for (Launch launch : answer) {
      json.writeStartObject();
      JsonLines.writePosition(json, "at", launch.at());
      json.writeNumberField("steps", launch.steps());
      JsonLines.writePosition(json, "hole", launch.hole());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  @Override
  public Explanation explain(Position cell) {
    return MarbleExplainer.explain(puzzle, cell);
  }

  @Override
  public Scene scene(Optional<Explanation> explained) {
    return MarbleScene.of(puzzle, answer, explained);
  }
}
