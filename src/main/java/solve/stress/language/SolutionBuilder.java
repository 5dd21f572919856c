package solve.stress.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import solve.grid.Puzzle;
import solve.judge.Judge;
import solve.judge.Signature;
import solve.output.Format;
import solve.stress.process.Executable;
import solve.stress.process.Failure;
import solve.stress.process.Limits;
import solve.stress.process.Note;
import solve.stress.process.ProcessSolution;
import solve.stress.process.ProcessSolution.Mode;
import solve.stress.process.Transcript;
import solve.stress.process.Workspace;
import solve.support.SolveException;

/**
 * Builds a source file in the {@link SubmissionKind} that it calls for.
 *
 * @param examples the game's first two example puzzles, for trial runs
 */
public record SolutionBuilder(
    SourceFile file,
    Workspace workspace,
    Toolchains toolchains,
    Judge judge,
    List<Puzzle> examples,
    Format format,
    Limits limits) {
  /** A file whose tests take longer than this to load is taken to wait for something. */
  private static final Duration SOON = Duration.ofSeconds(3);

  /** The first call only shows whether the file loads, so its answer is not waited for. */
  private static final Duration FIRST_CALL = Duration.ofMillis(500);

  private static final int MOST_ERROR_LINES = 12;
  private static final Limits TRIVIAL_LIMITS =
      new Limits(Duration.ofSeconds(30), Limits.DEFAULT_MEGABYTES);

  /** One try to build. Either the solution or the error is null. */
  private record Attempt(BuildContext context, ProcessSolution solution, BuildError error) {}

  public BuiltSolution build(Optional<TestAs> as) {
    Signature signature = judge.signature();
    SubmissionKind submission = SubmissionKind.choose(file, signature, as);
    if (as.isPresent()) {
      Attempt built =
          submission == SubmissionKind.PROGRAM
              ? buildProgram(List.of())
              : buildFunction(submission);
      return new BuiltSolution(built.solution, Optional.empty());
    }
    if (file.namesFunction(signature) && !signature.onLeetCode()) {
      refuseRedirection();
    }
    return submission == SubmissionKind.PROGRAM
        ? buildProgramOrItsFunction()
        : asSaved(buildFunction(submission));
  }

  private BuiltSolution buildProgramOrItsFunction() {
    boolean hasFunction = file.namesFunction(judge.signature());
    String why =
        "it was taken for a whole program, as line %s reads standard input; --as function tests its function alone"
            .formatted(file.lineThatReads());
    ProcessSolution program =
        buildProgram(hasFunction ? List.of(Note.onFailure(why)) : List.of()).solution;
    InputProbe probe = InputProbe.run(program, examples, hasFunction);
    if (probe.behaviour() == InputProbe.Behaviour.PROGRAM) {
      return new BuiltSolution(program, Optional.empty());
    }
    if (!hasFunction) {
      refuseRedirection();
      throw new SolveException(
          "%s has no function to call, and ends without waiting for input; define `%s`"
              .formatted(file.path(), file.declaration(judge.signature())));
    }
    Attempt function = buildFunction(SubmissionKind.FUNCTION);
    if (probe.behaviour() == InputProbe.Behaviour.IGNORES_INPUT) {
      return asSaved(function);
    }
    String part =
        "the part that reads input at line %s prints the same for two different puzzles"
            .formatted(file.lineThatReads());
    return withPartSetAside(function, part, probe.output());
  }

  /**
   * LeetCode takes only the function's class, but the maze's judge takes every part of the file.
   */
  private BuiltSolution asSaved(Attempt function) {
    PatchedSource patched = function.context.patched();
    if (judge.signature().onLeetCode() || patched.removals().isEmpty()) {
      return new BuiltSolution(function.solution, Optional.empty());
    }
    return withPartSetAside(
        function,
        patched.describeFirstRemoval(),
        shown(function.context, patched.removals().get(0).output()));
  }

  private BuiltSolution withPartSetAside(Attempt function, String part, String printed) {
    String message =
        "%s has a function that passes, but %s; correct that, or test only the function with --as function"
            .formatted(file.path(), part);
    return new BuiltSolution(
        function.solution, Optional.of(new SolveException(message, Transcript.lines(printed))));
  }

  private void refuseRedirection() {
    PatchedSource source = PatchedSource.unedited(file.source());
    file.language()
        .refuseRedirection(new BuildContext(this, SubmissionKind.PROGRAM, source, 0, List.of()));
  }

  private Attempt buildProgram(List<Note> notes) {
    return build(SubmissionKind.PROGRAM, PatchedSource.unedited(file.source()), notes);
  }

  private Attempt buildFunction(SubmissionKind submission) {
    Signature signature = judge.signature();
    Language language = file.language();
    SourceText source = file.source();
    List<String> expected = language.leetCodeScope();
    boolean region = submission == SubmissionKind.REGION;
    if (!language.scope(source, signature).equals(expected) && region && signature.onLeetCode()) {
      String where = expected.isEmpty() ? "` outside any class" : "` in Solution";
      throw file.nothingToRun("`" + file.declaration(signature) + where);
    }
    List<RemovableSpan> removable = region ? List.of() : language.removable(source, signature);
    return build(submission, new PatchedSource(source, removable, List.of()), List.of());
  }

  /**
   * After an error, leaves out the part that failed or tries another language version, while either
   * may help.
   */
  private Attempt build(SubmissionKind submission, PatchedSource source, List<Note> notes) {
    Attempt attempt = tryToBuild(new BuildContext(this, submission, source, 0, notes));
    // The language version with the fewest errors is the one that the file was written in.
    Attempt nearest = null;
    while (attempt.error != null) {
      Optional<BuildContext> next = attempt.context.withoutFailingParts(attempt.error);
      if (next.isEmpty()) {
        int errors = attempt.error.lines.size();
        if (nearest == null || (errors > 0 && errors < nearest.error.lines.size())) {
          nearest = attempt;
        }
        next = attempt.context.retried(attempt.error);
      }
      if (next.isEmpty()) {
        requireWorkingToolchain();
        throw refusal(attempt.context, nearest.error);
      }
      attempt = tryToBuild(next.get());
    }
    return attempt;
  }

  /**
   * Refuses to blame the file for an error or a crash if a trivial program fails in the sandbox
   * too. That program is only built once something has gone wrong, so a right solution never waits
   * for it.
   */
  public void requireWorkingToolchain() {
    if (workspace.sandbox().isEmpty()) {
      return;
    }
    Optional<String> problem =
        toolchains.once(file.language().trivialProgram(), this::trivialProgramsProblem);
    if (problem.isPresent()) {
      throw new SolveException(
          "the toolchain for "
              + file.path()
              + " does not work in the sandbox; --no-sandbox runs the file with your rights",
          Transcript.lines(problem.get()));
    }
  }

  private Optional<String> trivialProgramsProblem() {
    SourceFile trivial =
        new SourceFile(file.path(), file.language().trivialProgram().getBytes(UTF_8));
    try (Workspace fresh = new Workspace(workspace.sandbox())) {
      SolutionBuilder builder =
          new SolutionBuilder(trivial, fresh, toolchains, judge, examples, format, TRIVIAL_LIMITS);
      PatchedSource source = PatchedSource.unedited(trivial.source());
      Attempt attempt =
          builder.tryToBuild(
              new BuildContext(builder, SubmissionKind.PROGRAM, source, 0, List.of()));
      if (attempt.error != null) {
        return Optional.of(attempt.context.restoreNames(attempt.error.text()));
      }
      return attempt
          .solution
          .attempt(examples.subList(0, 1))
          .failure()
          .filter(failure -> failure.kind() != Failure.Kind.WRONG_ANSWER)
          .map(failure -> String.join("\n", failure.reasons()));
    }
  }

  private Attempt tryToBuild(BuildContext context) {
    try {
      ProcessSolution built =
          context.submission() == SubmissionKind.PROGRAM
              ? solution(file.language().buildProgram(context), Optional.empty(), limits)
              : load(context);
      return new Attempt(context, built, null);
    } catch (BuildError error) {
      return new Attempt(context, null, error);
    }
  }

  private ProcessSolution load(BuildContext context) {
    Executable executable = file.language().buildFunction(context, judge.signature());
    Optional<Function<Puzzle, String>> call = Optional.of(this::call);
    Duration toLoad = limits.timeToLoad();
    if (context.patched().runsTests()) {
      // A maze file cannot pass without its tests, so slow ones get as long as a puzzle does.
      toLoad =
          judge.signature().onLeetCode() ? SOON : Collections.max(List.of(SOON, limits.time()));
    }
    try {
      solution(executable, call, new Limits(FIRST_CALL, limits.megabytes(), toLoad))
          .attempt(examples.subList(0, 1));
    } catch (SolveException error) {
      throw BuildError.ofLoading(error);
    }
    return solution(executable, call, limits);
  }

  private ProcessSolution solution(
      Executable executable, Optional<Function<Puzzle, String>> call, Limits own) {
    return new ProcessSolution(workspace, judge, format, executable, call, own, Mode.PLAIN);
  }

  private String call(Puzzle puzzle) {
    String numbers =
        judge.numbers(puzzle).stream().map(String::valueOf).collect(Collectors.joining(", "));
    return file.language().call(file.source(), judge.signature(), numbers, puzzle.grid());
  }

  private SolveException refusal(BuildContext context, BuildError error) {
    String message = error.getMessage();
    List<String> output = error.output;
    if (isInOurCall(context, error) || error.firstError().contains("solve_driver")) {
      message =
          file.path() + " cannot be called; it needs `" + file.declaration(judge.signature()) + "`";
      output = List.of(error.firstError().replaceAll("^.*?(?=error)|solve_driver::", ""));
    } else if (!error.atRunTime) {
      output = output.stream().limit(MOST_ERROR_LINES).toList();
    }
    List<String> details = new ArrayList<>(Transcript.lines(shown(context, output)));
    if (!error.atRunTime) {
      file.language().compileAdvice(context).ifPresent(advice -> details.add("note: " + advice));
    }
    if (context.submission() == SubmissionKind.REGION) {
      details.add("note: only the marked region was tested");
    }
    context.allNotes().forEach(note -> details.add("note: " + note.text()));
    return new SolveException(message, details);
  }

  /** A toolchain's lines without our driver, and with the user's name for the file. */
  private static String shown(BuildContext context, List<String> output) {
    return output.stream()
        .filter(line -> !line.matches(".*(solve_driver|SOLVE_MAIN|GCC diagnostic).*"))
        .map(context::restoreNames)
        .collect(Collectors.joining("\n"));
  }

  /** Our call stands after the file's last line, where a bracket left open is also noticed. */
  private static boolean isInOurCall(BuildContext context, BuildError error) {
    SourceText saved = context.patched().saved();
    int end = saved.text().length();
    return !error.atRunTime
        && !error.lines.isEmpty()
        && error.lines.stream().allMatch(line -> line > saved.lineAt(end))
        && saved.depthAt(end) == 0;
  }
}
