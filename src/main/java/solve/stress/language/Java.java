package solve.stress.language;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.grid.Grid;
import solve.judge.Signature;
import solve.stress.language.RemovableSpan.Kind;
import solve.stress.language.Toolchains.Tool;
import solve.stress.process.CrashPatterns;
import solve.stress.process.Executable;
import solve.stress.process.Executable.Capability;
import solve.stress.process.Workspace.Result;
import solve.support.Host;

/** Java. The driver calls the method by reflection. */
final class Java implements Language {
  private static final String IMPORTS =
      Stream.of("util", "util.function", "util.stream", "util.concurrent.atomic", "math", "io")
          .map(name -> "import java." + name + ".*; ")
          .collect(Collectors.joining());
  private static final String TYPE =
      "\\b(?:class|interface|enum|record)\\s+(" + SourceText.NAME + ")[^{;]*\\{";
  private static final String MAIN = "\\bvoid\\s+main\\s*\\(";
  private static final String ANNOTATIONS = "(?:@[\\w.]+\\s*(?:\\([^()]*\\)\\s*)?){0,20}";
  private static final Map<Kind, String> REMOVABLE =
      Map.of(
          Kind.IMPORT,
          "\\bimport\\s[^;]*;",
          Kind.USE_OF_IMPORT,
          "^@[\\w.]+(?:\\([^()]*\\))?",
          Kind.MAIN,
          (ANNOTATIONS + "(?:(?:public|static|final)\\s+)*" + MAIN + "[^{;]*\\{|" + ANNOTATIONS)
              + ("@(?:\\w*Test|Before\\w*|After\\w*)\\b\\s*(?:\\([^()]*\\)\\s*)?"
                  + ANNOTATIONS
                  + "[^{]*\\{"));
  private static final Tool JAVAC =
      new Tool(
          List.of("javac"),
          List.of("-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-version"),
          "java\\.home = (.+)",
          "{bin,lib,conf,jre,release}",
          List.of(),
          "{java*,crypto-policies}");

  /**
   * Without the trap limits the JIT bets that a deep recursion never returns, and then takes
   * seconds to undo that bet frame by frame.
   */
  private static final String OPTIONS =
      "-XX:-UsePerfData -XX:+UseSerialGC -XX:PerMethodTrapLimit=0 -XX:PerBytecodeTrapLimit=0"
          + " -XX:+DisplayVMOutputToStderr -Duser.language=en -Duser.country=US -DONLINE_JUDGE=true -cp ..";

  /** A public class must be in a file of its name. */
  @Override
  public String copyStem(SourceText source) {
    return source
        .matches(
            "\\bpublic\\s+(?:(?:final|abstract)\\s+)?(?:class|interface|enum|record)\\s+("
                + SourceText.NAME
                + ")")
        .filter(type -> source.depthAt(type.start()) == 0)
        .map(type -> source.decode(type.group(1)))
        .findFirst()
        .orElse(BuildContext.STEM);
  }

  @Override
  public CrashPatterns crashPatterns() {
    return CrashPatterns.JAVA;
  }

  @Override
  public String trivialProgram() {
    return "class Main { public static void main(String[] args) { System.out.println(0); } }";
  }

  @Override
  public String readsInput() {
    return "\\b(?:System|FileDescriptor)\\s*\\.\\s*in\\b|\\(in\\)|\\breadln\\(";
  }

  @Override
  public String declaration(Signature signature) {
    return (signature.givesPoints() ? "int[][] " : "int ")
        + signature.name()
        + signature.parameters("int %s", signature.cellByCell() ? "char[][] %s" : "String[] %s");
  }

  @Override
  public String definition(Signature signature) {
    return "\\b" + signature.name() + "\\s*\\([^()]*,[^()]*\\)[^;{}()]*\\{";
  }

  @Override
  public List<List<String>> scopes(SourceText source, Signature signature) {
    return source.around(definition(signature), TYPE);
  }

  @Override
  public String call(SourceText source, Signature signature, String numbers, Grid grid) {
    String owner = String.join(".", scope(source, signature));
    boolean shared =
        source.all("\\bstatic\\b[^;{}()]*" + definition(signature)).size()
            == scopes(source, signature).size();
    return "%s.%s(%s, new %s {%s})"
        .formatted(
            shared ? owner : "new " + owner + "()",
            signature.name(),
            numbers,
            signature.cellByCell() ? "char[][]" : "String[]",
            Language.rows(grid, signature.cellByCell(), "{%s}", "%s"));
  }

  @Override
  public List<RemovableSpan> removable(SourceText source, Signature signature) {
    return RemovableSpan.all(source, REMOVABLE);
  }

  @Override
  public Executable buildFunction(BuildContext context, Signature signature) {
    // LeetCode also supplies JavaFX's Pair.
    boolean pair = context.hasLeetCodePrelude() && context.source().has("\\bPair\\b");
    String imports =
        (context.hasLeetCodePrelude() ? IMPORTS : "") + (pair ? "import javafx.util.*; " : "");
    String firstLine = "\\bpackage\\s[^;]*;|\\A(?!\\s*package\\s)";
    context.writeCopy(context.source().rewritten(firstLine, "%s" + imports).text());
    String more = pair ? " " + context.install("javafx/util/Pair.java") : "";
    Result result = compile(context, context.install("SolveDriver.java") + more);
    // An error on the line that got the imports is shown without them.
    String output = result.output().replace(imports, "").replace(" ".repeat(imports.length()), "");
    context.require(new Result(result.succeeded(), output));
    String kind = signature.givesPoints() ? "points" : "count";
    String owner = binaryName(context.source(), scope(context.source(), signature));
    String call = String.join(" ", owner, signature.name(), kind, context.copy());
    return executable(context, stack -> "SolveDriver " + stack + " " + call);
  }

  @Override
  public Executable buildProgram(BuildContext context) {
    SourceText source = context.source();
    context.writeCopy(source.text());
    context.require(compile(context, ""));
    String main = binaryName(source, mainClass(source));
    // A stack size of 0 is Java's own way to ask for the default.
    return executable(context, stack -> "-Xss" + stack + "m " + main);
  }

  /**
   * The class that a judge would start: the public class or Main, or else any class with a main.
   */
  private List<String> mainClass(SourceText source) {
    List<String> wanted = List.of(copyStem(source).replace(BuildContext.STEM, "Main"));
    return source.around(MAIN, TYPE).stream()
        .max(Comparator.comparing(wanted::equals))
        .orElse(wanted);
  }

  /** From Java 25 on, a method may stand in no class; the file's name is then the class's. */
  private static String binaryName(SourceText source, List<String> classes) {
    return source
            .find("\\bpackage\\s+((?:" + SourceText.NAME + "|\\.)++)")
            .map(name -> source.decode(name) + ".")
            .orElse("")
        + (classes.isEmpty() ? BuildContext.STEM : String.join("$", classes));
  }

  private static Result compile(BuildContext context, String ours) {
    String encoding = context.source().encoding().name();
    String options =
        "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -nowarn -proc:none -cp . -d . -encoding ";
    return context.run(
        context.command(context.find(JAVAC), options + encoding + " " + ours, context.copy()));
  }

  private static Executable executable(BuildContext context, IntFunction<String> arguments) {
    String java = Path.of(context.find(JAVAC)).resolveSibling(Host.THIS.program("java")).toString();
    int most = context.heapMegabytes();
    // Without a small start, garbage would fill the heap before it is first collected.
    String heap =
        " -Xms%sm -Xmx%sm -XX:MaxNewSize=%sm ".formatted(Math.max(4, most / 8), most, most / 6);
    return context.executable(
        stack -> context.command(java, OPTIONS + heap + arguments.apply(stack)),
        Capability.LARGE_STACK,
        Capability.STACK_DUMP);
  }
}
