package solve.stress.language;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.stress.process.CrashClassifier;
import solve.stress.process.Executable;
import solve.stress.process.Executable.Capability;
import solve.stress.process.Limits;
import solve.stress.process.NameOrigin;
import solve.stress.process.Note;
import solve.stress.process.StackLimit;
import solve.stress.process.Workspace;
import solve.stress.process.Workspace.Result;
import solve.support.Host;

/**
 * What a language needs to build a source file. The tools see only a copy under a name of ours, so
 * nothing is written beside the file, and its own name never becomes part of a command or of code.
 *
 * @param retries how many language versions or ways of loading have failed so far
 * @param notes why the file is built as this kind of submission, if that needs saying
 */
record BuildContext(
    SolutionBuilder builder,
    SubmissionKind submission,
    PatchedSource patched,
    int retries,
    List<Note> notes) {
  static final String STEM = "solution_as_saved";

  /** The file name of the compiled program. */
  static final String PROGRAM = Host.THIS.program("solution");

  /** A few lines of C++ can make a compiler run for ever, or fill the memory. */
  private static final Limits TO_BUILD = new Limits(Duration.ofMinutes(5), 2048);

  /**
   * The next try after an error, without the parts that the error is in. Nothing if none may go.
   */
  Optional<BuildContext> withoutFailingParts(BuildError error) {
    return patched
        .withoutFailingParts(error)
        .map(less -> new BuildContext(builder, submission, less, retries, notes));
  }

  Optional<BuildContext> retried(BuildError error) {
    if (!builder.file().language().mayRetry(this, error)) {
      return Optional.empty();
    }
    return Optional.of(new BuildContext(builder, submission, patched, retries + 1, notes));
  }

  /** Whether the file gets LeetCode's imports and types. An unmarked maze file does not. */
  boolean hasLeetCodePrelude() {
    return submission == SubmissionKind.REGION
        || (submission == SubmissionKind.FUNCTION && builder.judge().signature().onLeetCode());
  }

  /** A maze's judge takes the file as it is, and gives it no more stack than its language does. */
  boolean hasUsualStack() {
    return submission != SubmissionKind.REGION && !builder.judge().signature().onLeetCode();
  }

  /** The linker's option that gives a whole program its stack, where the shell cannot. */
  String stackLinkerOption(boolean gnuLinker) {
    return hasUsualStack() ? "" : StackLimit.linkerOption(gnuLinker);
  }

  List<Note> allNotes() {
    return Stream.concat(patched.notes().stream(), notes.stream()).toList();
  }

  Workspace workspace() {
    return builder.workspace();
  }

  SourceText source() {
    return patched.source();
  }

  /** The name of our copy. */
  String copy() {
    return builder.file().copyName();
  }

  void writeCopy(String text) {
    String mark = submission == SubmissionKind.PROGRAM ? builder.file().byteOrderMark : "";
    workspace().write(copy(), mark + text);
  }

  /**
   * The largest heap for a language with a garbage collector, so that garbage alone never passes
   * the limit.
   */
  int heapMegabytes() {
    return Math.max(16, builder.limits().megabytes() / 5 * 4);
  }

  /** Puts one of our resources into the workspace, at a path that ends in its name. */
  String install(String path) {
    try (InputStream in = BuildContext.class.getResourceAsStream(new File(path).getName())) {
      workspace().write(path, in::transferTo);
      return path;
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The path of a tool's program. From now on the sandbox shows that tool's installation. */
  String find(Toolchains.Tool tool) {
    Toolchains.Installation installation = builder.toolchains().find(tool);
    workspace().allowReading(installation.paths());
    return installation.program();
  }

  /** What a tool prints, if it succeeds. The question is asked once in a run. */
  Optional<String> ask(String program, String question) {
    return builder
        .toolchains()
        .once(
            program + question,
            () ->
                Optional.of(run(command(program, question)))
                    .filter(Result::succeeded)
                    .map(Result::output));
  }

  /** A command in the workspace. Its {@code options} are ours, and are split at spaces. */
  ProcessBuilder command(String program, String options, String... more) {
    List<String> words = new ArrayList<>(List.of(program));
    Stream.of(options.split(" ", -1)).filter(word -> !word.isEmpty()).forEach(words::add);
    words.addAll(List.of(more));
    return workspace().command(words);
  }

  /** The full path of a file of ours, for a solution, which runs in a folder of its own. */
  String pathOf(String name) {
    return workspace().folder().resolve(name).toString();
  }

  /** The command of a compiled program. It gets no argument, which it might take for a file. */
  ProcessBuilder start(String program, int stack) {
    ProcessBuilder command = command(pathOf(program), "");
    command.environment().put("SOLVE_STACK_MB", "" + stack);
    return StackLimit.apply(stack, command);
  }

  Result run(ProcessBuilder tool) {
    return workspace().runTool(tool, TO_BUILD);
  }

  /** Returns the output of a tool that has succeeded. */
  String require(Result result) {
    if (result.succeeded()) {
      return result.output();
    }
    List<String> lines =
        withoutFolder(result.output()).lines().filter(line -> !line.isBlank()).toList();
    String errorLine = builder.file().language().errorLine(Pattern.quote(copy()));
    throw BuildError.ofCompiling(
        builder.file().path(), lines, Pattern.compile(errorLine, Pattern.MULTILINE));
  }

  /** Leaves the bare name of the copy where a tool gave its path or its URL. */
  private String withoutFolder(String output) {
    String folder = Pattern.quote(workspace().folder() + File.separator) + "|file:\\S*/";
    return output.replaceAll(
        "(?:" + folder + "|\\./|module/)+(?=" + Pattern.quote(copy()) + ")", "");
  }

  String restoreNames(String output) {
    return withoutFolder(output).replace(copy(), builder.file().name());
  }

  Executable executable(IntFunction<ProcessBuilder> command, Capability... capabilities) {
    Set<Capability> granted = new HashSet<>(List.of(capabilities));
    boolean usualStack = hasUsualStack() && granted.remove(Capability.LARGE_STACK);
    return new Executable(
        builder.file().name(),
        stack ->
            command
                .apply(usualStack ? StackLimit.DEFAULT : stack)
                .directory(workspace().solutionFolder()),
        granted,
        this::restoreNames,
        new CrashClassifier(
            List.of(builder.file().language().crashPatterns()), usualStack, this::originOf),
        Optional.empty(),
        allNotes());
  }

  private NameOrigin originOf(String name) {
    if (patched.hasLost(name)) {
      return NameOrigin.LEFT_OUT_PART;
    }
    NameOrigin origin = builder.file().language().originOf(name, this);
    if (origin == NameOrigin.NOWHERE && builder.file().mentionsOutsideRegion(name)) {
      return NameOrigin.OUTSIDE_REGION;
    }
    return origin;
  }
}
