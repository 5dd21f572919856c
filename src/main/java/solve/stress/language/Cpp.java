package solve.stress.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import solve.grid.Grid;
import solve.judge.Signature;
import solve.stress.language.RemovableSpan.Kind;
import solve.stress.process.Executable;
import solve.stress.process.StackLimit;
import solve.support.Host;

/** C++. The driver goes before the file, out of reach of its macros; only the call comes after. */
final class Cpp implements Language {
  private static final String SCOPE =
      "\\b(?:class|struct|namespace)\\s+(\\w+(?:::\\w+)*)[^{;()]*\\{";

  private static final Map<Kind, String> REMOVABLE =
      Map.of(
          Kind.IMPORT, "#\\s*include\\b.*",
          Kind.USE_OF_IMPORT, "^using\\s[^;=]*;",
          Kind.MAIN, "^[ \\t]*(?:\\w+\\s+)?main\\s*\\([^{;]*\\{|^TEST\\w*\\s*\\([^{;]*\\{");

  /** A version is a standard, and perhaps this after it. */
  private static final String JUDGES_HEADERS = " -include judge.hpp";

  private static final Pattern UNDECLARED =
      Pattern.compile(
          "not declared|not name a|not been declared|undeclared|unknown type|no (?:template|member) named|not a member|incomplete type|undefined template");

  /** Names and syntax that a newer standard has taken or dropped. */
  private static final Pattern TOO_NEW =
      Pattern.compile(
          "ambiguous|redeclared|redefinition|ISO C\\+\\+|\\b(?:requires|concept|char8_t|random_shuffle|bind2nd|auto_ptr)\\b|operator>>");

  @Override
  public List<String> extensions() {
    return List.of("cpp", "cc");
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

  /** A definition's first parameter has a type, which a call's has not. */
  @Override
  public List<List<String>> scopes(SourceText source, Signature signature) {
    return source.around(
        "(?<![\\w:.])" + signature.name() + "\\s*\\(\\s*(?:[\\w:]+[ &]+\\w|int,)", SCOPE);
  }

  /**
   * The function's full name; for a method, on an object that {@code object} makes of its class.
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

  /**
   * A file with includes is first tried with only those, as the judge's may clash with its names.
   */
  @Override
  public String firstVersion(SubmissionKind submission, SourceText source) {
    boolean supplied =
        submission == SubmissionKind.REGION
            || (submission == SubmissionKind.FUNCTION && !source.has("#\\s*include\\s*<"));
    return CppCompiler.NEWEST + (supplied ? JUDGES_HEADERS : "");
  }

  /** Compiling is slow, so it is done again only where the first error says that could help. */
  @Override
  public Optional<String> nextVersion(BuildContext context, BuildError error) {
    String version = context.version();
    String first = error.firstError();
    if (context.submission() == SubmissionKind.FUNCTION
        && !version.contains(JUDGES_HEADERS)
        && UNDECLARED.matcher(first).find()) {
      return Optional.of(version + JUDGES_HEADERS);
    }
    String older = version.replace("17", "14").replace(CppCompiler.NEWEST, "17");
    return Optional.of(older)
        .filter(
            next ->
                context.submission() != SubmissionKind.REGION
                    && !next.equals(version)
                    && TOO_NEW.matcher(first).find());
  }

  /** An error in a template is put down to the line that asked for it. */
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
    context.writeCopy(source.text() + "\n\n#undef main\n" + call + "\n");
    context
        .workspace()
        .write("judge.hpp", "#include \"headers/bits/stdc++.h\"\nusing namespace std;\n");
    String mainAside = context.submission() == SubmissionKind.REGION ? "" : " -DSOLVE_MAIN_ASIDE";
    return new CppCompiler(context, "-include " + context.install("solve_driver.hpp") + mainAside)
        .build();
  }

  @Override
  public Executable buildProgram(BuildContext context) {
    context.writeCopy(context.source().text());
    return new CppCompiler(context, StackLimit.linkerOption(Host.THIS, true)).build();
  }
}
