package solve.stress.language;

import java.io.File;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.grid.Grid;
import solve.judge.Signature;
import solve.stress.language.RemovableSpan.Kind;
import solve.stress.language.Toolchains.Tool;
import solve.stress.process.CrashPatterns;
import solve.stress.process.Executable;
import solve.stress.process.Executable.Capability;
import solve.stress.process.Note;
import solve.stress.process.Workspace.Result;

/**
 * Go. An unused import is an error, so LeetCode's imports are added only for names that the
 * compiler finds undefined.
 */
final class Go implements Language {
  private static final int LOOP_VARIABLES_FIXED = 22;
  private static final int LEETCODES_VERSION = 23;
  private static final Pattern UNDEFINED = Pattern.compile("(?m)undefined: (\\w+)$");
  private static final String IMPORT = "(?:[\\w.]+[ \\t]+)?\" *\"";
  private static final Map<Kind, String> REMOVABLE =
      Map.of(
          Kind.IMPORT,
          "\\bimport\\s+%1$s|(?=%1$s)(?<=\\bimport ?\\([^()]{0,2000})%1$s".formatted(IMPORT),
          Kind.MAIN,
          "^func\\s+(?:main|Test\\w*|Benchmark\\w*)\\s*\\([^{]*\\{");
  private static final Tool GO =
      new Tool(
          List.of("go"),
          List.of("env", "GOROOT"),
          "^(\\S*[/\\\\].*)",
          "{bin,pkg,src,lib,go.env,VERSION}",
          List.of("GOPATH"),
          "");

  /** Go before 1.21 has no built-in min and max, so we add them. */
  private static final Map<String, String> COMPARISONS = Map.of("min", "<", "max", ">");

  private static final String COMPARISON =
      "\nfunc %s[T ~int | ~int32 | ~int64 | ~byte | ~float64](a T, rest ...T) T"
          + " { for _, b := range rest { if b %s a { a = b } }; return a }\n";

  @Override
  public CrashPatterns crashPatterns() {
    return CrashPatterns.GO;
  }

  @Override
  public String trivialProgram() {
    return "package main\nimport \"fmt\"\nfunc main() { fmt.Println(0) }";
  }

  @Override
  public String readsInput() {
    return "\\bStdin\\b|\\bScan(?:f|ln)?\\(";
  }

  @Override
  public String declaration(Signature signature) {
    return "func "
        + signature.name()
        + signature.parameters("%s int", signature.cellByCell() ? "%s [][]rune" : "%s []string")
        + (signature.givesPoints() ? " [][]int" : " int");
  }

  @Override
  public String call(SourceText source, Signature signature, String numbers, Grid grid) {
    String type =
        source.find("\\b" + signature.name() + "\\([^()]*?((?:\\[\\])+\\w+)\\)").orElse("[]string");
    return "%s(%s, %s{%s})"
        .formatted(
            callee(source, signature),
            numbers,
            type,
            Language.rows(grid, type.startsWith("[][]"), "{%s}", "%s"));
  }

  /** The group is the type of the receiver, if the function is a method. */
  @Override
  public String definition(Signature signature) {
    return "\\bfunc\\s*(?:\\([^()]*?(\\w+)\\)\\s*)?%1$s\\b|\\bvar\\s+%1$s\\b"
        .formatted(signature.name());
  }

  @Override
  public List<List<String>> scopes(SourceText source, Signature signature) {
    return source
        .matches(definition(signature))
        .map(definition -> Stream.ofNullable(definition.group(1)).toList())
        .toList();
  }

  @Override
  public List<String> leetCodeScope() {
    return List.of();
  }

  private String callee(SourceText source, Signature signature) {
    return scope(source, signature).stream()
            .map(owner -> "new(" + owner + ").")
            .collect(Collectors.joining())
        + signature.name();
  }

  @Override
  public List<RemovableSpan> removable(SourceText source, Signature signature) {
    return RemovableSpan.all(source, REMOVABLE);
  }

  @Override
  public Executable buildFunction(BuildContext context, Signature signature) {
    SourceText source = Language.withMainRenamed(context);
    String type = signature.givesPoints() ? "func(int, []string) [][]int" : "interface{}";
    String call =
        "\n\nfunc init() { solveTarget = func() interface{} { var f %s = %s; return f } }\n"
            .formatted(type, callee(source, signature));
    String driver = context.install("solve_driver.go");
    Result result = compile(context, inMain(source, "") + call, driver);
    List<String> undefined =
        UNDEFINED.matcher(result.output()).results().map(match -> match.group(1)).toList();
    if (!undefined.isEmpty()) {
      String imports = context.hasLeetCodePrelude() ? imports(context, undefined) : "";
      result = compile(context, inMain(source, imports) + call + comparisons(undefined), driver);
    }
    return executable(context, result);
  }

  @Override
  public Executable buildProgram(BuildContext context) {
    Result result = compile(context, context.source().text());
    if (result.succeeded() && !context.source().has("\\bpackage\\s+main\\b")) {
      result = new Result(false, "a whole program must be in package main");
    }
    return executable(context, result);
  }

  private static Result compile(BuildContext context, String text, String... driver) {
    context.writeCopy(text);
    shareCache(context);
    return context.run(
        go(context, "build -gcflags=-e -o " + BuildContext.PROGRAM + " " + context.copy(), driver));
  }

  /** Without its cache, Go would compile the standard library for every file. */
  private static void shareCache(BuildContext context) {
    File cache = new File(context.ask(context.find(GO), "env GOCACHE").orElse("").strip());
    if (cache.isAbsolute() && (cache.mkdirs() || cache.isDirectory())) {
      context.workspace().allowCompilerCache(cache.toPath());
    }
  }

  /** Go's stack grows by itself, up to 1 GB. */
  private static Executable executable(BuildContext context, Result compiled) {
    context.require(compiled);
    Executable executable =
        context.executable(
            stack -> {
              ProcessBuilder command = context.start(BuildContext.PROGRAM, stack);
              command.environment().put("GOMEMLIMIT", context.heapMegabytes() + "MiB");
              return command;
            },
            Capability.STACK_DUMP);
    return minorVersion(context) < LOOP_VARIABLES_FIXED
        ? executable.withNote(
            Note.onFailure(
                "before Go 1.22 a loop's turns share its variable; does a closure or a pointer keep one?"))
        : executable;
  }

  @Override
  public Optional<String> compileAdvice(BuildContext context) {
    int minor = minorVersion(context);
    return minor < LEETCODES_VERSION
        ? Optional.of(
            "this is Go 1.%s, and LeetCode has 1.%s; does the file need the newer one?"
                .formatted(minor, LEETCODES_VERSION))
        : Optional.empty();
  }

  /** The 22 of Go 1.22. A version in another form is taken for a new one. */
  private static int minorVersion(BuildContext context) {
    Matcher version =
        Pattern.compile(" go1\\.(\\d{1,3})")
            .matcher(context.ask(context.find(GO), "version").orElse(""));
    return version.find() ? Integer.parseInt(version.group(1)) : LEETCODES_VERSION;
  }

  /** GOENV=off keeps out what "go env -w" has saved. */
  private static ProcessBuilder go(BuildContext context, String options, String... more) {
    ProcessBuilder go = context.command(context.find(GO), options, more);
    go.environment().putAll(Map.of("GO111MODULE", "off", "GOENV", "off", "CGO_ENABLED", "0"));
    return go;
  }

  private static String inMain(SourceText source, String imports) {
    String clause = "\\bpackage\\s+\\w+;?|\\A(?!\\s*package\\b)";
    return source.rewritten(clause, "package main; " + imports).text();
  }

  /** The standard packages of these names. The shortest path is the usual one, as math/rand is. */
  private static String imports(BuildContext context, List<String> names) {
    List<String> paths =
        context
            .require(context.run(go(context, "list std")))
            .lines()
            .filter(path -> !path.contains("internal"))
            .sorted(Comparator.comparing(String::length))
            .toList();
    return names.stream()
        .distinct()
        .flatMap(name -> paths.stream().filter(path -> ("/" + path).endsWith("/" + name)).limit(1))
        .map(path -> "import \"" + path + "\"; ")
        .collect(Collectors.joining());
  }

  private static String comparisons(List<String> names) {
    return COMPARISONS.keySet().stream()
        .filter(names::contains)
        .map(name -> COMPARISON.formatted(name, COMPARISONS.get(name)))
        .collect(Collectors.joining());
  }
}
