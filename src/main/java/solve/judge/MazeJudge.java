package solve.judge;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.maze.Causes;
import solve.maze.Distances;
import solve.maze.MazeAnswer;
import solve.maze.MazeOutcome;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;
import solve.support.Wording;

/** The conveyor maze as MarsCode judges it. */
public final class MazeJudge implements Judge {
  /** Of the interface's type, so that a run that only solves loads neither. */
  public static final Judge INSTANCE = new MazeJudge();

  private MazeJudge() {}

  @Override
  public Signature signature() {
    return new Signature(
        "solution",
        List.of("N", "M"),
        "data",
        Signature.RowType.CELLS,
        Signature.ResultType.COUNT,
        Signature.Site.MARSCODE);
  }

  @Override
  public List<Long> numbers(Puzzle puzzle) {
    return List.of((long) puzzle.grid().rows(), (long) puzzle.grid().cols());
  }

  @Override
  public List<Reason> check(Puzzle puzzle, Reader output) throws IOException {
    NumberScanner numbers = new NumberScanner(output, false);
    long given = numbers.next();
    boolean more = numbers.next() != NumberScanner.END;
    if (given == NumberScanner.END || more || numbers.fault().isPresent()) {
      String why = numbers.fault().orElse(more ? "it has several" : "it is empty");
      return List.of(new Reason("form", "the output is not one whole number: " + why));
    }
    MazeAnswer answer = MazeSolver.solve(puzzle.grid());
    if (given == answer.trapped().size()) {
      return List.of();
    }
    Causes causes = answer.causes();
    return List.of(
        new Reason(
            given > answer.trapped().size() ? "too many" : "too few",
            "the output is "
                + given
                + ", but the number of trapped cells is "
                + answer.trapped().size()
                + MazeOutcome.CAUSES.stream()
                    .map(cause -> causes.count(cause) + " " + cause.label())
                    .collect(Collectors.joining(", ", " (", ")"))));
  }

  /** A search from the exit may have every free cell on its stack. */
  @Override
  public long depth(Puzzle puzzle) {
    return puzzle.size().cells() - MazeSolver.solve(puzzle.grid()).trapped().size();
  }

  @Override
  public String describe(Puzzle puzzle) {
    Grid maze = puzzle.grid();
    long floor =
        IntStream.range(0, maze.cells())
            .filter(index -> maze.get(maze.position(index)) == MazeRules.FLOOR)
            .count();
    int farthest = new Distances(maze).greatest();
    return "the %s maze has %s, %s whose ride never ends, and %s"
        .formatted(
            maze.size(),
            Wording.count(floor, "floor cell"),
            Wording.count(MazeSolver.solve(maze).causes().count(MazeOutcome.LOOP), "conveyor"),
            farthest > 0
                ? "cells up to " + Wording.count(farthest, "step") + " from an exit"
                : farthest == 0 ? "no other cell that reaches an exit" : "no exit");
  }
}
