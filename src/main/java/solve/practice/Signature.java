package solve.practice;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A judge's function, in no language's words: it takes some whole numbers, then the grid.
 *
 * @param cellByCell whether a row is a list of characters, and not a string
 * @param givesPoints whether it returns a list of positions, and not a count
 */
public record Signature(
    String name, List<String> numbers, String grid, boolean cellByCell, boolean givesPoints) {
  /** The parameters, each with the type that a language writes around its name at the %s. */
  public String parameters(String number, String rows) {
    return Stream.concat(numbers.stream().map(number::formatted), Stream.of(rows.formatted(grid)))
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
