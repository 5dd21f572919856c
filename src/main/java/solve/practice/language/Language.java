package solve.practice.language;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.grid.Grid;
import solve.practice.Signature;
import solve.practice.run.Build;
import solve.practice.run.DrivenFunction;

/** How a source file in one language is built, and how its function is called. */
interface Language {
  /** The endings of its files; our copy of one gets the first. */
  List<String> extensions();

  /** Matches its comments and strings. */
  default Pattern commentsAndStrings() {
    return SourceText.LIKE_C;
  }

  /** Matches a sign in its code that a program reads standard input. */
  String readsInput();

  /** The name that the judge's function has in this language. */
  default String functionName(Signature signature) {
    return signature.name();
  }

  /** The function as the judge declares it. */
  String declaration(Signature signature);

  /** A call of the function in a file, as {@code numbers} and then the grid. */
  String call(SourceText source, Signature signature, String numbers, Grid grid);

  /** The options for each version of the language that a file may be in, the newest first. */
  default List<String> dialects(SourceText source) {
    return List.of("");
  }

  /**
   * Matches the place of a compiler's error in our copy; its group is the line. A script's errors
   * of syntax have no such place, and are never mended.
   */
  default String errorLine() {
    return "^" + Bench.STEM + "\\.\\w+:(\\d+):";
  }

  SpareParts spare(SourceText source, Signature signature);

  /** Whether a name that is undefined here would be defined on a judge. */
  default boolean judgeDefines(Bench bench, String name) {
    return false;
  }

  /** Whether we give it more stack than it has by default. */
  default boolean hasSmallStack() {
    return true;
  }

  /** Builds the file together with a driver; see {@link DrivenFunction} for what that does. */
  Build function(Bench bench, Signature signature);

  /** Builds the file as a whole program. */
  Build program(Bench bench);

  /** The file with its main under another name, which makes room for the driver's. */
  static SourceText withMainAside(SourceText source) {
    return source.rewritten("\\bmain(?=\\s*\\()", "own_%s");
  }

  /** A grid's rows between commas, each as a string or else as its cells within {@code around}. */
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
