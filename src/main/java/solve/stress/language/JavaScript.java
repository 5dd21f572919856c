package solve.stress.language;

import java.util.List;
import java.util.regex.Pattern;
import solve.grid.Grid;
import solve.judge.Signature;
import solve.stress.language.Toolchains.Tool;
import solve.stress.process.CrashPatterns;
import solve.stress.process.Executable;
import solve.stress.process.Executable.Capability;
import solve.stress.process.NameOrigin;
import solve.stress.process.StackLimit;
import solve.stress.process.Workspace.Result;
import solve.support.Host;

/** JavaScript, on Node.js. */
final class JavaScript implements Language {
  /** A slash divides only after a value, so after these marks it starts a regular expression. */
  private static final String REGEX =
      "(?<=[(,=:] ?|return )/(?:[^/\\[\\\\\\n]|\\\\.|\\[(?:[^]\\\\\\n]|\\\\.)*+])++/";

  private static final Tool NODE =
      new Tool(
          List.of("node", "nodejs"),
          List.of("-p", "'at ' + process.execPath"),
          "^at (.+)",
          "{bin,lib}",
          List.of("NODE_PATH"),
          "");

  @Override
  public Pattern commentsAndStrings() {
    return Pattern.compile(
        String.join("|", SourceText.LIKE_C.pattern(), SourceText.SINGLE_QUOTED, REGEX));
  }

  @Override
  public CrashPatterns crashPatterns() {
    return CrashPatterns.JAVASCRIPT;
  }

  @Override
  public String trivialProgram() {
    return "console.log(0);";
  }

  @Override
  public String readsInput() {
    return "\\bstdin\\b|read(?:File)?Sync\\(\\s*0";
  }

  @Override
  public String readsInputInString() {
    return "\\$\\{[^}]*(?:" + readsInput() + ")";
  }

  @Override
  public String entryPoint() {
    return "";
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

  private static String method(Signature signature) {
    return "\\b" + signature.name() + "\\s*\\([^()]*\\)\\s*\\{";
  }

  @Override
  public String definition(Signature signature) {
    return method(signature)
        + "|\\b"
        + signature.name()
        + "\\s*[=:]\\s*(?:function\\b|\\([^()]*\\)\\s*=>)";
  }

  @Override
  public List<List<String>> scopes(SourceText source, Signature signature) {
    String variable = "|\\b(?:var|let|const)\\s+" + signature.name() + "\\b";
    return source.around(method(signature) + variable, "\\bclass\\s+(\\w+)[^{]*\\{");
  }

  @Override
  public List<String> leetCodeScope() {
    return List.of();
  }

  private String callee(SourceText source, Signature signature) {
    return scope(source, signature).stream()
        .findFirst()
        .map(
            owner ->
                (source.has("\\bstatic\\s+" + method(signature)) ? owner : "new " + owner + "()")
                    + "."
                    + signature.name())
        .orElse(signature.name());
  }

  @Override
  public List<RemovableSpan> removable(SourceText source, Signature signature) {
    return ScriptStatements.removable(source, signature.name(), readsInput());
  }

  /** Lodash, and the datastructures-js packages beyond the queue that our driver has. */
  @Override
  public NameOrigin originOf(String name, BuildContext context) {
    boolean supplied =
        context.hasLeetCodePrelude() && name.matches("_|\\w*PriorityQueue|M..Heap|Deque|Stack");
    return supplied ? NameOrigin.JUDGE : NameOrigin.NOWHERE;
  }

  @Override
  public Executable buildFunction(BuildContext context, Signature signature) {
    String rows = signature.cellByCell() ? "cells" : "strings";
    String name = signature.name();
    String callee = callee(context.source(), signature);
    String target =
        callee.equals(name)
            ? "typeof %1$s === 'undefined' ? module.exports.%1$s ?? module.exports : %1$s"
                .formatted(name)
            : "(...args) => %s(...args)".formatted(callee);
    // An ES module can only be loaded from a file, and only its exports can be reached.
    context
        .workspace()
        .write(
            "module/" + context.copy(),
            context.source().text() + "\n;export const solveTarget = () => " + target + ";");
    return inWorker(
        context, rows + (context.hasLeetCodePrelude() ? "-leetcode" : ""), name, target);
  }

  /**
   * Node's main thread can have a large stack only on Linux. Elsewhere the program runs in a
   * worker.
   */
  @Override
  public Executable buildProgram(BuildContext context) {
    if (Host.THIS != Host.UNIX) {
      return inWorker(context, "program", "", "");
    }
    String node = check(context);
    String heap =
        "--max-old-space-size=%s --max-semi-space-size=%s"
            .formatted(context.heapMegabytes(), youngMegabytes(context) / 3);
    return context.executable(
        stack -> {
          String size = stack == StackLimit.DEFAULT ? "" : " --stack-size=" + 900 * stack;
          return StackLimit.apply(
              stack, context.command(node, heap + size, context.pathOf(context.copy())));
        },
        Capability.LARGE_STACK);
  }

  private static Executable inWorker(
      BuildContext context, String mode, String name, String target) {
    String node = check(context);
    String driver = "../" + context.install("solve_driver.cjs");
    String heap = " " + context.heapMegabytes() + " " + youngMegabytes(context);
    return context.executable(
        stack -> context.command(node, driver + heap, "" + stack, mode, name, target),
        Capability.LARGE_STACK);
  }

  /** By default, Node lets up to 192 MB of new garbage pile up. */
  private static int youngMegabytes(BuildContext context) {
    return Math.max(3, Math.min(48, context.heapMegabytes() / 16));
  }

  /** Writes the copy, checks its syntax, and returns the node that did. */
  private static String check(BuildContext context) {
    String node = context.find(NODE);
    context.writeCopy(context.source().text());
    // As for Node itself, an ES module is what cannot be read as a script.
    context.workspace().write("package.json", "{\"type\": \"commonjs\"}");
    Result result = context.run(context.command(node, "--check", context.copy()));
    if (!result.succeeded() && context.submission() != SubmissionKind.REGION) {
      context.workspace().write("package.json", "{\"type\": \"module\"}");
      result = context.run(context.command(node, "--check", context.copy()));
    }
    context.require(result);
    return node;
  }
}
