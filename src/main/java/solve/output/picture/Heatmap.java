package solve.output.picture;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import solve.support.Wording;

/**
 * A number for each cell, which a picture shows in digits where they fit and as a shade throughout.
 *
 * @param values by row and column; negative for a cell that has none
 * @param unit what they count, such as "step"
 * @param meaning what follows that, such as "to an exit"
 */
record Heatmap(IntBinaryOperator values, int greatest, String unit, String meaning) {
  private static final int NEAR = 0xF4FBEF;
  private static final int FAR = 0x14532D;
  private static final int KEYS = 3;

  int at(int row, int col) {
    return values.applyAsInt(row, col);
  }

  int digits() {
    return Integer.toString(greatest).length();
  }

  /** From 0 for the least to 1 for the greatest. */
  double share(int value) {
    return (double) value / Math.max(1, greatest);
  }

  int shade(int value) {
    return Figures.blend(NEAR, FAR, share(value));
  }

  /** The colour that can be read on a value's shade. */
  int ink(int value) {
    return share(value) > 0.55 ? Figures.PAPER : Figures.INK;
  }

  /** The shades of the least value, the greatest and one between. */
  List<LegendEntry> keys() {
    return IntStream.range(0, KEYS)
        .map(key -> (int) ((long) key * greatest / (KEYS - 1)))
        .distinct()
        .mapToObj(
            value ->
                new LegendEntry(
                    new Mark(' ', "", shade(value), Mark.Figure.TILE),
                    Wording.count(value, unit) + " " + meaning))
        .toList();
  }
}
