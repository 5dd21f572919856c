package solve.practice.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.practice.Note;
import solve.practice.run.Build;
import solve.practice.run.Workspace;

/** A compiled C++ file, with the AddressSanitizer build that LeetCode would make of it. */
final class CppBuild extends SourceBuild {
  static final String JUDGES_HEADERS = " -include judge.hpp";

  private static final String ALWAYS =
      "-w -pthread -DONLINE_JUDGE -D_GLIBCXX_ASSERTIONS -idirafter headers";
  private static final String SANITIZE = "-O1 -g1 -fsanitize=address,return";
  private static final String SETTINGS = "handle_abort=1:detect_leaks=0:allow_addr2line=1";

  private static final Pattern WANTED =
      Pattern.compile(
          "ERROR: AddressSanitizer|Assertion|runtime error|^\\s*#(?!.*SolveCall).*" + Bench.STEM);

  /** Addresses, process numbers and parameter lists. */
  private static final Pattern CLUTTER =
      Pattern.compile(
          "==\\d+==ERROR: | on (unknown )?address.*|0x\\w+ in |\\(.*\\)(?= \\S+$)|.*(?=Assertion)");

  private final Bench bench;
  private final String compiler;
  private final String options;
  private final boolean sanitizerWorks;

  /** Compiles the copy. {@code driver} is the option that puts ours before it, or empty. */
  CppBuild(Bench bench, String driver) {
    super(bench, stack -> bench.start(Bench.PROGRAM, stack));
    this.bench = bench;
    compiler = bench.tool(List.of("g++", "clang++", "c++"));
    options = String.join(" ", ALWAYS, keepZeroes(), bench.dialect(), driver);
    // Clang has no bits/stdc++.h, so ours stands in where the compiler's is missing.
    bench.installAs("standard_headers.hpp", "headers/bits/stdc++.h");
    bench
        .workspace()
        .write("judge.hpp", "#include \"headers/bits/stdc++.h\"\nusing namespace std;\n");
    // Compiling is most of a run's time, so both builds are made at once.
    CompletableFuture<Boolean> checked =
        CompletableFuture.supplyAsync(() -> bench.succeeds(compile(SANITIZE, "checked")));
    Workspace.Result plain = bench.workspace().runTool(compile("-O2", Bench.PROGRAM));
    boolean starts = plain.succeeded() && sanitizerStarts();
    sanitizerWorks = checked.join() && starts;
    bench.require(plain);
  }

  /**
   * GCC would drop the zeroes that a new Solution's members start with. Clang has no such option.
   */
  private String keepZeroes() {
    boolean clang = bench.require(bench.command(compiler, "--version")).contains("clang");
    return clang ? "" : "-fno-lifetime-dse";
  }

  private ProcessBuilder compile(String more, String program) {
    return bench.command(
        compiler, options + " " + more, "-iquote", bench.home(), "-o", program, bench.copy());
  }

  @Override
  public Optional<Build> sanitized() {
    return sanitizerWorks ? Optional.of(new Sanitized()) : Optional.empty();
  }

  /** It links but cannot start under a limit on virtual memory, for one. */
  private boolean sanitizerStarts() {
    bench.workspace().write("empty.cpp", "int main() {}");
    return bench.succeeds(bench.command(compiler, SANITIZE + " -o empty empty.cpp"))
        && bench.succeeds(start("empty", Build.DEFAULT_STACK));
  }

  private ProcessBuilder start(String program, int stack) {
    ProcessBuilder command = bench.start(program, stack);
    command.environment().put("ASAN_OPTIONS", SETTINGS);
    return command;
  }

  @Override
  public List<Note> notes() {
    List<Note> notes = new ArrayList<>(super.notes());
    if (!sanitizerWorks) {
      String text = "AddressSanitizer does not work here, so a bad memory access may go unseen";
      notes.add(new Note(Note.Kind.UNCHECKED, text));
    }
    return notes;
  }

  private final class Sanitized implements Build {
    @Override
    public ProcessBuilder command(int stackMegabytes) {
      return start("checked", stackMegabytes);
    }

    /** Of its long report, the fault and the user's frames that led to it. */
    @Override
    public String restoreNames(String output) {
      return CppBuild.this.restoreNames(
          output
              .replaceFirst("(?s)(#0 0x.*?)\\R\\R.*", "$1")
              .lines()
              .filter(WANTED.asPredicate())
              .map(line -> CLUTTER.matcher(line).replaceAll(""))
              .collect(Collectors.joining("\n")));
    }
  }
}
