import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Times whole processes in alternation and prints a Markdown table. {@code run} starts it. */
final class Benchmark {
  private static final String USAGE = "usage: run [targets | only TEXT... | startup | scaling]";

  private Benchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    switch (args.length == 0 ? "targets" : args[0]) {
      case "targets" -> printTargets(work -> true);
      case "only" ->
          printTargets(work -> Arrays.stream(args).skip(1).anyMatch(plain(work)::contains));
      case "startup" -> printTargets(work -> work.endsWith(", 5×5"));
      case "scaling" -> {
        Scaling.print();
        System.out.println("\n| work | solve | peak memory |\n|---|--:|--:|");
        Workloads workloads = new Workloads(Benchmark::printCost, work -> true);
        workloads.reading(3162, 1_000_000);
        workloads.assignments(50_000);
        workloads.assignments(500_000);
      }
      default -> throw new IllegalArgumentException(USAGE);
    }
  }

  /** A row's name as it is typed: with x for ×, and no backticks. */
  private static String plain(String work) {
    return work.replace('×', 'x').replace("`", "");
  }

  private static void printTargets(Predicate<String> wanted)
      throws IOException, InterruptedException {
    System.out.println("| work | solve | against | ratio | target | plain Java | peak memory |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|");
    new Workloads(Benchmark::printTarget, wanted).solving();
    new CommandWorkloads(Benchmark::printTarget, wanted).all();
  }

  private static void printTarget(Workloads.Row row) throws IOException, InterruptedException {
    double[][] seconds = Job.alternate(row.jobs(), row.rounds());
    double ratio = ratio(seconds[0], seconds[1]);
    long memory = row.jobs().get(0).peakMemory();
    boolean tooLarge = row.megabytes() > 0 && memory > row.megabytes();
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s %s | %.2f | %s%s | %s | %d MB%s |%n",
        row.work(),
        Job.millis(seconds[0]),
        row.rival(),
        Job.millis(seconds[1]),
        ratio,
        row.target() > 0 ? row.target() : "",
        row.target() > 0 && ratio > row.target() ? ", missed" : "",
        seconds.length > 2 ? Job.millis(seconds[2]) : "",
        memory,
        tooLarge ? ", missed" : "");
  }

  private static void printCost(Workloads.Row row) throws IOException, InterruptedException {
    Job solve = row.jobs().get(0);
    String time = Job.millis(Job.alternate(List.of(solve), 3)[0]);
    System.out.println("| " + row.work() + " | " + time + " | " + solve.peakMemory() + " MB |");
  }

  /** The median of the rounds' ratios. */
  private static double ratio(double[] seconds, double[] others) {
    double[] ratios = new double[seconds.length];
    Arrays.setAll(ratios, round -> seconds[round] / others[round]);
    return Job.median(ratios);
  }
}
