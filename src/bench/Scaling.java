import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The table of time and memory at ten times the size, and ten times again. */
final class Scaling {
  private Scaling() {}

  static void print() throws IOException, InterruptedException {
    System.out.println("| work | 10⁷ cells | 10⁸ cells | 10⁹ cells | worst step: time | memory |");
    System.out.println("|---|--:|--:|--:|--:|--:|");
    int[][] squares = {{3162, 3162}, {10_000, 10_000}, {31_622, 31_622}};
    for (Board board : Board.values()) {
      scale(board, "", squares, List.of());
    }
    for (Board board : List.of(Board.MAZE_RANDOM, Board.MARBLE_DENSE)) {
      scale(board, ", `--json`", squares, List.of("--json"));
    }
    System.out.println();
    System.out.println("| work | 10⁴ cells | 10⁵ cells | 10⁶ cells | worst step: time | memory |");
    System.out.println("|---|--:|--:|--:|--:|--:|");
    for (Board board : List.of(Board.MAZE_SNAKE, Board.MARBLE_DENSE)) {
      scale(board, ", 1 wide", new int[][] {{10_000, 1}, {100_000, 1}, {1_000_000, 1}}, List.of());
      scale(board, ", 1 high", new int[][] {{1, 10_000}, {1, 100_000}, {1, 1_000_000}}, List.of());
    }
  }

  private static void scale(Board board, String remark, int[][] sizes, List<String> options)
      throws IOException, InterruptedException {
    StringBuilder line = new StringBuilder("| " + board.label() + remark);
    double[] last = {Double.MAX_VALUE, Double.MAX_VALUE};
    double[] worst = {0, 0};
    for (int[] size : sizes) {
      Path input = Workloads.make(board, size[0], size[1], 1);
      Job solve = Workloads.solve(board, input, options);
      if (options.isEmpty() && size[0] * size[1] <= 100_000_000) {
        Workloads.requireSame(solve.answer(), Workloads.cpp(board, input).answer(), board);
      }
      double[] seconds = Job.alternate(List.of(solve), 3)[0];
      double[] cost = {Job.median(seconds), solve.peakMemory()};
      for (int i = 0; i < cost.length; i++) {
        worst[i] = Math.max(worst[i], cost[i] / last[i]);
      }
      last = cost;
      line.append(" | ")
          .append(Job.millis(seconds))
          .append(", ")
          .append((long) cost[1])
          .append(" MB");
    }
    System.out.printf(Locale.ROOT, "%s | %.1f | %.1f |%n", line, worst[0], worst[1]);
  }
}
