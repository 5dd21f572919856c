package solve.stress.language;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.stress.process.Environment;
import solve.stress.process.Limits;
import solve.stress.process.Transcript;
import solve.stress.process.Workspace;
import solve.support.Host;
import solve.support.SolveException;

/**
 * Finds compilers and interpreters, and the folders that they need. Each question about a toolchain
 * is asked only once in a run. Several threads may share this object.
 */
public final class Toolchains {
  private static final Limits TO_ANSWER =
      new Limits(Duration.ofSeconds(30), Limits.DEFAULT_MEGABYTES);
  private static final Pattern LIBRARY = Pattern.compile("(?m)^library (/.*)");
  private static final int MOST_LINKS = 40;

  /**
   * A program, and how to find its installation.
   *
   * @param names the names that it goes by, the best first
   * @param question arguments that make it say where it is; it may also print {@code library PATH}
   *     lines
   * @param answer a pattern whose first group is the real program, or the folder whose bin has it
   * @param parts a glob for what it needs of the folder above its bin. The rest of that folder
   *     stays hidden, since it may be the home folder.
   * @param variables the environment variables that name its library folders
   * @param settings a glob for what it needs of /etc
   */
  record Tool(
      List<String> names,
      List<String> question,
      String answer,
      String parts,
      List<String> variables,
      String settings) {}

  /** A program, and all that the sandbox must show for it to work. */
  record Installation(String program, List<Path> paths) {}

  private final Path folder;
  private final Map<Tool, Installation> installations = new HashMap<>();
  private final Map<String, Optional<String>> answers = new HashMap<>();

  /** {@code folder} is where version managers are asked which toolchain to use. */
  public Toolchains(Path folder) {
    this.folder = folder;
  }

  /** The result of a probe, which is run only the first time that its key is asked for. */
  synchronized Optional<String> once(String key, Supplier<Optional<String>> probe) {
    // Not computeIfAbsent, as a probe may ask for another key.
    if (!answers.containsKey(key)) {
      answers.put(key, probe.get());
    }
    return answers.get(key);
  }

  synchronized Installation find(Tool tool) {
    return installations.computeIfAbsent(tool, this::locate);
  }

  /**
   * The program on the PATH may be a version manager's shim, which chooses by the current folder.
   * So the question is put in the user's folder and environment, outside the sandbox.
   */
  private Installation locate(Tool tool) {
    List<String> problem = List.of();
    for (Path program :
        tool.names.stream().flatMap(name -> Environment.findProgram(name).stream()).toList()) {
      List<String> words =
          Stream.concat(Stream.of(program.toString()), tool.question.stream()).toList();
      ProcessBuilder question = Environment.ofUser(words).directory(folder.toFile());
      // Python would run any sitecustomize.py on this path, which may lead to a student's files.
      question.environment().remove("PYTHONPATH");
      Workspace.Result result;
      try (Workspace workspace = new Workspace(Optional.empty())) {
        result = workspace.runTool(question, TO_ANSWER);
      }
      if (result.succeeded()) {
        Path real = realProgram(tool, program, result.output());
        return new Installation(real.toString(), pathsOf(tool, real, result.output()));
      }
      if (problem.isEmpty()) {
        problem = Transcript.lines(program + "\n" + result.output());
      }
    }
    String name = tool.names.get(0);
    throw problem.isEmpty()
        ? new SolveException(name + " is not on the PATH; install it")
        : new SolveException(name + " does not work in this folder", problem);
  }

  private static Path realProgram(Tool tool, Path onPath, String output) {
    Matcher answer = Pattern.compile(tool.answer, Pattern.MULTILINE).matcher(output);
    File real = answer.find() ? new File(answer.group(1)) : onPath.toFile();
    if (real.isDirectory()) {
      real = new File(real, "bin/" + onPath.getFileName());
    }
    return real.exists() ? real.toPath() : onPath;
  }

  private static List<Path> pathsOf(Tool tool, Path program, String output) {
    if (Host.THIS != Host.UNIX) {
      return List.of();
    }
    List<Path> paths = new ArrayList<>();
    try {
      for (Path step : linkChain(program)) {
        paths.add(step);
        if (step.getParent().endsWith("bin")) {
          paths.addAll(entries(step.getParent().getParent(), tool.parts));
        }
      }
      paths.addAll(entries(Path.of("/etc"), tool.settings));
    } catch (IOException e) {
      throw SolveException.ofFile("read the installation of", program.toString(), e);
    }
    LIBRARY.matcher(output).results().forEach(line -> paths.add(Path.of(line.group(1))));
    Stream.concat(Stream.of("LD_LIBRARY_PATH"), tool.variables.stream())
        .flatMap(name -> Stream.of(System.getenv().getOrDefault(name, "").split(":", -1)))
        .map(Path::of)
        .forEach(paths::add);
    return paths;
  }

  /**
   * A program and each file that its links lead through, as from a virtual environment to its base.
   */
  private static List<Path> linkChain(Path program) throws IOException {
    List<Path> chain = new ArrayList<>(List.of(program));
    Path step = program;
    while (Files.isSymbolicLink(step) && chain.size() < MOST_LINKS) {
      step = step.getParent().toRealPath().resolve(Files.readSymbolicLink(step)).normalize();
      chain.add(step);
    }
    return chain;
  }

  private static List<Path> entries(Path parent, String glob) throws IOException {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> matching = Files.newDirectoryStream(parent, glob)) {
      matching.forEach(entries::add);
    }
    return entries;
  }
}
