import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** The rows of the benchmark. Each makes its input and checks the answer before it is timed. */
final class Workloads {
  static final String SOLVE = "target/solve/bin/solve";

  private static final String NUM = "1000000";
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final int STREAM = 100_000;
  private static final int STREAM_MEGABYTES = 150;

  /**
   * A row, ready to be timed.
   *
   * @param jobs solve, its rival and, if there is one, the plain Java solution
   * @param target the highest ratio wanted, or 0 if there is none
   * @param megabytes the target for peak memory, or 0 if there is none
   */
  record Row(String work, List<Job> jobs, String rival, double target, int megabytes, int rounds) {
    Row(String work, List<Job> jobs, String rival, double target, int rounds) {
      this(work, jobs, rival, target, 0, rounds);
    }
  }

  /** Times one row; the next may write over its input. */
  interface Timer {
    void time(Row row) throws IOException, InterruptedException;
  }

  private final Timer timer;

  /** Tells by a row's name whether to run it. */
  private final Predicate<String> wanted;

  Workloads(Timer timer, Predicate<String> wanted) {
    this.timer = timer;
    this.wanted = wanted;
  }

  void solving() throws IOException, InterruptedException {
    board(Board.MARBLE_DENSE, 5, 2.0);
    board(Board.MAZE_RANDOM, 5, 2.0);
    for (Board board :
        List.of(Board.MAZE_RANDOM, Board.MAZE_OPEN, Board.MAZE_SNAKE, Board.MARBLE_SPARSE)) {
      board(board, 1000, 2.8);
    }
    board(Board.MARBLE_DENSE, 1000, 3.3);
    board(Board.MAZE_RANDOM, 10_000, 0.25);
    board(Board.MAZE_OPEN, 10_000, 0.25);
    board(Board.MAZE_SNAKE, 10_000, 0.67);
    board(Board.MARBLE_SPARSE, 10_000, 0.5);
    board(Board.MARBLE_DENSE, 10_000, 2.5);
    againstCpp(5);
    againstCpp(1000);
    reading(1000, STREAM);
    stream(
        Board.MARBLE_RANDOM, "`--batch`", STREAM, 13.5, plate -> plate, Collectors.joining("\n"));
  }

  /** On a small board the time that Java takes to start decides, so these rows have no target. */
  private void againstCpp(int side) throws IOException, InterruptedException {
    Board board = Board.MAZE_RANDOM;
    String work = board.label() + ", " + side + "×" + side + ", against C++";
    if (!wanted.test(work)) {
      return;
    }
    Path input = make(board, side, side, 1);
    Job solve = solve(board, input, List.of());
    requireSame(solve.answer(), cpp(board, input).answer(), board);
    timer.time(new Row(work, List.of(solve, cpp(board, input)), "C++", 0, 31));
  }

  /** One maze of this side in each form, then streams of this many small ones. */
  void reading(int side, int count) throws IOException, InterruptedException {
    form(
        "list of cells",
        side,
        5.0,
        maze -> list(maze, row -> list(String.join("\n", row.split("")), Workloads::quoted)));
    form("CSV", side, 3.5, maze -> maze.replaceAll("(?<=\\S)(?=\\S)", ","));
    form("list of rows", side, 3.0, maze -> list(maze, Workloads::quoted));
    form("Markdown table with labels", side, 5.0, Workloads::markdown);
    Board board = Board.MAZE_RANDOM;
    stream(board, "`--batch`", count, 15, maze -> maze, Collectors.joining("\n"));
    stream(board, "size headers", count, 9, maze -> "10 10\n" + maze, Collectors.joining());
    stream(board, "JSON lines", count, 12, Workloads::record, Collectors.joining("\n", "", "\n"));
    stream(
        board, "JSON array", count, 12, Workloads::record, Collectors.joining(",\n", "[", "]\n"));
  }

  /** One line that names the size so many times, which must take linear time. */
  void assignments(int count) throws IOException, InterruptedException {
    String line = "n = 1 m = 2 ".repeat(count) + "data = [\".O\"]\n";
    Path input = Files.writeString(Job.WORK.resolve("board"), line);
    Job solve = solve(Board.MAZE_OPEN, input, List.of());
    requireSame(solve.answer(), "0", Board.MAZE_OPEN);
    String work = "one line of " + 2 * count + " assignments";
    timer.time(new Row(work, List.of(solve, empty(input)), "empty Java", 0, 3));
  }

  private static String record(String maze) {
    return "{\"N\": 10, \"M\": 10, \"data\": " + list(maze, Workloads::quoted) + "}";
  }

  private static String markdown(String maze) {
    List<String> rows = maze.lines().toList();
    int cols = rows.get(0).length();
    StringBuilder table = new StringBuilder("|   |");
    for (int col = 0; col < cols; col++) {
      table.append(' ').append(col).append(" |");
    }
    table.append("\n|").append("---|".repeat(cols + 1)).append('\n');
    for (int row = 0; row < rows.size(); row++) {
      table
          .append("| ")
          .append(row)
          .append(rows.get(row).replace("", " | ").stripTrailing())
          .append('\n');
    }
    return table.toString();
  }

  private static String list(String lines, UnaryOperator<String> item) {
    return lines.lines().map(item).collect(Collectors.joining(", ", "[", "]"));
  }

  private static String quoted(String text) {
    return '"' + text + '"';
  }

  static Job empty(Path input) {
    return new Job(List.of(JAVA, "-cp", Job.WORK.toString(), "Empty"), input);
  }

  private void board(Board board, int side, double target)
      throws IOException, InterruptedException {
    String work = board.label() + ", " + side + "×" + side;
    if (!wanted.test(work)) {
      return;
    }
    Path input = make(board, side, side, 1);
    Job solve = solve(board, input, List.of());
    Job plain = new Job(withNum(board, JAVA, "-cp", Job.WORK.toString(), "Baseline"), input);
    String answer = solve.answer();
    requireSame(answer, cpp(board, input).answer(), board);
    requireSame(answer, plain.answer(), board);
    timer.time(
        side > 1000
            ? new Row(work, List.of(solve, cpp(board, input), plain), "C++", target, 5)
            : new Row(work, List.of(solve, empty(input), plain), "empty Java", target, 31));
  }

  private void form(String name, int side, double target, UnaryOperator<String> rewrite)
      throws IOException, InterruptedException {
    Board board = Board.MAZE_RANDOM;
    String work = board.label() + ", " + side + "×" + side + ", " + name;
    if (!wanted.test(work)) {
      return;
    }
    Path input = make(board, side, side, 1);
    String answer = cpp(board, input).answer();
    Job solve =
        solve(board, Files.writeString(input, rewrite.apply(Files.readString(input))), List.of());
    requireSame(solve.answer(), answer, board);
    timer.time(new Row(work, List.of(solve, empty(input)), "empty Java", target, 31));
  }

  private void stream(
      Board board,
      String name,
      int count,
      double target,
      UnaryOperator<String> rewrite,
      Collector<CharSequence, ?, String> joiner)
      throws IOException, InterruptedException {
    String work = count + " " + board.plural() + " of 10×10, " + name;
    if (!wanted.test(work)) {
      return;
    }
    Path input = make(board, 10, 10, count);
    String[] boards = Files.readString(input).split("(?<=\n)\n", -1);
    Files.writeString(input, Arrays.stream(boards).map(rewrite).collect(joiner));
    Job solve = solve(board, input, name.contains("--batch") ? List.of("--batch") : List.of());
    List<String> answers = solve.answer().lines().toList();
    requireSame(Integer.toString(answers.size()), Integer.toString(count), board);
    // The baselines read one board, so a hundred are put to them.
    for (int i = 0; i < count; i += count / 100) {
      Path one = Files.writeString(Job.WORK.resolve("one"), boards[i]);
      requireSame(answers.get(i), cpp(board, one).answer(), board);
    }
    timer.time(
        new Row(work, List.of(solve, empty(input)), "empty Java", target, STREAM_MEGABYTES, 11));
  }

  static Path make(Board board, int rows, int cols, int count) throws IOException {
    Path file = Job.WORK.resolve("board");
    board.write(file, rows, cols, count);
    return file;
  }

  static Job solve(Board board, Path input, List<String> options) {
    List<String> command =
        withNum(
            board,
            board.isMarble()
                ? new String[] {SOLVE, "marble", "--num"}
                : new String[] {SOLVE, "maze"});
    command.addAll(options);
    return new Job(command, input);
  }

  static Job cpp(Board board, Path input) {
    return new Job(
        withNum(board, Job.WORK.resolve(board.isMarble() ? "marble" : "maze").toString()), input);
  }

  static List<String> withNum(Board board, String... words) {
    List<String> command = new ArrayList<>(List.of(words));
    if (board.isMarble()) {
      command.add(NUM);
    }
    return command;
  }

  static void requireSame(String ours, String theirs, Board board) {
    if (!ours.strip().equals(theirs.strip())) {
      throw new IllegalStateException("the answers differ on " + board.label());
    }
  }
}
