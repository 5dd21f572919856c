package solve.practice.language;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;

/** C++. The driver goes before the file, out of reach of its macros; only the call comes after. */
final class Cpp implements Language {
  private static final String CLASS = "\\b(?:class|struct)\\s+(\\w+)[^{;()]*\\{";
  private static final String SCOPE = "\\b(?:class|struct|namespace)\\s+(\\w+)[^{;()]*\\{";

  private static final String SPARE =
      "#\\s*include\\b.*|^using\\s[^;=]*;|^[ \\t]*(?:\\w+\\s+)?main\\s*\\([^{;]*\\{|^TEST\\w*\\s*\\([^{;]*\\{";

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

  /**
   * The function's full name; if it is a method, on an object that {@code object} makes of its
   * class.
   */
  private static String callee(SourceText source, Signature signature, String object) {
    String function =
        "[\\w>&*]\\s+" + signature.name() + "\\s*\\(|>" + signature.name() + "\\s*\\(";
    String scope = String.join("::", source.around(function, SCOPE));
    boolean method = !source.around(function, CLASS).isEmpty();
    return (method ? object.formatted(scope) : scope + (scope.isEmpty() ? "" : "::"))
        + signature.name();
  }

  /**
   * A file with includes is also tried with only those, as the judge's may clash with its names. A
   * mistyped file waits for every dialect, so they are few. 2b and 2a are 2023 and 2020.
   */
  @Override
  public List<String> dialects(SourceText source) {
    String judges = CppBuild.JUDGES_HEADERS;
    Stream<String> dialects =
        source.has("#\\s*include\\s*<")
            ? Stream.of("2b", "2b" + judges, "2a" + judges, "17", "14")
            : Stream.of("2b", "2a", "17", "14").map(standard -> standard + judges);
    return dialects.map(dialect -> "-std=gnu++" + dialect).toList();
  }

  /** An error in a template is put down to the line that asked for it. */
  @Override
  public String errorLine() {
    return Language.super.errorLine() + "\\d+: +(?:(?:fatal )?error|required from|note: in inst)";
  }

  @Override
  public SpareParts spare(SourceText source, Signature signature) {
    return () -> source.all(SPARE);
  }

  @Override
  public Build function(Bench bench, Signature signature) {
    SourceText source = bench.source();
    String numbers =
        IntStream.range(0, signature.numbers().size())
            .mapToObj(i -> "solve_numbers[" + i + "], ")
            .collect(Collectors.joining());
    String callee = callee(source, signature, "solve_driver::Fresh<%s>()->");
    bench.writeCopy(
        source.text() + "\n\n#undef main\nSOLVE_MAIN(" + callee + "(" + numbers + "solve_grid))\n");
    return new CppBuild(bench, "-include " + bench.install("solve_driver.hpp"));
  }

  @Override
  public Build program(Bench bench) {
    bench.writeCopy(bench.source().text());
    return new CppBuild(bench, "");
  }
}
