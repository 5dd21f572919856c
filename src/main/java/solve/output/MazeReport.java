package solve.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.maze.Causes;
import solve.maze.Distances;
import solve.maze.MazeAnswer;
import solve.maze.MazeExplainer;
import solve.maze.MazeOutcome;
import solve.output.picture.MazeScene;
import solve.output.picture.Scene;

/** A solved maze. */
public final class MazeReport implements Report {
  private final Grid maze;
  private final MazeAnswer answer;
  private final Optional<Distances> distances;

  public MazeReport(MazeAnswer answer, boolean withDistances) {
    this.maze = answer.maze();
    this.answer = answer;
    this.distances = withDistances ? Optional.of(new Distances(maze)) : Optional.empty();
  }

  @Override
  public void answer(Printer out) {
    out.print(answer.trapped().size()).print('\n');
  }

  @Override
  public void list(Printer out, String label) {
    Causes causes = answer.causes();
    for (Position cell : answer.trapped()) {
      out.print(label).print(cell.row()).print(' ').print(cell.col()).print(' ');
      out.line(causes.at(cell.row(), cell.col()).label());
    }
  }

  @Override
  public void table(Printer out, String label) {
    for (int row = 0; row < maze.rows(); row++) {
      out.print(label);
      for (int col = 0; col < maze.cols(); col++) {
        int steps = distances.orElseThrow().at(row, col);
        (steps == Distances.TRAPPED ? out.print('-') : out.print(steps))
            .print(col + 1 < maze.cols() ? ' ' : '\n');
      }
    }
  }

  @Override
  public void json(JsonGenerator json, boolean list) throws IOException {
    Causes causes = answer.causes();
    json.writeNumberField("exits", maze.countGoals());
    json.writeNumberField("trapped", answer.trapped().size());
    json.writeObjectFieldStart("causes");
    for (MazeOutcome cause : MazeOutcome.CAUSES) {
      json.writeNumberField(cause.label(), causes.count(cause));
    }
    json.writeEndObject();
    if (list) {
      json.writeArrayFieldStart("cells");
      for (Position cell : answer.trapped()) {
        json.writeStartObject();
        JsonLines.writePosition(json, "at", cell);
        json.writeStringField("cause", causes.at(cell.row(), cell.col()).label());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    if (distances.isPresent()) {
      writeDistances(json, distances.get());
    }
  }

  private void writeDistances(JsonGenerator json, Distances steps) throws IOException {
    json.writeArrayFieldStart("distances");
    for (int row = 0; row < maze.rows(); row++) {
      json.writeStartArray();
      for (int col = 0; col < maze.cols(); col++) {
        if (steps.at(row, col) == Distances.TRAPPED) {
          json.writeNull();
        } else {
          json.writeNumber(steps.at(row, col));
        }
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  @Override
  public Explanation explain(Position cell) {
    return MazeExplainer.explain(answer, cell);
  }

  @Override
  public Scene scene(Optional<Explanation> explained) {
    return MazeScene.of(answer, distances, explained);
  }
}
