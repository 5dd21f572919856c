package solve.practice.language;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.practice.run.Workspace;
import solve.support.Host;

/**
 * Go. The judge supplies imports, and Go refuses unused ones, so it gets those that it asks for.
 */
final class Go implements Language {
  private static final Pattern UNDEFINED = Pattern.compile("(?m)undefined: (\\w+)$");
  private static final String IMPORT = "(?:[\\w.]+[ \\t]+)?\" *\"";
  private static final String SPARE =
      "\\bimport\\s+%1$s|(?=%1$s)(?<=\\bimport ?\\([^()]{0,2000})%1$s".formatted(IMPORT)
          + "|^func\\s+(?:main|Test\\w*|Benchmark\\w*)\\s*\\([^{]*\\{";

  /** For a Go from before these were built in. */
  private static final Map<String, String> COMPARISONS = Map.of("min", "<", "max", ">");

  private static final String COMPARISON =
      "\nfunc %s[T ~int | ~int32 | ~int64 | ~byte | ~float64](a T, rest ...T) T"
          + " { for _, b := range rest { if b %s a { a = b } }; return a }\n";

  @Override
  public List<String> extensions() {
    return List.of("go");
  }

  @Override
  public String readsInput() {
    return "\\bStdin\\b|\\bScan(?:f|ln)?\\(";
  }

  @Override
  public String declaration(Signature signature) {
    return "func "
        + signature.name()
        + signature.parameters("%s int", signature.cellByCell() ? "%s [][]rune" : "%s []string")
        + (signature.givesPoints() ? " [][]int" : " int");
  }

  @Override
  public String call(SourceText source, Signature signature, String numbers, Grid grid) {
    String type =
        source.find("\\b" + signature.name() + "\\([^()]*?((?:\\[\\])+\\w+)\\)").orElse("[]string");
    return "%s(%s, %s{%s})"
        .formatted(
            callee(source, signature),
            numbers,
            type,
            Language.rows(grid, type.startsWith("[][]"), "{%s}", "%s"));
  }

  private static String callee(SourceText source, Signature signature) {
    return source
            .find("\\bfunc\\s*\\([^()]*?(\\w+)\\)\\s*" + signature.name() + "\\b")
            .map(owner -> "new(" + owner + ").")
            .orElse("")
        + signature.name();
  }

  @Override
  public SpareParts spare(SourceText source, Signature signature) {
    return () -> source.all(SPARE);
  }

  @Override
  public boolean hasSmallStack() {
    return false;
  }

  @Override
  public Build function(Bench bench, Signature signature) {
    String target =
        "\n\nfunc init() { solveTarget = func() interface{} { return %s } }\n"
            .formatted(callee(bench.source(), signature));
    return build(
        bench, Language.withMainAside(bench.source()), target, bench.install("solve_driver.go"));
  }

  @Override
  public Build program(Bench bench) {
    return build(bench, bench.source(), "");
  }

  private static Build build(Bench bench, SourceText source, String call, String... driver) {
    String options =
        "build -gcflags=-e -o " + Host.THIS.program(Bench.PROGRAM) + " " + bench.copy();
    bench.writeCopy(inMain(source, "") + call);
    Workspace.Result result = bench.workspace().runTool(go(bench, options, driver));
    List<String> undefined =
        UNDEFINED.matcher(result.output()).results().map(match -> match.group(1)).toList();
    if (!undefined.isEmpty()) {
      bench.writeCopy(inMain(source, imports(bench, undefined)) + call + comparisons(undefined));
      result = bench.workspace().runTool(go(bench, options, driver));
    }
    bench.require(result);
    return new SourceBuild(bench, stack -> bench.start(Bench.PROGRAM, stack));
  }

  private static ProcessBuilder go(Bench bench, String options, String... more) {
    ProcessBuilder go = bench.command(bench.tool(List.of("go")), options, more);
    go.environment().putAll(Map.of("GO111MODULE", "off", "GOFLAGS", "", "CGO_ENABLED", "0"));
    return go;
  }

  private static String inMain(SourceText source, String imports) {
    String clause = "\\bpackage\\s+\\w+;?|\\A(?!\\s*package\\b)";
    return source.rewritten(clause, "package main; " + imports).text();
  }

  /** The standard packages of these names. The shortest path is the usual one, as math/rand is. */
  private static String imports(Bench bench, List<String> names) {
    List<String> paths =
        bench
            .require(go(bench, "list std"))
            .lines()
            .filter(path -> !path.contains("internal"))
            .sorted(Comparator.comparing(String::length))
            .toList();
    return names.stream()
        .distinct()
        .flatMap(name -> paths.stream().filter(path -> ("/" + path).endsWith("/" + name)).limit(1))
        .map(path -> "import \"" + path + "\"; ")
        .collect(Collectors.joining());
  }

  private static String comparisons(List<String> names) {
    return COMPARISONS.keySet().stream()
        .filter(names::contains)
        .map(name -> COMPARISON.formatted(name, COMPARISONS.get(name)))
        .collect(Collectors.joining());
  }
}
