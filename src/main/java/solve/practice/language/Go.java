package solve.practice.language;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.practice.run.Workspace;
import solve.system.Host;

/** Go. Its compiler refuses both missing and unused imports, and names them, so they are mended. */
final class Go implements Language {
  private static final int MOST_BUILDS = 6;
  private static final Pattern UNDEFINED = Pattern.compile("(?m)undefined: (\\w+)$");
  private static final Pattern UNUSED =
      Pattern.compile(
          "imported and not used: \"([\\w/.-]+)\"|\"([\\w/.-]+)\" imported (?:as \\w+ )?and not used");
  private static final List<String> JUDGE_IMPORTS =
      List.of(
          "bufio",
          "bytes",
          "cmp",
          "container/heap",
          "container/list",
          "fmt",
          "maps",
          "math",
          "math/big",
          "math/bits",
          "math/rand",
          "os",
          "slices",
          "sort",
          "strconv",
          "strings",
          "unicode");

  /** For a Go from before these were built in. */
  private static final Map<String, String> COMPARISONS = Map.of("min", "<", "max", ">");

  @Override
  public List<String> extensions() {
    return List.of("go");
  }

  @Override
  public String readsInput() {
    return "os\\.Stdin|fmt\\.Scan";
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
  public Build function(Bench bench, SourceText source, Signature signature) {
    SourceText needed =
        source.withoutBlocks("^func\\s+(?:main|Test\\w*|Benchmark\\w*)\\s*\\([^{]*\\{");
    String target =
        "\nfunc init() { solveTarget = func() interface{} { return "
            + callee(source, signature)
            + " } }\n";
    // Packages from elsewhere cannot be had, and are mostly for the tests.
    String text =
        needed
            .without("^\\s*package\\s+\\w+")
            .text()
            .replaceAll(
                "(?m)^[ \\t]*(import[ \\t]+)?([\\w.]+[ \\t]+)?\"\\w+\\.\\w+/[^\"]*\"[ \\t]*$", "");
    return build(bench, text + target, bench.install("solve_driver.go"));
  }

  @Override
  public Build program(Bench bench, SourceText source) {
    return build(bench, source.without("^\\s*package\\s+\\w+").text());
  }

  private static Build build(Bench bench, String original, String... driver) {
    ProcessBuilder go =
        bench.command(
            bench.tool(List.of("go")),
            "build -gcflags=-e -o " + Host.THIS.program("solution") + " " + bench.copy(),
            driver);
    go.environment().putAll(Map.of("GO111MODULE", "off", "GOFLAGS", "", "CGO_ENABLED", "0"));
    String text = original;
    for (int build = 1; ; build++) {
      bench.writeCopy("package main; " + text);
      Workspace.Result result = bench.workspace().runTool(go);
      String mended = mend(text, result.output());
      if (result.succeeded() || mended.equals(text) || build == MOST_BUILDS) {
        bench.require(result);
        return bench.build(stack -> bench.command(bench.executable(), "" + stack));
      }
      text = mended;
    }
  }

  private static String mend(String original, String errors) {
    String text = original;
    for (MatchResult unused : UNUSED.matcher(errors).results().toList()) {
      String path = unused.group(1) == null ? unused.group(2) : unused.group(1);
      text =
          text.replaceFirst(
              "(?:(?!import)\\b\\w+[ \\t]+)?\"" + Pattern.quote(path) + "\"", "_ \"" + path + "\"");
    }
    for (String name :
        UNDEFINED.matcher(errors).results().map(match -> match.group(1)).distinct().toList()) {
      for (String path : JUDGE_IMPORTS) {
        text = ("/" + path).endsWith("/" + name) ? "import \"" + path + "\"; " + text : text;
      }
      if (COMPARISONS.containsKey(name)) {
        text +=
            "\nfunc %s[T int | int32 | int64 | byte | float64](a, b T) T { if a %s b { return a }; return b }\n"
                .formatted(name, COMPARISONS.get(name));
      }
    }
    return text;
  }
}
