package solve.stress.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
 * @param examples the first two of the statement
 */
public record SolutionBuilder(
    SourceFile file,
    Workspace workspace,
    Toolchains toolchains,
    Judge judge,
    List<Puzzle> examples,
    Format format,
    Limits limits) {
  /** A file that takes longer to load, or to end, is taken to wait for something. */
  private static final Duration SOON = Duration.ofSeconds(3);

  /** Only whether a function loads is of interest, so it is not waited for. */
  private static final Duration FIRST_CALL = Duration.ofMillis(500);

  private static final int MOST_ERROR_LINES = 12;
  private static final Limits TRIVIAL_LIMITS =
      new Limits(Duration.ofSeconds(30), Limits.DEFAULT_MEGABYTES);

  /** What came of one try to build: a solution, or else an error. */
  private record Outcome(BuildContext context, ProcessSolution solution, BuildError error) {}

  public ProcessSolution build() {
    Signature signature = judge.signature();
    SubmissionKind submission = SubmissionKind.choose(file, signature);
    if (submission != SubmissionKind.PROGRAM) {
      return buildFunction(submission);
    }
    boolean hasFunction = file.defines(signature);
    String why =
        "it was taken for a whole program, as line %s reads standard input, so its function was not tested alone"
            .formatted(file.lineThatReads());
    List<Note> notes = hasFunction ? List.of(Note.onFailure(why)) : List.of();
    Outcome program = build(submission, PatchedSource.unedited(file.source()), notes);
    if (!ignoresInput(program.solution, hasFunction)) {
      return program.solution;
    }
    file.language().refuseRedirection(program.context);
    if (!hasFunction) {
      throw file.nothingToRun("`" + file.declaration(signature) + "`");
    }
    return buildFunction(
        SubmissionKind.FUNCTION,
        new Note(
            Note.Kind.UNCHECKED,
            "only its function was tested: as a whole program it never waits for input, or prints the same for two different puzzles"));
  }

  /**
   * A template may name standard input in a file that only prints its own tests. With no function
   * to test instead, a program that waits for input and prints the same is just wrong.
   */
  private boolean ignoresInput(ProcessSolution program, boolean hasFunction) {
    ProcessSolution patient = program.within(Collections.max(List.of(SOON, limits.time())));
    Optional<String> first = patient.outputFor(examples.get(0));
    if (first.isEmpty()) {
      return false;
    }
    boolean same = first.equals(patient.outputFor(examples.get(1)));
    if (!same && (!hasFunction || judge.check(examples.get(0), first.get()).isEmpty())) {
      return false;
    }
    if (!hasFunction || !same || first.get().isBlank()) {
      return program.within(SOON).endsWithoutInput();
    }
    return true;
  }

  private ProcessSolution buildFunction(SubmissionKind submission, Note... notes) {
    Signature signature = judge.signature();
    Language language = file.language();
    SourceText source = file.source();
    List<String> due = language.leetCodeScope();
    boolean region = submission == SubmissionKind.REGION;
    if (!language.scope(source, signature).equals(due) && region && signature.onLeetCode()) {
      String where = due.isEmpty() ? "` outside any class" : "` in Solution";
      throw file.nothingToRun("`" + file.declaration(signature) + where);
    }
    List<RemovableSpan> removable = region ? List.of() : language.removable(source, signature);
    PatchedSource whole = new PatchedSource(source, removable, signature.onLeetCode(), List.of());
    return build(submission, whole, List.of(notes)).solution;
  }

  /** After each error it leaves out a part or builds in another way, while either may help. */
  private Outcome build(SubmissionKind submission, PatchedSource source, List<Note> notes) {
    Outcome outcome = tryToBuild(new BuildContext(this, submission, source, 0, notes));
    // The language version with the fewest errors is the one that the file was written in.
    Outcome nearest = null;
    while (outcome.error != null) {
      Optional<BuildContext> next = outcome.context.withoutFailingParts(outcome.error);
      if (next.isEmpty()) {
        int errors = outcome.error.lines.size();
        if (nearest == null || (errors > 0 && errors < nearest.error.lines.size())) {
          nearest = outcome;
        }
        next = outcome.context.retried(outcome.error);
      }
      if (next.isEmpty()) {
        requireWorkingToolchain();
        throw refusal(outcome.context, nearest.error);
      }
      outcome = tryToBuild(next.get());
    }
    return outcome;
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
      Outcome outcome =
          builder.tryToBuild(
              new BuildContext(builder, SubmissionKind.PROGRAM, source, 0, List.of()));
      if (outcome.error != null) {
        return Optional.of(outcome.context.restoreNames(outcome.error.text()));
      }
      return outcome
          .solution
          .attempt(examples.subList(0, 1))
          .failure()
          .filter(failure -> failure.kind() != Failure.Kind.WRONG_ANSWER)
          .map(failure -> String.join("\n", failure.reasons()));
    }
  }

  private Outcome tryToBuild(BuildContext context) {
    try {
      ProcessSolution built =
          context.submission() == SubmissionKind.PROGRAM
              ? solution(file.language().buildProgram(context), Optional.empty(), limits)
              : load(context);
      return new Outcome(context, built, null);
    } catch (BuildError error) {
      return new Outcome(context, null, error);
    }
  }

  private ProcessSolution load(BuildContext context) {
    Executable executable = file.language().buildFunction(context, judge.signature());
    Optional<Function<Puzzle, String>> call = Optional.of(this::call);
    Duration toLoad = context.patched().runsTests() ? SOON : limits.timeToLoad();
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
    Stream<String> output = error.output.stream();
    if (isInOurCall(context, error) || error.firstError().contains("solve_driver")) {
      message =
          file.path() + " cannot be called; it needs `" + file.declaration(judge.signature()) + "`";
      output = Stream.of(error.firstError().replaceAll("^.*?(?=error)|solve_driver::", ""));
    } else if (!error.atRunTime) {
      output = output.limit(MOST_ERROR_LINES);
    }
    String text =
        output
            .filter(line -> !line.matches(".*(solve_driver|SOLVE_MAIN).*"))
            .collect(Collectors.joining("\n"));
    List<String> details =
        new ArrayList<>(Transcript.lines(error.atRunTime ? text : context.restoreNames(text)));
    context.allNotes().forEach(note -> details.add("note: " + note.text()));
    return new SolveException(message, details);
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
