package solve.practice.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.practice.Note;
import solve.practice.run.Build;

/** A compiled C++ file, with the AddressSanitizer build that LeetCode would make of it. */
final class CppBuild extends SourceBuild {
  private static final String SANITIZE = "-g1 -fsanitize=address,return";
  private static final String SETTINGS = "handle_abort=1:detect_leaks=0:allow_addr2line=1";

  /** Addresses, process numbers and parameter lists. */
  private static final Pattern CLUTTER =
      Pattern.compile(
          "==\\d+==ERROR: | on (unknown )?address.*|0x\\w+ in |\\(.*\\)(?= \\S+$)|.*(?=Assertion)");

  private final Bench bench;
  private final BiFunction<String, String, ProcessBuilder> compiler;

  /** Null until it is asked for, as it takes seconds. */
  private Boolean sanitizerWorks;

  /** {@code compiler} is given options and the name of the program to write. */
  CppBuild(Bench bench, BiFunction<String, String, ProcessBuilder> compiler) {
    super(bench, stack -> bench.start(Bench.PROGRAM, stack));
    this.bench = bench;
    this.compiler = compiler;
    bench.require(compiler.apply("-O2", Bench.PROGRAM));
  }

  @Override
  public Optional<Build> sanitized() {
    if (sanitizerWorks == null) {
      sanitizerWorks = sanitizerStarts() && bench.succeeds(compiler.apply(SANITIZE, "checked"));
    }
    return sanitizerWorks ? Optional.of(new Sanitized()) : Optional.empty();
  }

  /** It links but cannot start under a limit on virtual memory, for one. */
  private boolean sanitizerStarts() {
    bench.workspace().write("empty.cpp", "int main() {}");
    return bench.succeeds(bench.command(Cpp.compiler(bench), SANITIZE + " -o empty empty.cpp"))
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
    if (sanitized().isEmpty()) {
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

    /** Of its long report, the fault and the user's frames. */
    @Override
    public String restoreNames(String output) {
      String wanted = "ERROR: AddressSanitizer|Assertion|runtime error|^\\s*#.*" + Bench.STEM;
      return CppBuild.this.restoreNames(
          output
              .lines()
              .filter(Pattern.compile(wanted).asPredicate())
              .map(line -> CLUTTER.matcher(line).replaceAll(""))
              .collect(Collectors.joining("\n")));
    }
  }
}
