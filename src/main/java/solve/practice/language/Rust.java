package solve.practice.language;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.support.Host;

/** Rust. The driver is a module at the end of the file. */
final class Rust implements Language {
  /** A glob gives way to the file's own names. */
  private static final String IMPORTS = "\n\nuse std::collections::*;\nuse std::cmp::*;\n";

  private static final String SPARE =
      "(?:#\\[.*\\]\\s*)*\\b(?:pub\\s+)?(?:(?:use|extern\\s+crate)\\s[^;]*;|mod\\s+\\w+;|fn\\s+main\\s*\\([^{]*\\{)";

  @Override
  public List<String> extensions() {
    return List.of("rs");
  }

  @Override
  public String readsInput() {
    return "\\bstdin\\b|\\binput!";
  }

  @Override
  public String functionName(Signature signature) {
    return signature.name().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
  }

  @Override
  public String declaration(Signature signature) {
    return "fn "
        + functionName(signature)
        + signature.parameters(
            "%s: i32", signature.cellByCell() ? "%s: Vec<Vec<char>>" : "%s: Vec<String>")
        + (signature.givesPoints() ? " -> Vec<Vec<i32>>" : " -> i32");
  }

  @Override
  public String call(SourceText source, Signature signature, String numbers, Grid grid) {
    String borrow =
        source.find(definition(signature) + "[^)]*:\\s*(&(?:mut )?)[^,)]*,?\\s*\\)").orElse("");
    String rows = Language.rows(grid, signature.cellByCell(), "vec![%s]", "%s.to_string()");
    return "%s(%s, %svec![%s])".formatted(callee(source, signature), numbers, borrow, rows);
  }

  /** A test of the same name has no parameters. */
  private String definition(Signature signature) {
    return "\\bfn\\s+" + functionName(signature) + "\\b(?!\\(\\))";
  }

  private String callee(SourceText source, Signature signature) {
    String path =
        String.join("::", source.around(definition(signature), "\\b(?:mod|impl)\\s+(\\w+)\\s*\\{"));
    boolean method = source.has(definition(signature) + "\\s*\\(\\s*&?\\s*(?:mut\\s+)?self\\b");
    return (method ? "(" + path + " {})." : path + (path.isEmpty() ? "" : "::"))
        + functionName(signature);
  }

  @Override
  public List<String> dialects(SourceText source) {
    return List.of("2024", "2021", "2018", "2015");
  }

  /** Also an import of the Solution that we supply. */
  @Override
  public String errorLine() {
    return "(?:--> " + Bench.STEM + "\\.rs:|^ *(?=\\d+ \\|.*\\n.*previous import))(\\d+)";
  }

  @Override
  public SpareParts spare(SourceText source, Signature signature) {
    return () -> source.all(SPARE);
  }

  @Override
  public Build function(Bench bench, Signature signature) {
    SourceText source = Language.withMainAside(bench.source());
    String owner =
        source.around(definition(signature), "\\bimpl\\s+(\\w+)\\s*\\{").stream()
            .filter(type -> !source.has("\\b(?:struct|enum|type)\\s+" + type + "\\b"))
            .map(type -> "pub struct " + type + ";\n")
            .collect(Collectors.joining());
    String numbers =
        IntStream.range(0, signature.numbers().size())
            .mapToObj(i -> "numbers[" + i + "] as _, ")
            .collect(Collectors.joining());
    String main =
        "mod solve_driver;\nfn main() { solve_driver::run(|numbers, rows| %s(%ssolve_driver::Board::of(rows))) }\n"
            .formatted(callee(source, signature), numbers);
    bench.install("solve_driver.rs");
    return build(bench, source.text() + IMPORTS + owner + main);
  }

  @Override
  public Build program(Bench bench) {
    return build(bench, bench.source().text() + IMPORTS);
  }

  /** As on the judge, arithmetic wraps round and is not checked. */
  private static Build build(Bench bench, String text) {
    bench.writeCopy(text);
    String options = "-O --cap-lints allow -o " + Host.THIS.program(Bench.PROGRAM) + " --edition";
    bench.require(
        bench.command(bench.tool(List.of("rustc")), options, bench.dialect(), bench.copy()));
    return new SourceBuild(bench, stack -> bench.start(Bench.PROGRAM, stack));
  }
}
