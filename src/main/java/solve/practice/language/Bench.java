package solve.practice.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.grid.SolveException;
import solve.practice.run.Build;
import solve.practice.run.Transcript;
import solve.practice.run.Workspace;
import solve.system.Host;

/**
 * Where a source file is built. The tools see only a copy under a fixed name, so nothing is written
 * beside the file, and its own name never becomes part of a command or of code.
 */
record Bench(Workspace workspace, Path file, String extension) {
  static final String STEM = "solution_as_saved";

  private static final int MOST_ERROR_LINES = 12;

  /** The name of the copy. */
  String copy() {
    return STEM + "." + extension;
  }

  void writeCopy(String text) {
    workspace.write(copy(), text);
  }

  /** The folder of the user's file, where its own modules and headers are. */
  String home() {
    return file.toAbsolutePath().getParent().toString();
  }

  static String resource(String name) {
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
        "cannot run " + file + ": " + tool + " is not on the PATH; install it");
  }

  /** The program that a compiler was told to write. */
  String executable() {
    return workspace.folder().resolve(Host.THIS.program("solution")).toString();
  }

  /** A command in the workspace. Its {@code options} are ours, and are split at spaces. */
  ProcessBuilder command(String program, String options, String... more) {
    List<String> words = new ArrayList<>(List.of(program));
    Stream.of(options.split(" ", -1)).filter(word -> !word.isEmpty()).forEach(words::add);
    words.addAll(List.of(more));
    return workspace.command(words);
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
        restoreNames(result.output())
            .lines()
            .filter(line -> !line.isBlank())
            .limit(MOST_ERROR_LINES)
            .toList();
    throw new SolveException(
        file + " does not compile", Transcript.lines(String.join("\n", lines)));
  }

  String restoreNames(String output) {
    String folder = Pattern.quote(workspace.folder() + File.separator);
    String name = Matcher.quoteReplacement(file.getFileName().toString());
    return output.replaceAll("(?:" + folder + ")?(?:\\./)?" + Pattern.quote(copy()), name);
  }

  /** The build that a command starts, given the megabytes of its stack. */
  Build build(IntFunction<ProcessBuilder> command) {
    return new Build() {
      @Override
      public ProcessBuilder command(int stackMegabytes) {
        return command.apply(stackMegabytes);
      }

      @Override
      public boolean raisesStack() {
        return !extension.equals("go");
      }

      @Override
      public String restoreNames(String output) {
        return Bench.this.restoreNames(output);
      }
    };
  }

  /** Gives a command's main thread 1 GB of stack, or by default the 8 MB that Linux does. */
  static ProcessBuilder withStack(int stack, ProcessBuilder command) {
    int megabytes = stack == Build.DEFAULT_STACK ? 8 : 1024;
    return command.command(Host.THIS.withStack(megabytes, command.command()));
  }
}
