package solve.stress.language;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import solve.grid.Grid;
import solve.judge.Signature;
import solve.stress.language.RemovableSpan.Kind;
import solve.stress.language.Toolchains.Tool;
import solve.stress.process.CrashPatterns;
import solve.stress.process.Executable;
import solve.stress.process.Executable.Capability;

/** Rust. The driver is a module at the end of the file. */
final class Rust implements Language {
  private static final Tool RUSTC =
      new Tool(
          List.of("rustc"),
          List.of("--print", "sysroot"),
          "^(\\S*[/\\\\].*)",
          "{bin,lib,libexec,*-linux-*}",
          List.of("LIBRARY_PATH"),
          "");

  /** Every edition accepts some code that another refuses, so the editions are tried in turn. */
  private static final List<String> EDITIONS = List.of("2021", "2024", "2018", "2015");

  private static final String ITEM = "(?:#\\[.*\\]\\s*)*\\b(?:pub\\s+)?";
  private static final Map<Kind, String> REMOVABLE =
      Map.of(
          Kind.IMPORT, ITEM + "(?:(?:use|extern\\s+crate)\\s[^;]*;|mod\\s+\\w+;)",
          Kind.MAIN, ITEM + "fn\\s+main\\s*\\([^{]*\\{");

  @Override
  public CrashPatterns crashPatterns() {
    return CrashPatterns.RUST;
  }

  @Override
  public String trivialProgram() {
    return "fn main() { println!(\"0\"); }";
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
  @Override
  public String definition(Signature signature) {
    return "\\bfn\\s+" + functionName(signature) + "\\b(?!\\(\\))";
  }

  @Override
  public List<List<String>> scopes(SourceText source, Signature signature) {
    return source.around(definition(signature), "\\b(?:mod|impl)\\s+(\\w+)\\s*\\{");
  }

  private String callee(SourceText source, Signature signature) {
    String path = String.join("::", scope(source, signature));
    boolean method = source.has(definition(signature) + "\\s*\\(\\s*&?\\s*(?:mut\\s+)?self\\b");
    return (method ? "(" + path + " {})." : path + (path.isEmpty() ? "" : "::"))
        + functionName(signature);
  }

  @Override
  public boolean mayRetry(BuildContext context, BuildError error) {
    return !error.atRunTime && context.retries() + 1 < EDITIONS.size();
  }

  @Override
  public String errorLine(String copy) {
    return "^error.*\\n *--> " + copy + ":(\\d+)";
  }

  @Override
  public List<RemovableSpan> removable(SourceText source, Signature signature) {
    return RemovableSpan.all(source, REMOVABLE);
  }

  @Override
  public Executable buildFunction(BuildContext context, Signature signature) {
    SourceText source = Language.withMainRenamed(context);
    String type = String.join("::", scope(source, signature));
    boolean declared =
        source.has("(?:\\b(?:struct|enum|type|mod)\\s|^use\\s[^;]*)\\s*\\b" + type + "\\b");
    // LeetCode adds its struct whether or not the region has one.
    boolean supplied =
        context.hasLeetCodePrelude()
            && type.matches("\\w+")
            && (!declared || context.submission() == SubmissionKind.REGION);
    String owner = supplied ? "pub struct " + type + ";\n" : "";
    String call =
        signature.givesPoints()
            ? "-> Vec<Vec<i32>> { %s(numbers[0] as i32, <Vec<String> as solve_driver::Board>::of(rows)) }"
            : "solve_driver::count(%s(numbers[0] as _, numbers[1] as _, solve_driver::Board::of(rows)))";
    String main =
        "mod solve_driver;\nfn main() { solve_driver::run(|numbers, rows| " + call + ") }\n";
    context.install("solve_driver.rs");
    compile(
        context, source.text() + "\n\n" + owner + main.formatted(callee(source, signature)), "");
    return context.executable(
        stack -> context.start(BuildContext.PROGRAM, stack), Capability.LARGE_STACK);
  }

  @Override
  public Executable buildProgram(BuildContext context) {
    boolean msvc = context.ask(context.find(RUSTC), "-vV").orElse("").contains("-msvc");
    String stack = context.stackLinkerOption(!msvc);
    compile(context, context.source().text(), stack.isEmpty() ? "" : " -Clink-arg=" + stack);
    return context.executable(
        megabytes -> context.start(BuildContext.PROGRAM, megabytes), Capability.LARGE_STACK);
  }

  /** As on the judge, arithmetic wraps round and is not checked. */
  private static void compile(BuildContext context, String text, String more) {
    context.writeCopy(text);
    String options =
        "-O -Awarnings -o "
            + BuildContext.PROGRAM
            + more
            + " --edition "
            + EDITIONS.get(context.retries());
    context.require(context.run(context.command(context.find(RUSTC), options, context.copy())));
  }
}
