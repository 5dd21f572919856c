package solve.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.marble.Launch;
import solve.marble.MarbleAnswer;
import solve.marble.MarbleExplainer;
import solve.marble.MarbleSolver;
import solve.output.picture.MarbleScene;
import solve.output.picture.Scene;

/** A solved plate. */
public final class MarbleReport implements Report {
  private final Grid plate;
  private final long num;
  private final MarbleAnswer answer;

  public MarbleReport(Grid plate, long num, MarbleSolver solver) {
    this.plate = plate;
    this.num = num;
    this.answer = solver.solve(plate, num);
  }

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
  public void list(Printer out) {
    for (Launch launch : answer) {
      Position at = launch.at();
      out.print(at.row()).print(' ').print(at.col()).print(' ').print(launch.steps()).print('\n');
    }
  }

  @Override
  public void json(JsonGenerator json, boolean list) throws IOException {
    json.writeNumberField("num", num);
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
    return MarbleExplainer.explain(plate, num, cell);
  }

  @Override
  public Scene scene(Optional<Explanation> explained) {
    return MarbleScene.of(plate, num, answer, explained);
  }
}
