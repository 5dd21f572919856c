package solve.practice;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.grid.Grid;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.maze.Causes;
import solve.maze.Distances;
import solve.maze.MazeAnswer;
import solve.maze.MazeOutcome;
import solve.maze.MazeRules;
import solve.maze.MazeSolver;
import solve.support.Wording;

/** The conveyor maze as an exercise. */
public final class MazeExercise implements Exercise {
  /** Of the interface's type, so that a run that only solves loads neither. */
  public static final Exercise INSTANCE = new MazeExercise();

  private MazeExercise() {}

  @Override
  public Signature signature() {
    return new Signature("solution", List.of("N", "M"), "data", true, false);
  }

  @Override
  public List<Long> numbers(Puzzle puzzle) {
    return List.of((long) puzzle.grid().rows(), (long) puzzle.grid().cols());
  }

  /** The statement gives no limit; this is the one in public write-ups. */
  @Override
  public Size judgeSize() {
    return new Size(100, 100);
  }

  @Override
  public List<String> kinds() {
    return MazeGenerator.KINDS;
  }

  @Override
  public TestSet tests(Size largest, long seed) {
    return MazeTests.upTo(largest, seed);
  }

  @Override
  public Puzzle generate(String kind, Size size, Dice dice) {
    return MazeGenerator.generate(kind, size, dice);
  }

  @Override
  public List<Reason> judge(Puzzle puzzle, Reader output) throws IOException {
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
                : "no way to an exit");
  }

  @Override
  public boolean mayClear(int cell) {
    return cell != MazeRules.EXIT;
  }

  /** Solutions may count on there being one exit, so a cut that took it gets a new one. */
  @Override
  public List<Puzzle> puzzlesOn(Grid cut, long num) {
    if (cut.countGoals() == 0) {
      cut.set(0, 0, MazeRules.EXIT);
    }
    return List.of(new Puzzle(cut, num));
  }
}
