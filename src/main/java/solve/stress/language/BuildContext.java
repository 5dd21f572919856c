package solve.stress.language;

import java.io.File;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.stress.process.Executable;
import solve.stress.process.Executable.Feature;
import solve.stress.process.StackLimit;
import solve.stress.process.Workspace;
import solve.stress.process.Workspace.Result;
import solve.support.Host;

/**
 * What a language needs to build a source file. The tools see only a copy under a name of ours, so
 * nothing is written beside the file, and its own name never becomes part of a command or of code.
 *
 * @param version the language's version to build in, as {@link Language#firstVersion} names it
 * @param megabytes the solution's limit on memory
 */
record BuildContext(
    Workspace workspace,
    Toolchains toolchains,
    SourceFile file,
    SubmissionKind submission,
    PatchedSource patched,
    String version,
    int megabytes) {
  static final String STEM = "solution_as_saved";

  /** What a compiler is told to write. */
  static final String PROGRAM = Host.THIS.program("solution");

  private static final Duration LONGEST_BUILD = Duration.ofMinutes(5);

  SourceText source() {
    return patched.source();
  }

  /** The name of our copy. */
  String copy() {
    return file.language().copyName(patched.saved());
  }

  void writeCopy(String text) {
    workspace.write(
        copy(), submission == SubmissionKind.PROGRAM ? file.byteOrderMark + text : text);
  }

  /** The folder of the user's file, where its own modules and headers are. */
  String home() {
    return file.path().toAbsolutePath().getParent().toString();
  }

  /** What a collected heap may take, so that garbage alone never passes the limit. */
  int heapMegabytes() {
    return Math.max(16, megabytes / 5 * 4);
  }

  /** Puts one of our resources into the workspace, at a path that ends in its name. */
  String install(String path) {
    workspace.write(
        path,
        out -> {
          try (InputStream in = BuildContext.class.getResourceAsStream(new File(path).getName())) {
            in.transferTo(out);
          }
        });
    return path;
  }

  String find(Toolchains.Tool tool) {
    return toolchains.find(tool, workspace);
  }

  /** A command in the workspace. Its {@code options} are ours, and are split at spaces. */
  ProcessBuilder command(String program, String options, String... more) {
    List<String> words = new ArrayList<>(List.of(program));
    Stream.of(options.split(" ", -1)).filter(word -> !word.isEmpty()).forEach(words::add);
    words.addAll(List.of(more));
    return workspace.command(words);
  }

  /** The command of a compiled program. It gets no argument, which it might take for a file. */
  ProcessBuilder start(String program, int stack) {
    ProcessBuilder command = command(workspace.folder().resolve(program).toString(), "");
    command.environment().put("SOLVE_STACK_MB", "" + stack);
    return StackLimit.apply(stack, command);
  }

  Result run(ProcessBuilder tool) {
    return workspace.runTool(tool, LONGEST_BUILD);
  }

  /** Returns the output of a tool that has succeeded. */
  String require(Result result) {
    if (result.succeeded()) {
      return result.output();
    }
    List<String> lines =
        withoutFolder(result.output()).lines().filter(line -> !line.isBlank()).toList();
    String errorLine = file.language().errorLine(Pattern.quote(copy()));
    throw BuildError.ofCompiling(
        file.path().toString(), lines, Pattern.compile(errorLine, Pattern.MULTILINE));
  }

  /** Leaves the bare name of the copy where a tool gave its path or its URL. */
  private String withoutFolder(String output) {
    String folder = Pattern.quote(workspace.folder() + File.separator) + "|file:\\S*/";
    return output.replaceAll(
        "(?:" + folder + "|\\./|module/)+(?=" + Pattern.quote(copy()) + ")", "");
  }

  String restoreNames(String output) {
    return withoutFolder(output).replace(copy(), file.name());
  }

  Executable executable(IntFunction<ProcessBuilder> command, Feature... features) {
    Predicate<String> isMissing =
        name ->
            patched.hasLost(name)
                || (submission != SubmissionKind.PROGRAM
                    && file.language().isDefinedElsewhere(name, this));
    return new Executable(
        file.name(),
        command,
        Set.of(features),
        this::restoreNames,
        isMissing,
        Optional.empty(),
        patched.notes());
  }
}
