package solve.practice.language;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;

/** C++. The driver goes before the file, out of reach of its macros; only the call comes after. */
final class Cpp implements Language {
  private static final String CLASS = "\\b(?:class|struct)\\s+(\\w+)[^{;()]*\\{";
  private static final String SCOPE = "\\b(?:class|struct|namespace)\\s+(\\w+)[^{;()]*\\{";

  private static final String SPARE =
      "#\\s*include\\b.*|^using\\s[^;=]*;|^[ \\t]*(?:\\w+\\s+)?main\\s*\\([^{;]*\\{|^TEST\\w*\\s*\\([^{;]*\\{";

  /** Older compilers know the standards of 2023 and 2020 only by these names. */
  private static final List<String> STANDARDS = List.of("2b", "2a", "17", "14");

  private static final String JUDGES = " -include judge.hpp";
  private static final String OPTIONS =
      "-w -pthread -DONLINE_JUDGE -D_GLIBCXX_ASSERTIONS -idirafter headers";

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
   * A file with includes is first tried with only those, as the judge's may clash with its names.
   */
  @Override
  public List<String> dialects(SourceText source) {
    List<String> includes = source.has("#\\s*include\\s*<") ? List.of("", JUDGES) : List.of(JUDGES);
    return STANDARDS.stream()
        .flatMap(standard -> includes.stream().map(more -> "-std=gnu++" + standard + more))
        .toList();
  }

  /** An error in a template is put down to the line that asked for it. */
  @Override
  public String errorLine() {
    return Language.super.errorLine() + ":\\d+: +(?:(?:fatal )?error|required from|note: in inst)";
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
    return build(bench, "-include " + bench.install("solve_driver.hpp"));
  }

  @Override
  public Build program(Bench bench) {
    bench.writeCopy(bench.source().text());
    return build(bench, "");
  }

  static String compiler(Bench bench) {
    return bench.tool(List.of("g++", "clang++", "c++"));
  }

  private static Build build(Bench bench, String driver) {
    // Clang has no bits/stdc++.h, so ours stands in where the compiler's is missing.
    bench.installAs("standard_headers.hpp", "headers/bits/stdc++.h");
    bench
        .workspace()
        .write("judge.hpp", "#include \"headers/bits/stdc++.h\"\nusing namespace std;\n");
    String compiler = compiler(bench);
    // GCC would drop the zeroes that a new Solution's members start with; Clang refuses the option.
    boolean clang = bench.require(bench.command(compiler, "--version")).contains("clang");
    String options =
        String.join(" ", OPTIONS, clang ? "" : "-fno-lifetime-dse", bench.dialect(), driver);
    return new CppBuild(
        bench,
        (more, program) ->
            bench.command(
                compiler,
                options + " " + more,
                "-iquote",
                bench.home(),
                "-o",
                program,
                bench.copy()));
  }
}
