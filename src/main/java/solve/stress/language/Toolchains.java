package solve.stress.language;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.stress.process.Environment;
import solve.stress.process.Transcript;
import solve.stress.process.Workspace;
import solve.stress.process.Workspace.Result;
import solve.support.Host;
import solve.support.SolveException;

/** Finds compilers and interpreters, and asks each thing about them only once in a run. */
public final class Toolchains {
  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(30);

  /**
   * A program, and how to ask it where it really is.
   *
   * @param names the names that it goes by, the best first
   * @param answer its first group is the real program, or the folder whose bin has it
   */
  record Tool(List<String> names, List<String> question, String answer) {}

  private final Map<String, String> known = new HashMap<>();

  String once(String key, Supplier<String> probe) {
    if (!known.containsKey(key)) {
      known.put(key, probe.get());
    }
    return known.get(key);
  }

  /**
   * The program itself. What is on the PATH may be a version manager's shim, which chooses by the
   * folder that it is run in, so it is asked in the user's.
   */
  String find(Tool tool, Workspace workspace) {
    return once(tool.names.get(0), () -> resolve(tool, workspace));
  }

  private static String resolve(Tool tool, Workspace workspace) {
    List<String> problem = List.of();
    for (Path program : candidates(tool.names)) {
      List<String> words =
          Stream.concat(Stream.of(program.toString()), tool.question.stream()).toList();
      Result result = workspace.runTool(Environment.ofUser(words), TIME_TO_ANSWER);
      if (result.succeeded()) {
        Matcher answer = Pattern.compile(tool.answer, Pattern.MULTILINE).matcher(result.output());
        File real = answer.find() ? new File(answer.group(1)) : program.toFile();
        if (real.isDirectory()) {
          real = new File(real, "bin/" + program.getFileName());
        }
        return (real.exists() ? real : program).toString();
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

  /** For each name, the first such program on the PATH, or else in our own JDK. */
  private static List<Path> candidates(List<String> names) {
    String path = System.getenv().getOrDefault("PATH", System.getenv().getOrDefault("Path", ""));
    String[] folders =
        (path + File.pathSeparator + new File(System.getProperty("java.home"), "bin"))
            .split(File.pathSeparator, -1);
    return names.stream()
        .flatMap(
            name ->
                Stream.of(folders)
                    .map(folder -> new File(folder.replace("\"", ""), Host.THIS.program(name)))
                    .filter(Toolchains::isProgram)
                    .limit(1))
        .map(program -> program.toPath().toAbsolutePath())
        .toList();
  }

  /** Python from the Windows Store is an alias, which is no file to Java, but is listed. */
  private static boolean isProgram(File file) {
    if (Host.THIS != Host.WINDOWS) {
      return file.isFile() && file.canExecute();
    }
    String[] names =
        file.getAbsoluteFile()
            .getParentFile()
            .list((folder, name) -> name.equalsIgnoreCase(file.getName()));
    return names != null && names.length > 0;
  }
}
