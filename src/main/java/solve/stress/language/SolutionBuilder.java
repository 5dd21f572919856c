package solve.stress.language;

import java.time.Duration;
import java.util.ArrayList;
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
import solve.stress.process.Limits;
import solve.stress.process.Note;
import solve.stress.process.ProcessSolution;
import solve.stress.process.ProcessSolution.Mode;
import solve.stress.process.Transcript;
import solve.stress.process.Workspace;
import solve.support.SolveException;

/** Builds a source file in the {@link SubmissionKind} that it calls for. */
public final class SolutionBuilder {
  /** A whole program that takes longer over a statement's example has not answered it soon. */
  private static final Duration SOON = Duration.ofSeconds(3);

  /** Only whether a function loads is of interest, so it is not waited for. */
  private static final Duration FIRST_CALL = Duration.ofMillis(500);

  private static final int MOST_ERROR_LINES = 12;

  private final SourceFile file;
  private final Workspace workspace;
  private final Toolchains toolchains;
  private final Judge judge;
  private final List<Puzzle> examples;
  private final Format format;
  private final Limits limits;

  /** The whole program, once it has been built. */
  private ProcessSolution program;

  /** Takes the first two examples of the statement. */
  public SolutionBuilder(
      SourceFile file,
      Workspace workspace,
      Toolchains toolchains,
      Judge judge,
      List<Puzzle> examples,
      Format format,
      Limits limits) {
    this.file = file;
    this.workspace = workspace;
    this.toolchains = toolchains;
    this.judge = judge;
    this.examples = examples;
    this.format = format;
    this.limits = limits;
  }

  public ProcessSolution build() {
    Signature signature = judge.signature();
    SubmissionKind submission = SubmissionKind.choose(file, signature, this::printsNumber);
    SourceText source = file.source();
    if (submission == SubmissionKind.PROGRAM) {
      if (program == null && !buildsProgramThatReads()) {
        throw file.nothingToRun("`" + file.declaration(signature) + "`");
      }
      return program;
    }
    List<String> scope = file.language().scope(source, signature);
    List<String> due = file.language().leetCodeScope();
    if (submission == SubmissionKind.REGION && signature.givesPoints() && !scope.equals(due)) {
      throw file.nothingToRun(
          "`"
              + file.declaration(signature)
              + (due.isEmpty() ? "` outside any class" : "` in Solution"));
    }
    List<RemovableSpan> removable =
        submission == SubmissionKind.REGION
            ? List.of()
            : file.language().removable(source, signature);
    return build(
        submission, new PatchedSource(source, removable, signature.givesPoints(), List.of()));
  }

  private boolean printsNumber() {
    try {
      return buildsProgramThatReads()
          && outputFor(0).filter(output -> output.strip().matches("-?\\d+")).isPresent();
    } catch (SolveException refusal) {
      return false;
    }
  }

  /** A template may name standard input in a file that only prints its own tests. */
  private boolean buildsProgramThatReads() {
    program = build(SubmissionKind.PROGRAM, PatchedSource.unedited(file.source()));
    Optional<String> first = outputFor(0);
    return first.isEmpty()
        || !first.equals(outputFor(1))
        || !program.within(Duration.ofSeconds(1)).endsWithoutInput();
  }

  private Optional<String> outputFor(int example) {
    return program.within(SOON).outputFor(examples.get(example));
  }

  /**
   * After each error it leaves out a part or takes another version, for as long as either may help.
   */
  private ProcessSolution build(SubmissionKind submission, PatchedSource saved) {
    Language language = file.language();
    PatchedSource patched = saved;
    String version = language.firstVersion(submission, saved.source());
    BuildError fewest = null;
    while (true) {
      BuildContext context =
          new BuildContext(
              workspace, toolchains, file, submission, patched, version, limits.megabytes());
      try {
        return submission == SubmissionKind.PROGRAM
            ? solution(language.buildProgram(context), Optional.empty(), limits)
            : load(context);
      } catch (BuildError error) {
        Optional<PatchedSource> mended = patched.mended(error);
        if (mended.isPresent()) {
          patched = mended.get();
          continue;
        }
        // The version with the fewest errors is the one that the file was written in.
        boolean fewer =
            fewest == null || (!error.lines.isEmpty() && error.lines.size() < fewest.lines.size());
        fewest = fewer ? error : fewest;
        Optional<String> next = language.nextVersion(context, error);
        if (next.isEmpty()) {
          throw refusal(context, fewest);
        }
        version = next.get();
      }
    }
  }

  private ProcessSolution load(BuildContext context) {
    Executable executable = file.language().buildFunction(context, judge.signature());
    if (file.readsInput() && !judge.signature().givesPoints()) {
      executable =
          executable.withNote(
              new Note(
                  Note.Kind.UNCHECKED,
                  "as a whole program it gave no answer to the first example, so only its function was tested"));
    }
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
    context.patched().notes().forEach(note -> details.add("note: " + note.text()));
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
