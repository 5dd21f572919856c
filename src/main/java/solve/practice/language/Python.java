package solve.practice.language;

import java.util.List;
import java.util.regex.Pattern;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.support.Host;

/** Python. The driver supplies what the judge does, also to a whole program. */
final class Python implements Language {
  private static final String MAIN = "__main__";

  /** The sortedcontainers package, Python 2's xrange, and what Python has gained since 3.8. */
  private static final String JUDGES_NAMES =
      "Sorted(?:List|Dict|Set)|xrange|cache|lcm|pairwise|batched|bit_count|remove(?:pre|suf)fix";

  @Override
  public List<String> extensions() {
    return List.of("py");
  }

  @Override
  public Pattern commentsAndStrings() {
    return Pattern.compile(
        "#.*+|'''(?s:.*?)'''|" + SourceText.STRINGS + "|" + SourceText.SINGLE_QUOTED);
  }

  @Override
  public String readsInput() {
    return "\\binput\\s*\\(|=\\s*input\\s*$|\\biter\\(input|\\bstdin\\b|(?:open|read|FileIO)\\(0\\b|fileinput";
  }

  @Override
  public String declaration(Signature signature) {
    return "def " + signature.name() + signature.parameters("%s", "%s");
  }

  @Override
  public String call(SourceText source, Signature signature, String numbers, Grid grid) {
    String owner =
        source
            .find("^class (\\w+).*\\n(?:[ \\t].*+\\n|\\n)*?[ \\t]+def " + signature.name() + "\\(")
            .map(name -> name + "().")
            .orElse("");
    return "%s%s(%s, [%s])"
        .formatted(
            owner,
            signature.name(),
            numbers,
            Language.rows(grid, signature.cellByCell(), "[%s]", "%s"));
  }

  @Override
  public SpareParts spare(SourceText source, Signature signature) {
    return new TopLevel(source, signature.name(), readsInput());
  }

  /** The name of its module. As the main one it also runs its tests, so that comes second. */
  @Override
  public List<String> dialects(SourceText source) {
    return List.of(Bench.STEM, MAIN);
  }

  @Override
  public boolean judgeDefines(Bench bench, String name) {
    String underGuard = "(?s)^if __name__.*(?<!\\.)" + SourceText.word(name);
    return name.matches(JUDGES_NAMES)
        || (!bench.dialect().equals(MAIN) && bench.source().has(underGuard));
  }

  @Override
  public Build function(Bench bench, Signature signature) {
    return build(bench, signature.cellByCell() ? "cells" : "strings", signature.name());
  }

  @Override
  public Build program(Bench bench) {
    return build(new Bench(bench.workspace(), bench.draft(), MAIN), "program", "");
  }

  private static Build build(Bench bench, String mode, String name) {
    bench.writeCopy(bench.source().text());
    String driver = bench.install("solve_driver.py");
    // A version manager's shim is slow to start, so the check also asks for the real program.
    ProcessBuilder check =
        bench.command(bench.tool(Host.THIS.pythons()), "-B -X utf8", driver, "check");
    String python =
        bench.require(check).strip().lines().reduce((first, last) -> last).orElseThrow();
    return new SourceBuild(
        bench,
        stack -> {
          ProcessBuilder command =
              bench.command(
                  python, "-B -u -X utf8", driver, mode, "" + stack, bench.dialect(), name);
          command.environment().put("SOLVE_HOME", bench.home());
          return Bench.withStack(stack, command);
        });
  }
}
