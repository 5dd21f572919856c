package solve.stress.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.grid.Grid;
import solve.judge.Signature;
import solve.stress.language.Toolchains.Tool;
import solve.stress.process.Executable;
import solve.stress.process.Executable.Feature;
import solve.stress.process.StackLimit;
import solve.support.Host;

/**
 * Python. The driver supplies the judge's imports to a function, and a large stack to both ways.
 */
final class Python implements Language {
  private static final String MAIN = "__main__";

  private static final Tool PYTHON =
      new Tool(
          Host.THIS == Host.WINDOWS
              ? List.of("py", "python", "python3")
              : List.of("python3", "python"),
          List.of("-X", "utf8", "-c", "import sys; print('at', sys.executable)"),
          "^at (.+)");

  @Override
  public List<String> extensions() {
    return List.of("py");
  }

  @Override
  public Pattern commentsAndStrings() {
    return Pattern.compile(
        "#[^\\n]*+|'''(?s:.*?)'''|" + SourceText.STRINGS + "|" + SourceText.SINGLE_QUOTED);
  }

  @Override
  public String readsInput() {
    return "\\binput\\s*\\(|=\\s*input *$|\\biter\\(input|\\bstdin\\b|(?:open|read|FileIO)\\(0\\b|fileinput";
  }

  @Override
  public String declaration(Signature signature) {
    return "def " + signature.name() + signature.parameters("%s", "%s");
  }

  /** A definition belongs to the nearest statement above it that is not indented. */
  @Override
  public List<List<String>> scopes(SourceText source, Signature signature) {
    List<List<String>> scopes = new ArrayList<>();
    Optional<String> type = Optional.empty();
    for (MatchResult line : source.matches("^class (\\w+)|^([ \\t]*)def (\\w+)").toList()) {
      boolean top = line.group(1) != null || line.group(2).isEmpty();
      type = top ? Optional.ofNullable(line.group(1)) : type;
      if (signature.name().equals(line.group(3))) {
        scopes.add(type.stream().toList());
      }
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

  /** The name of its module. As the main one it also runs its tests, so that comes second. */
  @Override
  public String firstVersion(SubmissionKind submission, SourceText source) {
    return submission == SubmissionKind.FUNCTION ? BuildContext.STEM : MAIN;
  }

  @Override
  public Optional<String> nextVersion(BuildContext context, BuildError error) {
    return error.undefinedName().filter(name -> isUnderMainGuard(name, context)).map(name -> MAIN);
  }

  private static boolean isUnderMainGuard(String name, BuildContext context) {
    String mention = "(?s)^if __name__.*(?<!\\.)" + SourceText.word(name);
    return !context.version().equals(MAIN) && context.source().has(mention);
  }

  /** The sortedcontainers package, Python 2's xrange, and what Python has gained since 3.8. */
  @Override
  public boolean isDefinedElsewhere(String name, BuildContext context) {
    return name.matches("Sorted(?:List|Dict|Set)|xrange|cache|lcm|pairwise|batched")
        || isUnderMainGuard(name, context);
  }

  @Override
  public Executable buildFunction(BuildContext context, Signature signature) {
    String name = String.join("", scope(context.source(), signature)) + "." + signature.name();
    return build(context, signature.cellByCell() ? "cells" : "strings", name);
  }

  @Override
  public Executable buildProgram(BuildContext context) {
    return build(context, "program", "");
  }

  private static Executable build(BuildContext context, String mode, String name) {
    context.writeCopy(context.source().text());
    String python = context.find(PYTHON);
    String options = "-B -u -X utf8 " + context.install("solve_driver.py");
    context.require(
        context.run(context.command(python, options, name.isEmpty() ? "check-program" : "check")));
    return context.executable(
        stack -> {
          ProcessBuilder command =
              context.command(python, options, mode, "" + stack, context.version(), name);
          command.environment().put("SOLVE_HOME", context.home());
          return StackLimit.apply(stack, command);
        },
        Feature.LARGE_STACK,
        Feature.STACK_DUMP);
  }
}
