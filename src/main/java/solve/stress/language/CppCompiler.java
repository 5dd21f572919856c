package solve.stress.language;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.stress.language.Toolchains.Tool;
import solve.stress.process.Executable;
import solve.stress.process.Executable.Capability;
import solve.stress.process.Limits;
import solve.stress.process.Note;
import solve.stress.process.StackLimit;
import solve.stress.process.Workspace.Result;
import solve.support.Host;

/** Compiles a C++ copy twice: plainly for timing, and with the sanitizers that LeetCode uses. */
final class CppCompiler {
  /**
   * The language versions, in the order in which they are tried. A compiler without C++23 gets
   * C++20.
   */
  static final List<String> STANDARDS = List.of("2b", "17", "14");

  private static final Tool COMPILER =
      new Tool(
          List.of("g++", "clang++", "c++"),
          List.of("--version"),
          "(?!)()",
          "{bin,lib,lib64,libexec,include,*-linux-*}",
          List.of("CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"),
          "{clang,*-release,debian_version}");
  private static final String ALWAYS =
      "-pthread -DONLINE_JUDGE -D_GLIBCXX_ASSERTIONS -idirafter headers";

  /** LeetCode's Clang refuses these. The option -w would cancel them. */
  private static final String AS_ON_LEETCODE = "-Werror=return-type -Werror=narrowing";

  /** A warning, with the source lines and notes under it. */
  private static final Pattern WARNING =
      Pattern.compile("(?m)^\\S+: warning: .*\\R(?:(?: .*|\\S+: note: .*)\\R)*+");

  private static final String SANITIZE =
      "-w -O1 -g -DSOLVE_SANITIZED -fsanitize=address,undefined -fno-sanitize-recover=all";
  private static final String SANITIZED = Host.THIS.program("sanitized");
  private static final Limits TO_PROBE =
      new Limits(Duration.ofSeconds(3), Limits.DEFAULT_MEGABYTES);

  private static final Pattern FAULT =
      Pattern.compile("ERROR: AddressSanitizer|Assertion|runtime error|terminat|what\\(\\)");

  /** Process numbers, addresses, and function names, whose types would crowd out the line. */
  private static final Pattern CLUTTER =
      Pattern.compile(
          "==\\d+==ERROR: | on (unknown )?address.*|.*(?=Assertion)"
              + ("|0x\\w+ in .*(?=" + BuildContext.STEM + ")"));

  private final BuildContext context;
  private final String compiler;
  private final String options;

  CppCompiler(BuildContext context, String more) {
    this.context = context;
    compiler = context.find(COMPILER);
    // Clang has no bits/stdc++.h, so ours stands in where the compiler's is missing.
    context.install("headers/bits/stdc++.h");
    context.workspace().write("empty.cpp", "int main() {}");
    String standard = "-std=gnu++" + STANDARDS.get(context.retries());
    // GCC would drop the zeroes that a new Solution's members start with. Clang has no such option.
    String keepZeroes = accepts("-fno-lifetime-dse") ? "-fno-lifetime-dse" : "";
    options =
        String.join(" ", ALWAYS, keepZeroes, accepts(standard) ? standard : "-std=gnu++2a", more);
  }

  private boolean accepts(String option) {
    return context.ask(compiler, "-Werror -fsyntax-only empty.cpp " + option).isPresent();
  }

  Executable build() {
    // Compiling is most of a run's time, so both builds are made at once.
    CompletableFuture<Result> sanitized =
        CompletableFuture.supplyAsync(() -> run(SANITIZE + " -o " + SANITIZED));
    String warnings = context.hasLeetCodePrelude() ? AS_ON_LEETCODE : "-w";
    Result plain = run(warnings + " -O2 -o " + BuildContext.PROGRAM);
    boolean starts =
        plain.succeeded()
            && context.builder().toolchains().once(SANITIZE, this::probeSanitizers).isPresent();
    boolean works = sanitized.join().succeeded() && starts;
    context.require(new Result(plain.succeeded(), WARNING.matcher(plain.output()).replaceAll("")));
    Executable fast =
        context.executable(
            stack -> context.start(BuildContext.PROGRAM, stack), Capability.LARGE_STACK);
    return works
        ? fast.withSanitized(context.executable(stack -> start(SANITIZED, stack)), this::shorten)
        : fast.withNote(
            new Note(
                Note.Kind.UNCHECKED,
                "the sanitizers do not work here, so undefined behaviour may go unseen"));
  }

  void checkSyntax() {
    context.require(run("-w -fsyntax-only"));
  }

  /** The preprocessor's output, as far as it came. The build itself reports any error. */
  String preprocess() {
    return run("-w -E -P").output();
  }

  private Result run(String more) {
    return context.run(context.command(compiler, options + " " + more, context.copy()));
  }

  /**
   * The sanitizers may link and not start, or print for ever, as under some kernels' address
   * layouts.
   */
  private Optional<String> probeSanitizers() {
    String empty = Host.THIS.program("empty");
    boolean works =
        context.run(context.command(compiler, SANITIZE + " empty.cpp -o " + empty)).succeeded()
            && context.workspace().runTool(start(empty, StackLimit.DEFAULT), TO_PROBE).succeeded();
    return works ? Optional.of(SANITIZE) : Optional.empty();
  }

  private ProcessBuilder start(String program, int stack) {
    ProcessBuilder command = context.start(program, stack);
    command.environment().put("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0:allow_addr2line=1");
    command.environment().put("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1");
    return command;
  }

  /** Cuts a sanitizer's report down to the fault and the user's own frames. */
  private String shorten(String report) {
    int lastLine = context.source().lineAt(context.source().text().length());
    Pattern frame = Pattern.compile("^\\s*#.*" + Pattern.quote(context.copy()) + ":(\\d+)");
    Predicate<String> ownFrame =
        line ->
            frame.matcher(line).results().anyMatch(at -> Integer.parseInt(at.group(1)) <= lastLine);
    return context.restoreNames(
        report
            .replaceFirst("(?s)(#0 0x.*?)\\R\\R.*", "$1")
            .lines()
            .filter(FAULT.asPredicate().or(ownFrame))
            .map(line -> CLUTTER.matcher(line).replaceAll(""))
            .collect(Collectors.joining("\n")));
  }
}
