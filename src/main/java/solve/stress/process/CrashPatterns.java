package solve.stress.process;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How each language's runtime reports a crash. Standard error also holds the solution's own prints
 * and echoed source lines, so only the last line that names an error is classified, from its start.
 */
public enum CrashPatterns {
  PYTHON(
      // An exception may have any name if it stands under the last frame of a traceback.
      "(?:^ .*\\R|^(?=[\\w.]*(?:Error|Exception)\\b))([\\w.]+(?::.*)?)$",
      Map.of(
          Sign.OUT_OF_MEMORY,
          "(?:numpy[\\w.]*)?MemoryError\\b",
          Sign.STACK_OVERFLOW,
          "RecursionError\\b",
          Sign.MISSING_LIBRARY,
          "ModuleNotFoundError\\b|ImportError: .*cannot open shared object"),
      "call sys.setrecursionlimit(100000) at the top of the file, or use a loop and a list"),
  JAVA(
      "(?:^|^Caused by: |^Exception: |Exception in thread \"[^\"\\n]*\" )(\\w+\\.[\\w.$]*(?:Error|Exception)\\b.*)",
      Map.of(
          Sign.OUT_OF_MEMORY,
          "java\\.lang\\.OutOfMemoryError(?!: unable to create)",
          Sign.STACK_OVERFLOW,
          "java\\.lang\\.StackOverflowError"),
      "run the search in new Thread(null, task, \"\", 1 << 28), or use a loop and a deque"),
  CPP(
      "((?:terminate called after|libc\\+\\+abi: terminating|^AddressSanitizer: |==ERROR: AddressSanitizer: ).*)",
      Map.of(
          Sign.OUT_OF_MEMORY,
          "(?:terminate|libc).*std::bad_alloc",
          Sign.STACK_OVERFLOW,
          "(?:==ERROR: )?AddressSanitizer: stack-overflow"),
      "make large arrays global or vectors, and use a loop in place of a deep recursion"),
  JAVASCRIPT(
      "^((?:\\w*Error\\b|FATAL ERROR: |# Fatal JavaScript ).*)",
      Map.of(
          Sign.OUT_OF_MEMORY,
          "FATAL ERROR: .*out of memory|# Fatal JavaScript (?:invalid|out of)|Error \\[ERR_WORKER_OUT_OF_MEMORY",
          Sign.STACK_OVERFLOW,
          "RangeError: Maximum call stack size",
          Sign.MISSING_LIBRARY,
          "Error(?: \\[\\w+])?: Cannot find (?:module|package) "),
      "use a loop and an array in place of the recursion"),
  GO(
      "^((?:fatal error|panic): .*)",
      Map.of(
          Sign.OUT_OF_MEMORY,
          "fatal error: (?:runtime: )?out of memory",
          Sign.STACK_OVERFLOW,
          "fatal error: stack overflow"),
      "use a loop and a slice in place of the recursion"),
  RUST(
      "^((?:memory allocation of |fatal runtime error: |thread ').*)",
      Map.of(
          Sign.OUT_OF_MEMORY,
          "memory allocation of \\d+ bytes failed",
          Sign.STACK_OVERFLOW,
          "fatal runtime error: stack overflow"),
      "run the search in a thread with a larger stack_size, or use a loop and a Vec");

  /** What an error line may mean. */
  enum Sign {
    OUT_OF_MEMORY,
    STACK_OVERFLOW,
    MISSING_LIBRARY
  }

  /** The usual way round a stack overflow. */
  final String remedy;

  private final Pattern errorLine;

  @SuppressWarnings("ImmutableEnumChecker") // Map.of makes it immutable.
  private final Map<Sign, String> signs;

  CrashPatterns(String errorLine, Map<Sign, String> signs, String remedy) {
    this.errorLine = Pattern.compile(errorLine, Pattern.MULTILINE);
    this.signs = signs;
    this.remedy = remedy;
  }

  Optional<String> lastErrorLine(String errors) {
    return errorLine
        .matcher(errors)
        .results()
        .map(line -> line.group(1))
        .reduce((first, second) -> second);
  }

  boolean shows(Sign sign, String line) {
    return signs.containsKey(sign) && Pattern.compile(signs.get(sign)).matcher(line).lookingAt();
  }
}
