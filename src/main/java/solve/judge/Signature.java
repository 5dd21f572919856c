package solve.judge;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A judge's function, in no language's words: it takes some whole numbers, then the grid. */
public record Signature(
    String name,
    List<String> numbers,
    String grid,
    RowType rowType,
    ResultType resultType,
    Site site) {
  public enum RowType {
    STRING,
    CELLS
  }

  public enum ResultType {
    POINTS,
    COUNT
  }

  /**
   * LeetCode takes only the function's class, and supplies its imports. MarsCode takes the whole
   * file.
   */
  public enum Site {
    LEETCODE,
    MARSCODE
  }

  public boolean cellByCell() {
    return rowType == RowType.CELLS;
  }

  public boolean givesPoints() {
    return resultType == ResultType.POINTS;
  }

  public boolean onLeetCode() {
    return site == Site.LEETCODE;
  }

  /** Why a result, as a driver writes it, is not of the judge's type; nothing if it is. */
  public List<Reason> checkResult(String result) {
    boolean fits =
        givesPoints()
            ? result.equals("[]")
                || result.replaceAll("\\[-?\\d+,-?\\d+]", "p").matches("\\[p(?:,p)*+]")
            : result.matches("-?\\d+");
    String type = givesPoints() ? "a list of [row, col] pairs" : "a whole number";
    return fits ? List.of() : List.of(new Reason("form", "the result is not " + type));
  }

  /** The parameters, each with the type that a language writes around its name at the %s. */
  public String parameters(String number, String rows) {
    return Stream.concat(numbers.stream().map(number::formatted), Stream.of(rows.formatted(grid)))
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
