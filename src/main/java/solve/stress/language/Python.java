package solve.stress.language;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.grid.Grid;
import solve.judge.Signature;
import solve.stress.language.Toolchains.Tool;
import solve.stress.process.CrashPatterns;
import solve.stress.process.Executable;
import solve.stress.process.Executable.Capability;
import solve.stress.process.NameOrigin;
import solve.stress.process.StackLimit;
import solve.support.Host;

/** Python. The driver supplies LeetCode's imports, and gives a large stack to a program too. */
final class Python implements Language {

  /** The groups are the indent, a class's name and a function's name. */
  private static final String BLOCK_HEADER =
      "^([ \\t]*)(?:class (%1$s)|def (%1$s)|(?:if|elif|else|try|except|finally|with|for|while|match|case|async)\\b)"
          .formatted(SourceText.NAME);

  /** An indented block, with the class that a def directly in it belongs to, if any. */
  private record Block(int indent, List<String> owner) {}

  /** sys.path has the virtual environment and the user's site folder. */
  private static final String WHERE =
      "import sys; print('at', sys.executable); [print('library', path) for path in sys.path + [sys.base_prefix + '/lib']]";

  private static final Tool PYTHON =
      new Tool(
          Host.THIS == Host.WINDOWS
              ? List.of("python", "py", "python3")
              : List.of("python3", "python"),
          List.of("-X", "utf8", "-c", WHERE),
          "^at (.+)",
          "{bin,lib,lib64,pyvenv.cfg}",
          List.of("PYTHONPATH"),
          "");

  @Override
  public Pattern commentsAndStrings() {
    return Pattern.compile(
        "#[^\\n]*+|'''(?s:.*?)'''|" + SourceText.STRINGS + "|" + SourceText.SINGLE_QUOTED);
  }

  @Override
  public CrashPatterns crashPatterns() {
    return CrashPatterns.PYTHON;
  }

  @Override
  public String trivialProgram() {
    return "print(0)";
  }

  @Override
  public String readsInput() {
    return "\\binput\\s*\\(|=\\s*input *$|\\biter\\(input|\\bstdin\\b(?!=)|(?:open|read|FileIO)\\(0\\b|fileinput";
  }

  @Override
  public String readsInputInString() {
    return "\\b[fF][rR]?[\"'].*\\{[^}\\n]*\\b(?:input\\s*\\(|stdin\\b)";
  }

  @Override
  public String entryPoint() {
    return "";
  }

  @Override
  public String declaration(Signature signature) {
    return "def " + signature.name() + signature.parameters("%s", "%s");
  }

  @Override
  public String definition(Signature signature) {
    return "\\bdef\\s+%1$s\\b|^%1$s\\s*=\\s*(?:lambda\\b|\\w+ *$)".formatted(signature.name());
  }

  /** A definition is a method if the nearest class or function round it is a class. */
  @Override
  public List<List<String>> scopes(SourceText source, Signature signature) {
    List<List<String>> scopes = new ArrayList<>();
    Deque<Block> open = new ArrayDeque<>();
    for (MatchResult header : source.matches(BLOCK_HEADER).toList()) {
      int indent = header.group(1).length();
      while (!open.isEmpty() && open.peek().indent >= indent) {
        open.pop();
      }
      List<String> owner = open.isEmpty() ? List.of() : open.peek().owner;
      if (header.group(2) != null) {
        owner = List.of(source.decode(header.group(2)));
      } else if (header.group(3) != null) {
        if (header.group(3).equals(signature.name())) {
          scopes.add(owner);
        }
        owner = List.of();
      }
      open.push(new Block(indent, owner));
    }
    return scopes;
  }

  @Override
  public String call(SourceText source, Signature signature, String numbers, Grid grid) {
    String owner =
        scope(source, signature).stream().map(type -> type + "().").collect(Collectors.joining());
    return "%s%s(%s, [%s])"
        .formatted(
            owner,
            signature.name(),
            numbers,
            Language.rows(grid, signature.cellByCell(), "[%s]", "%s"));
  }

  @Override
  public List<RemovableSpan> removable(SourceText source, Signature signature) {
    return ScriptStatements.removable(source, signature.name(), readsInput());
  }

  /**
   * Running a function's file as the main module also runs its tests, so that is done only on a
   * retry.
   */
  private static boolean runsAsMain(BuildContext context) {
    return context.submission() != SubmissionKind.FUNCTION || context.retries() > 0;
  }

  @Override
  public boolean mayRetry(BuildContext context, BuildError error) {
    return error.undefinedName().filter(name -> isUnderMainGuard(name, context)).isPresent();
  }

  private static boolean isUnderMainGuard(String name, BuildContext context) {
    String mention = "(?s)^if __name__.*(?<!\\.)" + SourceText.word(name);
    return !runsAsMain(context) && context.source().has(mention);
  }

  /** LeetCode's sortedcontainers, its Python 2, and what its imports have gained since 3.8. */
  @Override
  public NameOrigin originOf(String name, BuildContext context) {
    if (isUnderMainGuard(name, context)) {
      return NameOrigin.LEFT_OUT_PART;
    }
    boolean supplied =
        context.hasLeetCodePrelude()
            && name.matches("Sorted(?:List|Dict|Set)|xrange|cache|lcm|pairwise|batched");
    return supplied ? NameOrigin.JUDGE : NameOrigin.NOWHERE;
  }

  @Override
  public Executable buildFunction(BuildContext context, Signature signature) {
    String name = String.join("", scope(context.source(), signature)) + "." + signature.name();
    String rows = signature.cellByCell() ? "cells" : "strings";
    return build(context, rows + (context.hasLeetCodePrelude() ? "-leetcode" : ""), name);
  }

  @Override
  public Executable buildProgram(BuildContext context) {
    return build(context, "program", "");
  }

  private static Executable build(BuildContext context, String mode, String name) {
    context.writeCopy(context.source().text());
    String python = context.find(PYTHON);
    String options = "-B -u -X utf8";
    String driver = context.pathOf(context.install("solve_driver.py"));
    context.require(
        context.run(
            context.command(
                python, options, driver, context.hasLeetCodePrelude() ? "check" : "check-file")));
    String module = runsAsMain(context) ? "__main__" : BuildContext.STEM;
    return context.executable(
        stack ->
            StackLimit.apply(
                stack, context.command(python, options, driver, mode, "" + stack, module, name)),
        Capability.LARGE_STACK,
        Capability.STACK_DUMP);
  }
}
