package solve.practice.language;

import java.util.List;
import java.util.regex.Pattern;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.system.Host;

/** Python. The driver does all the work, since it can read the file's syntax tree. */
final class Python implements Language {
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
    return "\\binput\\(|stdin|open\\(0|fileinput";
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
  public Build function(Bench bench, SourceText source, Signature signature) {
    return build(bench, source, signature.name(), signature.cellByCell() ? "cells" : "strings");
  }

  @Override
  public Build program(Bench bench, SourceText source) {
    return build(bench, source, "", "program");
  }

  private static Build build(Bench bench, SourceText source, String name, String mode) {
    bench.writeCopy(source.text());
    String driver = bench.install("solve_driver.py");
    // A version manager's shim is slow to start, so the check also asks for the real program.
    ProcessBuilder check =
        bench.command(bench.tool(Host.THIS.pythons()), "-B -X utf8", driver, "check");
    String python =
        bench.require(check).strip().lines().reduce((first, last) -> last).orElseThrow();
    return bench.build(
        stack -> {
          ProcessBuilder command =
              bench.command(python, "-B -u -X utf8", driver, mode, "" + stack, "name=" + name);
          command.environment().put("SOLVE_HOME", bench.home());
          return command;
        });
  }
}
