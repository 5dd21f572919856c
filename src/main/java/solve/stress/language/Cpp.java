package solve.stress.language;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.grid.Grid;
import solve.judge.Signature;
import solve.stress.language.RemovableSpan.Kind;
import solve.stress.process.CrashPatterns;
import solve.stress.process.Executable;
import solve.support.SolveException;

/** C++. The driver goes before the file, out of reach of its macros; only the call comes after. */
final class Cpp implements Language {
  private static final String SCOPE =
      "\\b(?:class|struct|namespace)\\s+(\\w+(?:::\\w+)*)[^{;()]*\\{";

  private static final String MAIN = "^[ \\t]*(?:\\w+\\s+)?main\\s*\\([^{;]*\\{";

  /** A main needs no return, but it would once the driver has renamed it. */
  private static final String EXEMPT_FROM_RETURN =
      "_Pragma(\"GCC diagnostic push\") _Pragma(\"GCC diagnostic ignored \\\"-Wreturn-type\\\"\") %s _Pragma(\"GCC diagnostic pop\")";

  private static final Map<Kind, String> REMOVABLE =
      Map.of(
          Kind.IMPORT, "#\\s*include\\b.*",
          Kind.USE_OF_IMPORT, "^using\\s[^;=]*;",
          Kind.MAIN, MAIN + "|^TEST\\w*\\s*\\([^{;]*\\{");

  /** Names and syntax that a newer standard has taken or dropped. */
  private static final Pattern TOO_NEW =
      Pattern.compile(
          "ambiguous|redeclared|redefinition|ISO C\\+\\+|\\b(?:requires|concept|char8_t|random_shuffle|bind2nd|auto_ptr)\\b|operator>>");

  @Override
  public CrashPatterns crashPatterns() {
    return CrashPatterns.CPP;
  }

  @Override
  public String trivialProgram() {
    return "#include <iostream>\nint main() { std::cout << 0; }";
  }

  @Override
  public String readsInput() {
    return "\\b(?:cin(?!\\s*\\.\\s*(?:tie|sync))|scanf|getchar\\w*|gets|stdin|STDIN_FILENO|read\\(0)\\b";
  }

  @Override
  public String declaration(Signature signature) {
    return (signature.givesPoints() ? "vector<vector<int>> " : "int ")
        + signature.name()
        + signature.parameters(
            "int %s", signature.cellByCell() ? "vector<vector<char>>& %s" : "vector<string>& %s");
  }

  @Override
  public String call(SourceText source, Signature signature, String numbers, Grid grid) {
    return "{ %s %s = {%s}; %s(%s, %2$s); }"
        .formatted(
            signature.cellByCell() ? "vector<vector<char>>" : "vector<string>",
            signature.grid(),
            Language.rows(grid, signature.cellByCell(), "{%s}", "%s"),
            callee(source, signature, "%s()."),
            numbers);
  }

  @Override
  public String definition(Signature signature) {
    return "\\b%s\\s*(?:\\([^;{}()]*\\)[^;{}()]*\\{|=\\s*\\[)".formatted(signature.name());
  }

  /** A definition's first parameter has a type, which a call's has not. */
  @Override
  public List<List<String>> scopes(SourceText source, Signature signature) {
    return source.around(
        "(?<![\\w:.])" + signature.name() + "\\s*\\(\\s*(?:[\\w:]+[ &]+\\w|int,)", SCOPE);
  }

  /**
   * The expression to call. For a method, {@code object} is a format that makes an object from the
   * class's name.
   */
  private String callee(SourceText source, Signature signature, String object) {
    List<String> names = scope(source, signature);
    String scope = String.join("::", names);
    boolean method =
        !names.isEmpty()
            && source.has("\\b(?:class|struct)\\s+" + names.get(names.size() - 1) + "\\b");
    return (method ? object.formatted(scope) : scope + (scope.isEmpty() ? "" : "::"))
        + signature.name();
  }

  /** Compiling is slow, so an older standard is tried only if the first error suggests it. */
  @Override
  public boolean mayRetry(BuildContext context, BuildError error) {
    return context.submission() != SubmissionKind.REGION
        && context.retries() + 1 < CppCompiler.STANDARDS.size()
        && TOO_NEW.matcher(error.firstError()).find();
  }

  /** Only the preprocessor knows whether a call stands in code that is compiled. */
  @Override
  public void refuseRedirection(BuildContext context) {
    if (!context.source().has("\\bfreopen\\b")) {
      return;
    }
    context.writeCopy(context.source().rewritten("\\bfreopen\\b", "SOLVE_FREOPEN __LINE__").text());
    Matcher call =
        Pattern.compile("SOLVE_FREOPEN\\s+(\\d+)")
            .matcher(new CppCompiler(context, "").preprocess());
    if (call.find()) {
      String message =
          "%s:%s: this freopen puts a file in place of the judge's stream; remove it, or put it under #ifndef ONLINE_JUDGE; --as function or --as program tests the file as it is";
      throw new SolveException(message.formatted(context.builder().file().path(), call.group(1)));
    }
  }

  /** An error in a template is blamed on the line that instantiated the template. */
  @Override
  public String errorLine(String copy) {
    return Language.super.errorLine(copy)
        + "\\d+: +(?:(?:fatal )?error|required from|note: in inst)";
  }

  @Override
  public List<RemovableSpan> removable(SourceText source, Signature signature) {
    return RemovableSpan.all(source, REMOVABLE);
  }

  @Override
  public Executable buildFunction(BuildContext context, Signature signature) {
    SourceText source = context.source();
    String call =
        "SOLVE_MAIN(solve_driver::%s, %s(solve_numbers[0], %ssolve_grid))"
            .formatted(
                signature.givesPoints() ? "Points" : "Count",
                callee(source, signature, "solve_driver::Fresh<%s>()->"),
                signature.numbers().size() > 1 ? "solve_numbers[1], " : "");
    String options = "-include " + context.install("solve_driver.hpp");
    if (context.hasLeetCodePrelude()) {
      context
          .workspace()
          .write("judge.hpp", "#include \"headers/bits/stdc++.h\"\nusing namespace std;\n");
      options = "-include judge.hpp " + options;
      if (context.submission() != SubmissionKind.REGION) {
        source = source.rewritten(MAIN, EXEMPT_FROM_RETURN);
      }
    } else {
      // The driver's own headers would hide one that the file has forgotten.
      context.writeCopy(source.text());
      new CppCompiler(context, "").checkSyntax();
    }
    context.writeCopy(source.text() + "\n\n#undef main\n" + call + "\n");
    String mainAside = context.submission() == SubmissionKind.REGION ? "" : " -DSOLVE_MAIN_ASIDE";
    return new CppCompiler(context, options + mainAside).build();
  }

  @Override
  public Executable buildProgram(BuildContext context) {
    context.writeCopy(context.source().text());
    return new CppCompiler(context, context.stackLinkerOption(true)).build();
  }
}
