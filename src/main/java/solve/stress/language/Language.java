package solve.stress.language;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.grid.Grid;
import solve.judge.Signature;
import solve.stress.process.CrashPatterns;
import solve.stress.process.Executable;
import solve.stress.process.NameOrigin;
import solve.support.SolveException;

/** How a source file in one language is built, and how its function is called. */
interface Language {
  /** The name of our copy of a file, without its ending. */
  default String copyStem(SourceText source) {
    return BuildContext.STEM;
  }

  /** Matches the language's comments and strings. */
  default Pattern commentsAndStrings() {
    return SourceText.LIKE_C;
  }

  /** Matches code that reads standard input. */
  String readsInput();

  /** Matches code that reads standard input from within a string, as in an f-string. */
  default String readsInputInString() {
    return "(?!)";
  }

  /** A right program that prints a line. It shows whether the toolchain works in the sandbox. */
  String trivialProgram();

  /** Matches what a whole program must have to be started. */
  default String entryPoint() {
    return "\\bmain\\s*\\(";
  }

  /** Refuses a file that puts a file of its own in place of standard input or output. */
  default void refuseRedirection(BuildContext context) {}

  /** The name that the judge's function has in this language. */
  default String functionName(Signature signature) {
    return signature.name();
  }

  /** The function as the judge declares it. */
  String declaration(Signature signature);

  /** Matches a definition of the function, and no call, import or prototype. */
  String definition(Signature signature);

  /** For each definition of the function, the names of the classes and namespaces around it. */
  List<List<String>> scopes(SourceText source, Signature signature);

  /** Where LeetCode's template for this language has its function. */
  default List<String> leetCodeScope() {
    return List.of("Solution");
  }

  /** The scope of the definition that a judge would call. */
  default List<String> scope(SourceText source, Signature signature) {
    List<List<String>> all = scopes(source, signature).stream().distinct().toList();
    if (all.size() <= 1) {
      return all.isEmpty() ? List.of() : all.get(0);
    }
    List<String> usual = signature.onLeetCode() ? leetCodeScope() : List.of();
    Stream<List<String>> nested = all.stream().filter(scope -> scope.contains("Solution"));
    String message = "several classes have %s; name the one to test Solution";
    return Stream.of(
            Stream.of(usual, List.of("Solution")),
            nested,
            Stream.of(List.of("Main"), List.<String>of()))
        .flatMap(scopes -> scopes)
        .filter(all::contains)
        .findFirst()
        .orElseThrow(() -> new SolveException(message.formatted(functionName(signature))));
  }

  /** A call of the function in a file, as {@code numbers} and then the grid. */
  String call(SourceText source, Signature signature, String numbers, Grid grid);

  /**
   * Whether another way to build the file, such as an older language version, could end an error.
   */
  default boolean mayRetry(BuildContext context, BuildError error) {
    return false;
  }

  /**
   * Matches the place of a compiler's error in our copy; its group is the line. A script's errors
   * of syntax have no such place, so nothing is left out for them.
   */
  default String errorLine(String copy) {
    return "^" + copy + ":(\\d+):";
  }

  List<RemovableSpan> removable(SourceText source, Signature signature);

  /**
   * Where a name that a script finds undefined would have come from, as far as the language knows.
   */
  default NameOrigin originOf(String name, BuildContext context) {
    return NameOrigin.NOWHERE;
  }

  CrashPatterns crashPatterns();

  /** A line to go under a compiler's errors, if the toolchain itself may be their cause. */
  default Optional<String> compileAdvice(BuildContext context) {
    return Optional.empty();
  }

  /** Builds the file together with a driver; {@code FunctionRun} says what that does. */
  Executable buildFunction(BuildContext context, Signature signature);

  /** Builds the file as a whole program, with nothing supplied. */
  Executable buildProgram(BuildContext context);

  /**
   * The source with its main renamed, to make room for the driver's. A marked region's main is
   * never renamed.
   */
  static SourceText withMainRenamed(BuildContext context) {
    return context.submission() == SubmissionKind.REGION
        ? context.source()
        : context.source().rewritten("\\bmain(?=\\s*\\()", "own_%s");
  }

  /**
   * A grid's rows as source code, with commas between them. Each row is put into one of two
   * formats: as a list of characters, or as a string.
   */
  static String rows(Grid grid, boolean cellByCell, String aroundCells, String aroundString) {
    return IntStream.range(0, grid.rows())
        .mapToObj(grid::text)
        .map(
            row ->
                cellByCell
                    ? aroundCells.formatted("'" + String.join("', '", row.split("")) + "'")
                    : aroundString.formatted('"' + row + '"'))
        .collect(Collectors.joining(", "));
  }
}
