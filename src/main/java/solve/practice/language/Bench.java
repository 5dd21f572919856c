package solve.practice.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.practice.run.Build;
import solve.practice.run.Workspace;
import solve.support.Host;
import solve.support.SolveException;

/**
 * Where a draft of a source file is built, in one dialect. The tools see only a copy under a fixed
 * name, so nothing is written beside the file, and its own name never becomes part of a command or
 * of code.
 */
record Bench(Workspace workspace, Draft draft, String dialect) {
  static final String STEM = "solution_as_saved";

  /** What a compiler is told to write. */
  static final String PROGRAM = "solution";

  SourceFile file() {
    return draft.file();
  }

  SourceText source() {
    return draft.source();
  }

  String copy() {
    return file().copy();
  }

  void writeCopy(String text) {
    workspace.write(copy(), text);
  }

  /** The folder of the user's file, where its own modules and headers are. */
  String home() {
    return file().path().toAbsolutePath().getParent().toString();
  }

  private static String resource(String name) {
    try (InputStream in = Bench.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Puts one of our resources into the workspace, and returns its name. */
  String install(String name) {
    return installAs(name, name);
  }

  String installAs(String name, String path) {
    workspace.write(path, resource(name));
    return path;
  }

  /** The first of these programs that is on the PATH. */
  static Optional<Path> onPath(List<String> names) {
    String[] folders =
        System.getenv()
            .getOrDefault("PATH", System.getenv().getOrDefault("Path", ""))
            .split(File.pathSeparator, -1);
    return names.stream()
        .flatMap(
            name -> Stream.of(folders).map(folder -> new File(folder, Host.THIS.program(name))))
        .filter(program -> program.isFile() && program.canExecute())
        .map(program -> program.toPath().toAbsolutePath())
        .findFirst();
  }

  String tool(List<String> names) {
    return onPath(names).orElseThrow(() -> missing(names.get(0))).toString();
  }

  SolveException missing(String tool) {
    return new SolveException(
        "cannot run " + file().path() + ": " + tool + " is not on the PATH; install it");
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
    String path = workspace.folder().resolve(Host.THIS.program(program)).toString();
    ProcessBuilder command = command(path, "");
    command.environment().put("SOLVE_STACK_MB", "" + stack);
    return withStack(stack, command);
  }

  /** Gives a command's main thread 1 GB of stack, or by default the 8 MB that Linux does. */
  static ProcessBuilder withStack(int stack, ProcessBuilder command) {
    int megabytes = stack == Build.DEFAULT_STACK ? 8 : 1024;
    return command.command(Host.THIS.withStack(megabytes, command.command()));
  }

  boolean succeeds(ProcessBuilder tool) {
    return workspace.runTool(tool).succeeded();
  }

  /** Runs a tool that must succeed, and returns its output. */
  String require(ProcessBuilder tool) {
    return require(workspace.runTool(tool));
  }

  String require(Workspace.Result result) {
    if (result.succeeded()) {
      return result.output();
    }
    List<String> lines =
        withoutFolder(result.output()).lines().filter(line -> !line.isBlank()).toList();
    throw Complaint.ofCompiling(
        new SolveException(file().path() + " does not compile", lines),
        Pattern.compile(file().language().errorLine(), Pattern.MULTILINE));
  }

  /** Leaves the bare name of the copy where a tool gave its path or its URL. */
  String withoutFolder(String output) {
    String folder = Pattern.quote(workspace.folder() + File.separator);
    return output.replaceAll("(?:(?:file://)?" + folder + "|\\./|module/)+(?=" + STEM + ")", "");
  }
}
