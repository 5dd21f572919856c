import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Times whole processes in alternation and prints a Markdown table. {@code run} starts it. */
final class Benchmark {
  private static final Path WORK = Path.of("target", "bench");
  private static final String SOLVE = "target/solve/bin/solve";
  private static final String NUM = "1000000";
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final List<String> EMPTY = List.of(JAVA, "-cp", WORK.toString(), "Empty");
  private static final int QUICK_ROUNDS = 31;
  private static final int SLOW_ROUNDS = 5;
  private static final int STREAM = 100_000;

  /** A command and the file on its standard input. */
  private record Job(List<String> command, Path input) {
    /** Runs it and returns the seconds that it took. */
    double run(Redirect output) throws IOException, InterruptedException {
      ProcessBuilder builder =
          new ProcessBuilder(command)
              .redirectInput(input.toFile())
              .redirectOutput(output)
              .redirectError(Redirect.INHERIT);
      long start = System.nanoTime();
      if (builder.start().waitFor() != 0) {
        throw new IllegalStateException(command + " failed");
      }
      return (System.nanoTime() - start) / 1e9;
    }

    String answer() throws IOException, InterruptedException {
      Path file = WORK.resolve("answer");
      run(Redirect.to(file.toFile()));
      return Files.readString(file);
    }

    /** The higher peak resident memory in MB, of reading the file and reading it from a pipe. */
    long peakMemory() throws IOException, InterruptedException {
      File report = WORK.resolve("memory").toFile();
      long peak = 0;
      for (String script : List.of("exec \"$@\"", "cat | \"$@\"")) {
        List<String> measured = new ArrayList<>(List.of("sh", "-c", script, "sh"));
        measured.addAll(List.of("env", "time", "-f", "%M", "-o", report.getPath()));
        measured.addAll(command);
        new Job(measured, input).run(Redirect.DISCARD);
        peak = Math.max(peak, Long.parseLong(Files.readString(report.toPath()).strip()));
      }
      return peak * 1024 / 1_000_000;
    }
  }

  private Benchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    String mode = args.length == 0 ? "targets" : args[0];
    switch (mode) {
      case "targets" -> targets();
      case "startup" -> {
        printTargetsHeader();
        startUp();
      }
      case "scaling" -> scaling();
      default -> throw new IllegalArgumentException("usage: run [targets|startup|scaling]");
    }
  }

  private static void printTargetsHeader() {
    System.out.println("| work | solve | against | ratio | target | plain Java | peak memory |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|");
  }

  private static void startUp() throws IOException, InterruptedException {
    compare(Board.MARBLE_DENSE, 5, 2.0);
    compare(Board.MAZE_RANDOM, 5, 2.0);
  }

  private static void targets() throws IOException, InterruptedException {
    printTargetsHeader();
    startUp();
    for (Board board :
        List.of(Board.MAZE_RANDOM, Board.MAZE_OPEN, Board.MAZE_SNAKE, Board.MARBLE_SPARSE)) {
      compare(board, 1000, 2.8);
    }
    compare(Board.MARBLE_DENSE, 1000, 3.3);
    compare(Board.MAZE_RANDOM, 10_000, 0.25);
    compare(Board.MAZE_OPEN, 10_000, 0.25);
    compare(Board.MAZE_SNAKE, 10_000, 0.67);
    compare(Board.MARBLE_SPARSE, 10_000, 0.5);
    compare(Board.MARBLE_DENSE, 10_000, 2.5);
    stream(false);
    stream(true);
  }

  private static void compare(Board board, int side, double target)
      throws IOException, InterruptedException {
    Path input = make(board, side, side, 1);
    Job solve = solve(board, input, List.of());
    Job plain = new Job(withNum(board, JAVA, "-cp", WORK.toString(), "Baseline"), input);
    String answer = solve.answer();
    requireSame(answer, cpp(board, input).answer(), board);
    requireSame(answer, plain.answer(), board);
    Job rival = side > 1000 ? cpp(board, input) : new Job(EMPTY, input);
    printRow(board.label() + ", " + side + "×" + side, List.of(solve, rival, plain), target);
  }

  /** Many small mazes, parted by empty lines or by size headers. */
  private static void stream(boolean headers) throws IOException, InterruptedException {
    Board board = Board.MAZE_RANDOM;
    Path input = make(board, 10, 10, STREAM);
    String[] mazes = Files.readString(input).split("(?<=\n)\n", -1);
    if (headers) {
      Files.writeString(input, "10 10\n" + String.join("10 10\n", mazes));
    }
    Job solve = solve(board, input, headers ? List.of() : List.of("--batch"));
    List<String> answers = solve.answer().lines().toList();
    requireSame(Integer.toString(answers.size()), Integer.toString(STREAM), board);
    // The baselines read one maze, so every thousandth is put to them.
    for (int i = 0; i < STREAM; i += 1000) {
      Path one = Files.writeString(WORK.resolve("one"), mazes[i]);
      requireSame(answers.get(i), cpp(board, one).answer(), board);
    }
    String work = STREAM + " mazes of 10×10, " + (headers ? "size headers" : "`--batch`");
    printRow(work, List.of(solve, new Job(EMPTY, input)), 15);
  }

  /** Times solve, its rival and, if there is one, the plain Java solution. */
  private static void printRow(String work, List<Job> jobs, double target)
      throws IOException, InterruptedException {
    boolean againstEmpty = jobs.get(1).command().equals(EMPTY);
    double[][] seconds = alternate(jobs, againstEmpty ? QUICK_ROUNDS : SLOW_ROUNDS);
    double[] ratios = new double[seconds[0].length];
    Arrays.setAll(ratios, round -> seconds[0][round] / seconds[1][round]);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s %s | %.2f | %s%s | %s | %d MB |%n",
        work,
        millis(seconds[0]),
        againstEmpty ? "empty Java" : "C++",
        millis(seconds[1]),
        median(ratios),
        target,
        median(ratios) > target ? " MISSED" : "",
        jobs.size() > 2 ? millis(seconds[2]) : "",
        jobs.get(0).peakMemory());
  }

  private static void scaling() throws IOException, InterruptedException {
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
      Path input = make(board, size[0], size[1], 1);
      Job solve = solve(board, input, options);
      if (options.isEmpty() && size[0] * size[1] <= 100_000_000) {
        requireSame(solve.answer(), cpp(board, input).answer(), board);
      }
      double[] seconds = alternate(List.of(solve), 3)[0];
      double[] cost = {median(seconds), solve.peakMemory()};
      for (int i = 0; i < cost.length; i++) {
        worst[i] = Math.max(worst[i], cost[i] / last[i]);
      }
      last = cost;
      line.append(" | ").append(millis(seconds)).append(", ").append((long) cost[1]).append(" MB");
    }
    System.out.printf(Locale.ROOT, "%s | %.1f | %.1f |%n", line, worst[0], worst[1]);
  }

  private static Path make(Board board, int rows, int cols, int count) throws IOException {
    Path file = WORK.resolve("board");
    board.write(file, rows, cols, count);
    return file;
  }

  private static Job solve(Board board, Path input, List<String> options) {
    List<String> command =
        withNum(
            board,
            board.isMarble()
                ? new String[] {SOLVE, "marble", "--num"}
                : new String[] {SOLVE, "maze"});
    command.addAll(options);
    return new Job(command, input);
  }

  private static Job cpp(Board board, Path input) {
    return new Job(
        withNum(board, WORK.resolve(board.isMarble() ? "marble" : "maze").toString()), input);
  }

  private static List<String> withNum(Board board, String... words) {
    List<String> command = new ArrayList<>(List.of(words));
    if (board.isMarble()) {
      command.add(NUM);
    }
    return command;
  }

  private static void requireSame(String ours, String theirs, Board board) {
    if (!ours.strip().equals(theirs.strip())) {
      throw new IllegalStateException("the answers differ on " + board.label());
    }
  }

  /** The seconds of each job in each round. */
  private static double[][] alternate(List<Job> jobs, int rounds)
      throws IOException, InterruptedException {
    double[][] seconds = new double[jobs.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int job = 0; job < jobs.size(); job++) {
        seconds[job][round] = jobs.get(job).run(Redirect.DISCARD);
      }
    }
    return seconds;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static String millis(double[] seconds) {
    return Math.round(1000 * median(seconds)) + " ms";
  }
}
