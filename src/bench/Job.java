import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A command and the file on its standard input. */
record Job(List<String> command, Path input) {
  static final Path WORK = Path.of("target", "bench");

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

  /** The seconds of each job in each round. */
  static double[][] alternate(List<Job> jobs, int rounds) throws IOException, InterruptedException {
    double[][] seconds = new double[jobs.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int job = 0; job < jobs.size(); job++) {
        seconds[job][round] = jobs.get(job).run(Redirect.DISCARD);
      }
    }
    return seconds;
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  static String millis(double[] seconds) {
    return Math.round(1000 * median(seconds)) + " ms";
  }
}
