package solve.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import solve.grid.Explanation;
import solve.grid.Grid;
import solve.grid.Position;
import solve.maze.Causes;
import solve.maze.MazeAnswer;
import solve.maze.MazeExplainer;
import solve.maze.MazeOutcome;
import solve.maze.MazeSolver;
import solve.output.picture.MazeScene;
import solve.output.picture.Scene;

/** A solved maze. */
public final class MazeReport implements Report {
  private final Grid maze;
  private final MazeAnswer answer;

  public MazeReport(Grid maze) {
    this.maze = maze;
    this.answer = MazeSolver.solve(maze);
  }

  @Override
  public void answer(Printer out) {
    out.print(answer.size()).print('\n');
  }

  @Override
  public void list(Printer out) {
    Causes causes = answer.causes();
    for (Position cell : answer) {
      out.print(cell.row()).print(' ').print(cell.col()).print(' ');
      out.line(causes.at(cell.row(), cell.col()).label());
    }
  }

  @Override
  public void json(JsonGenerator json, boolean list) throws IOException {
    Causes causes = answer.causes();
    json.writeNumberField("exits", maze.countGoals());
    json.writeNumberField("trapped", answer.size());
    json.writeObjectFieldStart("causes");
    for (MazeOutcome cause : MazeOutcome.CAUSES) {
      json.writeNumberField(cause.label(), causes.count(cause));
    }
    json.writeEndObject();
    if (list) {
      json.writeArrayFieldStart("cells");
      for (Position cell : answer) {
        json.writeStartObject();
        JsonLines.writePosition(json, "at", cell);
        json.writeStringField("cause", causes.at(cell.row(), cell.col()).label());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
  }

  @Override
  public Explanation explain(Position cell) {
    return MazeExplainer.explain(maze, answer, cell);
  }

  @Override
  public Scene scene(Optional<Explanation> explained) {
    return MazeScene.of(maze, answer, explained);
  }
}
