package solve.stress.process;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.support.Host;

/** The environment variables that a process gets. */
public final class Environment {
  /**
   * Only what finds programs and libraries is passed to a toolchain or a solution. Any other
   * variable could change a verdict, as GOOS, NODE_OPTIONS and PYTHONOPTIMIZE do.
   */
  private static final Pattern PASSED =
      Pattern.compile(
          "(?i)PATH|HOME|USER|XDG_CACHE_HOME|(?:LD_|DYLD_)?LIBRARY_PATH|CPATH|CPLUS_INCLUDE_PATH"
              + "|SDKROOT|DEVELOPER_DIR|NIX_\\w+|PYTHONHOME|PYTHONPATH|PYTHONUSERBASE|NODE_PATH|GOPATH|GOCACHE"
              + "|CARGO_HOME|RUSTUP_HOME|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERPROFILE"
              + "|(?:LOCAL)?APPDATA|PROGRAM(?:FILES.*|DATA)|INCLUDE|LIB|WINE\\w+");

  private static final Pattern PATHS =
      Pattern.compile("(?i).*PATH|.*HOME|PYTHONUSERBASE|INCLUDE|LIB");

  private Environment() {}

  /** A command in the user's folder and environment, less what would colour its answer. */
  public static ProcessBuilder ofUser(List<String> words) {
    ProcessBuilder builder = new ProcessBuilder(words);
    Map<String, String> variables = builder.environment();
    List.of(Host.TYPED_ARGUMENTS, "FORCE_COLOR", "CLICOLOR_FORCE").forEach(variables::remove);
    // The launcher may have set a locale for our own sake.
    String locale = System.getProperty("solve.lcAll");
    if (locale != null) {
      variables.compute("LC_ALL", (name, ours) -> locale.isEmpty() ? null : locale);
    }
    return builder;
  }

  /** A command in a folder of ours, which also takes its temporary files. */
  static ProcessBuilder isolated(List<String> words, Path folder) {
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(words)).directory(folder.toFile());
    Map<String, String> variables = builder.environment();
    // Of the locale only the encoding stays, so that messages and numbers are always alike.
    Optional<String> encoding =
        Stream.of("LC_ALL", "LC_CTYPE", "LANG")
            .map(name -> variables.getOrDefault(name, ""))
            .filter(value -> !value.isEmpty())
            .findFirst();
    variables.keySet().removeIf(PASSED.asMatchPredicate().negate());
    variables.replaceAll((name, value) -> PATHS.matcher(name).matches() ? absolute(value) : value);
    encoding.ifPresent(value -> variables.put("LC_CTYPE", value));
    // ccache would write to the home folder.
    variables.put("CCACHE_DISABLE", "1");
    setTemporaryFolder(builder, folder.toString());
    return builder;
  }

  static void setTemporaryFolder(ProcessBuilder command, String folder) {
    List.of("TMPDIR", "TMP", "TEMP").forEach(name -> command.environment().put(name, folder));
  }

  /** The first program of this name on the PATH, or else in our own JDK. */
  public static Optional<Path> findProgram(String name) {
    String path = System.getenv().getOrDefault("PATH", System.getenv().getOrDefault("Path", ""));
    String jdk = new File(System.getProperty("java.home"), "bin").getPath();
    return Stream.concat(Stream.of(path.split(File.pathSeparator, -1)), Stream.of(jdk))
        .map(folder -> new File(folder.replace("\"", ""), Host.THIS.program(name)))
        .filter(Environment::isProgram)
        .map(program -> program.toPath().toAbsolutePath())
        .findFirst();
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

  /** A relative path was meant from the user's folder. Windows allows a path in quotes. */
  private static String absolute(String paths) {
    return Stream.of(paths.split(File.pathSeparator, -1))
        .map(
            path ->
                path.isEmpty() || path.startsWith("\"") ? path : new File(path).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }
}
