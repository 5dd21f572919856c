import java.util.ArrayList;
import java.util.List;

/** A right marble solution in LeetCode's form, for the benchmark of {@code stress}. */
final class Solution {
  int[][] ballGame(int num, String[] plate) {
    int rows = plate.length;
    int cols = plate[0].length();
    List<int[]> starts = new ArrayList<>();
    for (int col = 1; col < cols - 1; col++) {
      starts.addAll(List.of(new int[] {0, col, 1, 0}, new int[] {rows - 1, col, -1, 0}));
    }
    for (int row = 1; row < rows - 1; row++) {
      starts.addAll(List.of(new int[] {row, 0, 0, 1}, new int[] {row, cols - 1, 0, -1}));
    }
    return starts.stream()
        .filter(at -> plate[at[0]].charAt(at[1]) == '.' && scores(plate, num, at.clone()))
        .map(at -> new int[] {at[0], at[1]})
        .toArray(int[][]::new);
  }

  /** A marble is its row and column, then its steps down and to the right. */
  private static boolean scores(String[] plate, int num, int[] marble) {
    for (int step = 0; step < num; step++) {
      marble[0] += marble[2];
      marble[1] += marble[3];
      if (marble[0] < 0
          || marble[1] < 0
          || marble[0] >= plate.length
          || marble[1] >= plate[0].length()) {
        return false;
      }
      int turn = "W.EO".indexOf(plate[marble[0]].charAt(marble[1])) - 1;
      if (turn == 2) {
        return true;
      }
      int down = marble[2];
      marble[2] = turn == 0 ? down : turn * marble[3];
      marble[3] = turn == 0 ? marble[3] : -turn * down;
    }
    return false;
  }
}
