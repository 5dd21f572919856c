package solve.practice.language;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.practice.Exercise;
import solve.practice.Failure;
import solve.practice.Format;
import solve.practice.Signature;
import solve.practice.Solution;
import solve.practice.run.Build;
import solve.practice.run.BuiltSolution;
import solve.practice.run.DrivenFunction;
import solve.practice.run.Program;
import solve.practice.run.Workspace;
import solve.support.SolveException;

/**
 * Finds the way to run a source file. Every edit is a chance of a false verdict, so it edits last
 * and least:
 *
 * <pre>
 * its function as saved → without the parts that the toolchain complains of → as a whole program
 * </pre>
 *
 * The toolchain says what is in the way, and the statement's first example whether a way works.
 * Each way goes through the language's standards, newest first. A file that has the function is run
 * as a program only if it also reads standard input.
 */
public record Ladder(
    SourceFile file, Workspace workspace, Exercise exercise, Format format, Duration timeout) {
  /** A function that hangs on the example is not waited for twice. */
  private static final Duration FOR_THE_EXAMPLE = Duration.ofSeconds(1);

  private static final Duration TO_LOAD = Duration.ofSeconds(20);
  private static final Duration TO_LOAD_WITH_TESTS = Duration.ofSeconds(3);

  /** What a way made of the example, from worst to best. */
  private enum Result {
    REFUSED,
    NO_ANSWER,
    WRONG,
    RIGHT
  }

  private record Way(BuiltSolution solution, Result result) {}

  private record DeadEnd(Draft draft, Complaint complaint) {}

  /** The function, unless the whole program does better on the example. */
  public BuiltSolution climb() {
    if (!file.defines(exercise.signature())) {
      return program();
    }
    if (!file.readsInput()) {
      return function().solution();
    }
    Optional<Way> function = unlessRefused(this::function);
    Result toBeat = function.map(Way::result).orElse(Result.REFUSED);
    if (toBeat == Result.RIGHT) {
      return function.get().solution();
    }
    return unlessRefused(() -> tried(program(), timeout))
        .filter(program -> program.result().compareTo(toBeat) > 0)
        // Built again, as the program's files have replaced the function's.
        .orElseGet(this::function)
        .solution();
  }

  private Way function() {
    return mend(Draft.ofFunction(file, exercise.signature()), this::asFunction);
  }

  /** A template may name standard input in a file that only prints its own tests. */
  private BuiltSolution program() {
    Build build = mend(Draft.ofProgram(file, exercise.signature()), file.language()::program);
    Program program = new Program(workspace, exercise, format);
    BuiltSolution solution = new BuiltSolution(build, program, timeout);
    // One that polls for its input does not wait for it either, but gets the examples right.
    if (Stream.of(0, 1).anyMatch(i -> !solves(solution.within(FOR_THE_EXAMPLE), i))
        && program.ignoresInput(build.command(Build.DEFAULT_STACK), FOR_THE_EXAMPLE)) {
      throw file.nothingToRun("`" + file.declaration(exercise.signature()) + "`");
    }
    return solution;
  }

  /** Whether it is right on one of the statement's examples, counted from 0. */
  public boolean solves(Solution solution, int example) {
    return failure(solution, example).isEmpty();
  }

  private Optional<Failure> failure(Solution solution, int example) {
    Puzzle puzzle = exercise.tests(exercise.judgeSize(), 0).get(example);
    return solution.attempt(List.of(puzzle)).failure();
  }

  private static Optional<Way> unlessRefused(Supplier<Way> way) {
    try {
      return Optional.of(way.get());
    } catch (SolveException refusal) {
      return Optional.empty();
    }
  }

  /** Tries each dialect, and in it leaves out spare parts for as long as they are complained of. */
  private <T> T mend(Draft saved, Function<Bench, T> run) {
    List<DeadEnd> ends = new ArrayList<>();
    for (String dialect : file.language().dialects(file.source())) {
      Optional<Draft> next = Optional.of(saved);
      while (next.isPresent()) {
        Draft draft = next.get();
        try {
          return run.apply(new Bench(workspace, draft, dialect));
        } catch (Complaint complaint) {
          next = draft.mended(complaint);
          if (next.isEmpty()) {
            ends.add(new DeadEnd(draft, complaint));
          }
        }
      }
    }
    // The dialect with the fewest errors is the one that the file was written in.
    DeadEnd nearest = Collections.min(ends, Comparator.comparing(end -> end.complaint().extent()));
    throw nearest.draft().refusal(nearest.complaint());
  }

  private Way asFunction(Bench bench) {
    Build build = file.language().function(bench, exercise.signature());
    Draft draft = bench.draft();
    Result result;
    try {
      result =
          tried(driven(build, draft.runsTests() ? TO_LOAD_WITH_TESTS : TO_LOAD), FOR_THE_EXAMPLE)
              .result();
    } catch (SolveException failure) {
      throw Complaint.ofLoading(failure);
    }
    if (result != Result.RIGHT) {
      draft.requireAllSetUp();
    }
    return new Way(driven(build, TO_LOAD), result);
  }

  private BuiltSolution driven(Build build, Duration toLoad) {
    String name = file.path().toString();
    return new BuiltSolution(
        build, new DrivenFunction(workspace, exercise, name, toLoad, this::call), timeout);
  }

  private String call(Puzzle puzzle) {
    Signature signature = exercise.signature();
    String numbers =
        exercise.numbers(puzzle).stream().map(String::valueOf).collect(Collectors.joining(", "));
    return file.language().call(file.source(), signature, numbers, puzzle.grid());
  }

  private Way tried(BuiltSolution solution, Duration limit) {
    return new Way(
        solution,
        failure(solution.within(limit), 0)
            .map(wrong -> isAnswer(wrong) ? Result.WRONG : Result.NO_ANSWER)
            .orElse(Result.RIGHT));
  }

  /** A helper that prints returns nothing, and a file of definitions prints nothing. */
  private static boolean isAnswer(Failure failure) {
    return failure.kind() == Failure.Kind.WRONG_ANSWER
        && !failure.causes().contains("form")
        && !failure.answer().isBlank();
  }
}
