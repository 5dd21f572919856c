package solve.practice.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.system.Host;

/** Java. The driver finds the method by reflection, in any class. */
final class Java implements Language {
  private static final String IMPORTS =
      Stream.of("util", "util.function", "util.stream", "util.concurrent.atomic", "math", "io")
          .map(name -> "import java." + name + ".*; ")
          .collect(Collectors.joining());
  private static final String TYPE = "\\b(?:class|interface|enum|record)\\s+(\\w+)[^{;]*\\{";
  private static final String MAIN = "\\bvoid\\s+main\\s*\\(";
  private static final String QUICK = "-XX:-UsePerfData -XX:+UseSerialGC -DONLINE_JUDGE=true";

  @Override
  public List<String> extensions() {
    return List.of("java");
  }

  @Override
  public String readsInput() {
    return "System\\s*\\.\\s*in\\b";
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

  /** The judge calls neither main nor tests, so they may use helpers that are not there. */
  @Override
  public Build function(Bench bench, SourceText source, Signature signature) {
    SourceText needed =
        source
            .withoutBlocks("(?:(?:public|static|final)\\s+)*" + MAIN + "[^{;]*\\{")
            .withoutBlocks(
                "(?:@\\w+(?:\\([^()]*\\))?\\s+)*@(?:Test|ParameterizedTest|Before\\w*)\\b[^{]*\\{")
            .without("^\\s*import\\s+(?!(?:static\\s+)?javax?\\.)[^;]*;");
    String java = compile(bench, needed, bench.install("SolveDriver.java"));
    return bench.build(
        stack -> bench.command(java, QUICK + " -cp . SolveDriver", "" + stack, signature.name()));
  }

  @Override
  public Build program(Bench bench, SourceText source) {
    String java = compile(bench, source);
    String main = String.join("$", source.around(MAIN, TYPE));
    return bench.build(stack -> bench.command(java, QUICK + " -cp .", "-Xss" + stack + "m", main));
  }

  /** Returns the java that goes with the compiler. */
  private static String compile(Bench bench, SourceText source, String... driver) {
    Path own = Path.of(System.getProperty("java.home"), "bin", Host.THIS.program("javac"));
    Path javac =
        Bench.onPath(List.of("javac"))
            .or(() -> Optional.of(own).filter(Files::exists))
            .orElseThrow(() -> bench.missing("javac"));
    SourceText plain =
        source
            .without("^\\s*package\\s[^;]*;")
            .without(
                "\\bpublic(?=\\s+(?:(?:final|abstract)\\s+)?(?:class|interface|enum|record)\\s)");
    // LeetCode also supplies JavaFX's Pair.
    boolean pair = source.has("\\bPair\\b");
    bench.writeCopy(IMPORTS + (pair ? "import javafx.util.*; " : "") + plain.text());
    String options =
        "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -cp . -d . ";
    bench.require(
        bench.command(
            javac.toString(),
            options
                + bench.copy()
                + (pair ? " " + bench.installAs("Pair.java", "javafx/util/Pair.java") : ""),
            driver));
    return javac.resolveSibling(Host.THIS.program("java")).toString();
  }
}
