package solve.practice.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.practice.run.Workspace.Result;
import solve.support.Host;

/** Java. The driver finds the method by reflection, in any class. */
final class Java implements Language {
  private static final String IMPORTS =
      Stream.of("util", "util.function", "util.stream", "util.concurrent.atomic", "math", "io")
          .map(name -> "import java." + name + ".*; ")
          .collect(Collectors.joining());
  private static final String TYPE = "\\b(?:class|interface|enum|record)\\s+(\\w+)[^{;]*\\{";
  private static final String MAIN = "\\bvoid\\s+main\\s*\\(";
  private static final String ANNOTATIONS = "(?:@[\\w.]+\\s*(?:\\([^()]*\\)\\s*)?)*";
  private static final String SPARE =
      "\\bimport\\s[^;]*;|"
          + (ANNOTATIONS + "(?:(?:public|static|final)\\s+)*" + MAIN + "[^{;]*\\{|")
          + (ANNOTATIONS
              + "@(?:\\w*Test|Before\\w*|After\\w*)\\b\\s*(?:\\([^()]*\\)\\s*)?"
              + ANNOTATIONS
              + "[^{]*\\{");

  /**
   * Without the trap limits the JIT bets that a deep recursion never returns, and then takes
   * seconds to undo that bet frame by frame.
   */
  private static final String QUICK =
      "-XX:-UsePerfData -XX:+UseSerialGC -XX:PerMethodTrapLimit=0 -XX:PerBytecodeTrapLimit=0"
          + " -DONLINE_JUDGE=true -cp .";

  @Override
  public List<String> extensions() {
    return List.of("java");
  }

  @Override
  public String readsInput() {
    return "\\b(?:System|FileDescriptor)\\s*\\.\\s*in\\b|\\(in\\)|\\breadln\\(";
  }

  @Override
  public String declaration(Signature signature) {
    return (signature.givesPoints() ? "int[][] " : "int ")
        + signature.name()
        + signature.parameters("int %s", signature.cellByCell() ? "char[][] %s" : "String[] %s");
  }

  @Override
  public String call(SourceText source, Signature signature, String numbers, Grid grid) {
    String method = "\\b" + signature.name() + "\\s*\\([^()]*\\)[^;{}()]*\\{";
    String owner = String.join(".", source.around(method, TYPE));
    boolean shared = source.has("\\bstatic\\b[^;{}()]*" + method);
    return "%s.%s(%s, new %s {%s})"
        .formatted(
            shared ? owner : "new " + owner + "()",
            signature.name(),
            numbers,
            signature.cellByCell() ? "char[][]" : "String[]",
            Language.rows(grid, signature.cellByCell(), "{%s}", "%s"));
  }

  @Override
  public SpareParts spare(SourceText source, Signature signature) {
    return () -> source.all(SPARE);
  }

  @Override
  public Build function(Bench bench, Signature signature) {
    String java = compile(bench, bench.install("SolveDriver.java"));
    return new SourceBuild(
        bench, stack -> bench.command(java, QUICK + " SolveDriver", "" + stack, signature.name()));
  }

  @Override
  public Build program(Bench bench) {
    String java = compile(bench);
    SourceText source = bench.source();
    String main =
        source.find("\\bpackage\\s+([\\w.]+)").map(name -> name + ".").orElse("")
            + mainClass(source);
    // A stack size of 0 is Java's own way to ask for the default.
    return new SourceBuild(bench, stack -> bench.command(java, QUICK, "-Xss" + stack + "m", main));
  }

  /** Of the classes with a main, the public one or Main, as a judge would start. */
  private static String mainClass(SourceText source) {
    String wanted = source.find("^public\\s+(?:final\\s+)?class\\s+(\\w+)").orElse("Main");
    return source.all(MAIN).stream()
        .map(main -> String.join("$", source.around(main, TYPE)))
        .max(Comparator.comparing(wanted::equals))
        // From Java 25 on, main may stand in no class; the file's name is then the class's.
        .map(name -> name.isEmpty() ? Bench.STEM : name)
        .orElse(wanted);
  }

  /** Returns the java that goes with the compiler. */
  private static String compile(Bench bench, String... driver) {
    Path own = Path.of(System.getProperty("java.home"), "bin", Host.THIS.program("javac"));
    Path javac =
        Bench.onPath(List.of("javac"))
            .or(() -> Optional.of(own).filter(Files::exists))
            .orElseThrow(() -> bench.missing("javac"));
    // LeetCode also supplies JavaFX's Pair.
    boolean pair = bench.source().has("\\bPair\\b");
    String imports = IMPORTS + (pair ? "import javafx.util.*; " : "");
    // Only a public class must have its file's name.
    bench.writeCopy(
        bench
            .source()
            .rewritten(
                "\\bpublic(?=\\s+(?:(?:final|abstract)\\s+)?(?:class|interface|enum|record)\\s)",
                "      ")
            .rewritten("\\bpackage\\s[^;]*;|\\A(?!\\s*package\\s)", "%s" + imports)
            .text());
    String options =
        "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -cp . -d . "
            + bench.copy()
            + (pair ? " " + bench.installAs("Pair.java", "javafx/util/Pair.java") : "");
    Result result = bench.workspace().runTool(bench.command(javac.toString(), options, driver));
    // An error on the line that got the imports is shown without them.
    String output = result.output().replace(imports, "").replace(" ".repeat(imports.length()), "");
    bench.require(new Result(result.succeeded(), output));
    return javac.resolveSibling(Host.THIS.program("java")).toString();
  }
}
