package solve.practice.language;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.grid.Grid;
import solve.grid.SolveException;
import solve.practice.Note;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.practice.run.Transcript;
import solve.practice.run.Workspace;

/** C++. The driver goes before the file, out of reach of its macros; only the call comes after. */
final class Cpp implements Language {
  private static final String CLASS = "\\b(?:class|struct)\\s+(\\w+)[^{;()]*\\{";
  private static final String SCOPE = "\\b(?:class|struct|namespace)\\s+(\\w+)[^{;()]*\\{";

  /** Without the last, the compiler drops the zeroes that a new Solution's members start with. */
  private static final String OPTIONS =
      "-std=gnu++2a -w -pthread -DONLINE_JUDGE -D_GLIBCXX_ASSERTIONS -fno-lifetime-dse ";

  @Override
  public List<String> extensions() {
    return List.of("cpp", "cc");
  }

  @Override
  public String readsInput() {
    return "\\b(?:cin|scanf|getchar|stdin)\\b";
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

  @Override
  public Build function(Bench bench, SourceText source, Signature signature) {
    String numbers =
        IntStream.range(0, signature.numbers().size())
            .mapToObj(i -> "solve_numbers[" + i + "], ")
            .collect(Collectors.joining());
    String call =
        callee(source, signature, "solve_driver::Fresh<%s>()->") + "(" + numbers + "solve_grid)";
    String text =
        source
            .withoutBlocks(
                "\\b(?:(?:int|signed|int32_t|void|auto)\\s+)?(?<![.>:])main\\s*\\([^{;]*\\{")
            .withoutBlocks("^\\s*TEST(?:_F|_CASE)?\\s*\\([^{;]*\\{")
            .without("#\\s*include\\s*<(?:gtest|gmock|catch|doctest|windows|conio)[^>]*>")
            .text();
    // A header of the author's own tools is needed, if at all, only by main.
    String lenient =
        Pattern.compile("(?m)^\\s*?#\\s*include\\s*\"([^\"]*)\"")
            .matcher(text)
            .replaceAll(
                include ->
                    new File(bench.home(), include.group(1)).exists()
                        ? "$0"
                        : include.group().replaceAll("[^\\n]", ""));
    return build(
        bench,
        Bench.resource("solve_driver.hpp"),
        lenient,
        "\n#line 1 \"the judge's call\"\nSOLVE_MAIN(" + call + ")\n",
        declaration(signature));
  }

  @Override
  public Build program(Bench bench, SourceText source) {
    return build(bench, "", source.text(), "", "int main()");
  }

  /**
   * A file with includes is first tried with only those, as the others may clash with its names.
   */
  private static Build build(Bench bench, String driver, String text, String call, String wanted) {
    String compiler = bench.tool(List.of("g++", "clang++", "c++"));
    Function<String, Workspace.Result> compile =
        flags ->
            bench
                .workspace()
                .runTool(
                    bench.command(
                        compiler, OPTIONS + flags, "-iquote", bench.home(), bench.copy()));
    String own = "\n#line 1 \"" + bench.copy() + "\"\n" + text + call;
    bench.writeCopy(driver + own);
    if (!text.matches("(?s).*#\\s*include\\s*<.*")
        || !compile.apply("-O2 -o solution").succeeded()) {
      bench.writeCopy(Bench.resource("judge_includes.hpp") + "#line 1 \"driver\"\n" + driver + own);
      Workspace.Result result = compile.apply("-O2 -o solution");
      if (!result.succeeded()
          && result
              .output()
              .lines()
              .noneMatch(line -> line.startsWith(bench.copy()) && line.contains("error"))) {
        String why =
            result
                .output()
                .lines()
                .filter(line -> line.contains("error"))
                .findFirst()
                .orElse(result.output());
        throw new SolveException(
            bench.file() + " cannot be called; it needs `" + wanted + "`", Transcript.lines(why));
      }
      bench.require(result);
    }
    return new Native(
        bench,
        false,
        compile.apply("-g1 -fsanitize=address,return -o solution-checked").succeeded());
  }

  /**
   * The compiled program; if {@code watched}, with AddressSanitizer to name the line of a crash.
   */
  private record Native(Bench bench, boolean watched, boolean checkable) implements Build {
    @Override
    public ProcessBuilder command(int stackMegabytes) {
      ProcessBuilder command =
          Bench.withStack(
              stackMegabytes,
              bench.command(bench.executable() + (watched ? "-checked" : ""), "" + stackMegabytes));
      command.environment().put("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0");
      return command;
    }

    @Override
    public String restoreNames(String output) {
      return bench.restoreNames(watched ? Transcript.ofSanitizer(output, bench.copy()) : output);
    }

    @Override
    public boolean raisesStack() {
      return true;
    }

    @Override
    public Optional<Build> sanitized() {
      return checkable ? Optional.of(new Native(bench, true, true)) : Optional.empty();
    }

    @Override
    public List<Note> notes() {
      String text = "AddressSanitizer does not work here, so a bad memory access may go unseen";
      return checkable ? List.of() : List.of(new Note(Note.Kind.UNCHECKED, text));
    }
  }
}
