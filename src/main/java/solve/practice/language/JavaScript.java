package solve.practice.language;

import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.support.Host;

/** JavaScript, on Node.js. */
final class JavaScript implements Language {
  /** A slash divides only after a value, so after these marks it starts a regular expression. */
  private static final String REGEX =
      "(?<=[(,=:] ?)/(?:[^/\\[\\\\\\n]|\\\\.|\\[(?:[^]\\\\\\n]|\\\\.)*+])++/";

  @Override
  public List<String> extensions() {
    return List.of("js");
  }

  @Override
  public Pattern commentsAndStrings() {
    return Pattern.compile(
        String.join("|", SourceText.LIKE_C.pattern(), SourceText.SINGLE_QUOTED, REGEX));
  }

  @Override
  public String readsInput() {
    return "\\bstdin\\b|read(?:File)?Sync\\(\\s*0";
  }

  @Override
  public String declaration(Signature signature) {
    return "function " + signature.name() + signature.parameters("%s", "%s");
  }

  @Override
  public String call(SourceText source, Signature signature, String numbers, Grid grid) {
    return "%s(%s, [%s])"
        .formatted(
            callee(source, signature),
            numbers,
            Language.rows(grid, signature.cellByCell(), "[%s]", "%s"));
  }

  private static String callee(SourceText source, Signature signature) {
    String method = "\\b" + signature.name() + "\\s*\\([^()]*\\)\\s*\\{";
    return source.around(method, "\\bclass\\s+(\\w+)[^{]*\\{").stream()
        .findFirst()
        .map(
            owner ->
                (source.has("\\bstatic\\s+" + method) ? owner : "new " + owner + "()")
                    + "."
                    + signature.name())
        .orElse(signature.name());
  }

  @Override
  public SpareParts spare(SourceText source, Signature signature) {
    return new TopLevel(source, signature.name(), readsInput());
  }

  /** Lodash, and the datastructures-js packages beyond the queue that our driver has. */
  @Override
  public boolean judgeDefines(Bench bench, String name) {
    return name.matches("_|\\w*PriorityQueue|M..Heap|Deque|Stack");
  }

  @Override
  public Build function(Bench bench, Signature signature) {
    String node = check(bench);
    String driver = bench.install("solve_driver.cjs");
    String rows = signature.cellByCell() ? "cells" : "strings";
    String callee = callee(bench.source(), signature);
    return new SourceBuild(
        bench,
        stack ->
            bench.command(node, driver, "" + stack, rows, signature.name(), callee, bench.home()));
  }

  @Override
  public Build program(Bench bench) {
    String node = check(bench);
    // Node must stop short of the system's limit, which only Unix lets us raise.
    IntFunction<String> size =
        stack ->
            Host.THIS == Host.UNIX && stack != Build.DEFAULT_STACK
                ? "--stack-size=" + 900 * stack
                : "";
    return new SourceBuild(
        bench,
        stack -> Bench.withStack(stack, bench.command(node, size.apply(stack), bench.copy())));
  }

  /** Writes the copy, checks its syntax, and returns the node that did. */
  private static String check(Bench bench) {
    String node = bench.tool(List.of("node", "nodejs"));
    bench.writeCopy(bench.source().text());
    // As for Node itself, an ES module is what cannot be read as a script.
    bench.workspace().write("package.json", "{\"type\": \"commonjs\"}");
    if (!bench.succeeds(bench.command(node, "--check", bench.copy()))) {
      bench.workspace().write("package.json", "{\"type\": \"module\"}");
      bench.require(bench.command(node, "--check", bench.copy()));
    }
    return node;
  }
}
