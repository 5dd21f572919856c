import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Times whole processes in alternation and prints a Markdown table. {@code run} starts it. */
final class Benchmark {
  private static final String USAGE =
      "usage: run [targets | startup | scaling | flags | against LAUNCHER]";
  private static final int ROUNDS_FOR_FLAGS = 11;

  private Benchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    switch (args.length == 0 ? "targets" : args[0]) {
      case "targets" -> {
        Workloads workloads = targets();
        workloads.solving();
        workloads.stress();
      }
      case "startup" -> targets().startUp();
      case "scaling" -> {
        Scaling.print();
        System.out.println("\n| work | solve | peak memory |\n|---|--:|--:|");
        new Workloads(Benchmark::printCost).reading(3162, 1_000_000);
      }
      case "flags" -> flags();
      case "against" -> {
        System.out.println("| work | this build's time, as a share of the other's |\n|---|--:|");
        new Workloads(row -> printShare(row, Path.of(args[1]))).solving();
      }
      default -> throw new IllegalArgumentException(USAGE);
    }
  }

  private static Workloads targets() {
    System.out.println("| work | solve | against | ratio | target | plain Java | peak memory |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|");
    return new Workloads(Benchmark::printTarget);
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
        row.target(),
        ratio > row.target() ? " MISSED" : "",
        seconds.length > 2 ? Job.millis(seconds[2]) : "",
        memory,
        tooLarge ? " MISSED" : "");
  }

  private static void printCost(Workloads.Row row) throws IOException, InterruptedException {
    Job solve = row.jobs().get(0);
    String time = Job.millis(Job.alternate(List.of(solve), 3)[0]);
    System.out.println("| " + row.work() + " | " + time + " | " + solve.peakMemory() + " MB |");
  }

  private static void printShare(Workloads.Row row, Path other)
      throws IOException, InterruptedException {
    Job solve = row.jobs().get(0);
    if (!solve.through(other).succeeds()) {
      System.out.println("| " + row.work() + " | the other fails |");
      return;
    }
    double[][] seconds =
        Job.alternate(List.of(solve, solve.through(other)), Math.max(11, row.rounds()));
    System.out.printf(Locale.ROOT, "| %s | %.2f |%n", row.work(), ratio(seconds[0], seconds[1]));
  }

  /**
   * Takes each of the launcher's tuning flags out in turn, and prints what it saves on each row.
   */
  private static void flags() throws IOException, InterruptedException {
    Path launcher = Path.of(Workloads.SOLVE);
    String script = Files.readString(launcher);
    String tuning = script.replaceFirst("(?s).*\nfast='([^']*)'.*", "$1");
    List<String> flags =
        Pattern.compile("\\S+").matcher(tuning).results().map(MatchResult::group).toList();
    List<Path> variants = new ArrayList<>();
    for (String flag : flags) {
      Path variant = launcher.resolveSibling("without-" + variants.size());
      Files.writeString(variant, script.replace(tuning, tuning.replace(flag, "")))
          .toFile()
          .setExecutable(true);
      variant.toFile().deleteOnExit();
      variants.add(variant);
    }
    System.out.println(
        "| work | " + String.join(" | ", flags) + " |\n|---|" + "--:|".repeat(flags.size()));
    new Workloads(row -> printSavings(row, variants)).solving();
  }

  private static void printSavings(Workloads.Row row, List<Path> variants)
      throws IOException, InterruptedException {
    List<Job> jobs = new ArrayList<>(row.jobs().subList(0, 1));
    variants.forEach(variant -> jobs.add(jobs.get(0).through(variant)));
    double[][] seconds = Job.alternate(jobs, Math.max(ROUNDS_FOR_FLAGS, row.rounds()));
    StringBuilder line = new StringBuilder("| " + row.work());
    for (int variant = 1; variant < seconds.length; variant++) {
      line.append(" | ")
          .append(Math.round(100 * (1 - ratio(seconds[0], seconds[variant]))))
          .append('%');
    }
    System.out.println(line + " |");
  }

  /** The median of the rounds' ratios. */
  private static double ratio(double[] seconds, double[] others) {
    double[] ratios = new double[seconds.length];
    Arrays.setAll(ratios, round -> seconds[round] / others[round]);
    return Job.median(ratios);
  }
}
