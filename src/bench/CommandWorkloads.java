import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The rows for pictures, explanations and the practice commands. Each checks its output first. */
final class CommandWorkloads {
  private static final Board MAZE = Board.MAZE_RANDOM;
  private static final int CLASS_SIZE = 8;

  private final Workloads.Timer timer;

  /** Tells by a row's name whether to run it. */
  private final Predicate<String> wanted;

  CommandWorkloads(Workloads.Timer timer, Predicate<String> wanted) {
    this.timer = timer;
    this.wanted = wanted;
  }

  void all() throws IOException, InterruptedException {
    image(10, 7.1);
    image(1000, 13.8);
    explain();
    check();
    convert();
    generate(10, 2.8, 31);
    generate(10_000, 42, 5);
    stress();
    stressClass();
  }

  private void image(int side, double target) throws IOException, InterruptedException {
    String work = "PNG of a " + side + "×" + side + " maze";
    if (wanted.test(work)) {
      Path maze = Workloads.make(MAZE, side, side, 1);
      Job job = solve(maze, "maze", "--image", Job.WORK.resolve("board.png").toString());
      Workloads.requireSame(job.answer(), Workloads.cpp(MAZE, maze).answer(), MAZE);
      time(work, job, target, 11);
    }
  }

  /** From a corner to the exit in the middle, so that the search covers much of the maze. */
  private void explain() throws IOException, InterruptedException {
    String work = "`--explain` on a 1000×1000 maze";
    if (wanted.test(work)) {
      Job job = solve(Workloads.make(MAZE, 1000, 1000, 1), "maze", "--explain", "1,1");
      require(job.answer().startsWith("1,1 is not trapped: the exit at 500,500"), work);
      time(work, job, 4.3, 31);
    }
  }

  private void check() throws IOException, InterruptedException {
    String work = "`check` on a 10×10 maze";
    if (wanted.test(work)) {
      Path maze = Workloads.make(MAZE, 10, 10, 1);
      Path output = Files.writeString(Job.WORK.resolve("one"), Workloads.cpp(MAZE, maze).answer());
      Job job = solve(maze, "check", "maze", "-", output.toString());
      require(job.answer().equals("accepted\n"), work);
      time(work, job, 3.5, 31);
    }
  }

  private void convert() throws IOException, InterruptedException {
    String work = "`convert` on a 10×10 maze";
    if (wanted.test(work)) {
      Path maze = Workloads.make(MAZE, 10, 10, 1);
      Job job = solve(maze, "convert", "maze");
      require(job.answer().equals("10 10\n" + Files.readString(maze)), work);
      time(work, job, 2.8, 31);
    }
  }

  private void generate(int side, double target, int rounds)
      throws IOException, InterruptedException {
    String work = "`generate` a " + side + "×" + side + " maze";
    if (wanted.test(work)) {
      Job job = solve(nothing(), "generate", "maze", "--seed", "1", "--size", side + "x" + side);
      require(job.answer().lines().filter(row -> row.length() == side).count() == side, work);
      time(work, job, target, rounds);
    }
  }

  /** A default run, with its compiling, on a right solution. */
  private void stress() throws IOException, InterruptedException {
    String work = "`stress` on a Java marble solution";
    if (wanted.test(work)) {
      Job job = solve(nothing(), "stress", "--seed", "1", "src/bench/Solution.java");
      String verdict = job.answer().lines().findFirst().orElseThrow();
      String runs = verdict.replaceAll("passed: | of the function|, seed.*", "");
      time(work + ", " + runs, job, 150, 5);
    }
  }

  private void stressClass() throws IOException, InterruptedException {
    String work = "`stress --jobs 2` on " + CLASS_SIZE + " Python maze solutions";
    if (wanted.test(work)) {
      Path folder = Files.createDirectories(Job.WORK.resolve("class"));
      String solution = Files.readString(Path.of("src", "bench", "solution.py"));
      for (int student = 1; student <= CLASS_SIZE; student++) {
        Files.writeString(
            folder.resolve(student + ".py"), "# Student " + student + "\n" + solution);
      }
      List<Job> jobs = new ArrayList<>();
      for (String atOnce : List.of("2", "1")) {
        jobs.add(
            solve(nothing(), "stress", "maze", folder.toString(), "--seed", "1", "--jobs", atOnce));
      }
      long passed =
          jobs.get(0).answer().lines().filter(line -> line.matches(".*\\.py.*passed.*")).count();
      require(passed == CLASS_SIZE, work);
      timer.time(new Workloads.Row(work, jobs, "`--jobs 1`", 0.65, 3));
    }
  }

  private void time(String work, Job job, double target, int rounds)
      throws IOException, InterruptedException {
    List<Job> jobs = List.of(job, Workloads.empty(job.input()));
    timer.time(new Workloads.Row(work, jobs, "empty Java", target, rounds));
  }

  private static Job solve(Path input, String... args) {
    List<String> command = new ArrayList<>(List.of(Workloads.SOLVE));
    command.addAll(List.of(args));
    return new Job(command, input);
  }

  private static Path nothing() throws IOException {
    return Files.writeString(Job.WORK.resolve("one"), "");
  }

  private static void require(boolean right, String work) {
    if (!right) {
      throw new IllegalStateException("wrong output in the row: " + work);
    }
  }
}
