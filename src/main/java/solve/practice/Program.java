package solve.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import solve.grid.Puzzle;
import solve.grid.SolveException;
import solve.grid.Wording;
import solve.practice.Failure.Kind;

/**
 * A solution that is a command. Its three streams are files and not pipes, so nothing that it or
 * its children read, write or leave open can block us.
 */
public final class Program implements Solution, AutoCloseable {
  private static final long POLL_MILLIS = 25;
  private static final long MOST_BYTES = 16 << 20;
  private static final long BYTES_PER_POINT = 64;
  private static final int SHOWN_BYTES = 400;
  private static final int SHOWN_ERROR_LINES = 3;
  private static final int SHOWN_ERROR_WIDTH = 160;

  private final Exercise exercise;
  private final Format format;
  private final Duration timeout;
  private final ProcessBuilder builder;
  private final Thread onInterrupt = new Thread(this::stop);
  private final File folder;
  private final File in;
  private final File out;
  private final File err;
  private Family running;
  private boolean stopped;

  public Program(ProcessBuilder builder, Exercise exercise, Format format, Duration timeout) {
    this.exercise = exercise;
    this.format = format;
    this.timeout = timeout;
    try {
      folder = Files.createTempDirectory("solve-stress").toFile();
    } catch (IOException e) {
      throw noWorkspace(e);
    }
    in = new File(folder, "in");
    out = new File(folder, "out");
    err = new File(folder, "err");
    this.builder =
        builder.redirectInput(in).redirectOutput(out).redirectError(Redirect.appendTo(err));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  private static SolveException noWorkspace(IOException e) {
    return new SolveException("cannot use the temporary folder: " + e.getMessage());
  }

  @Override
  public Optional<Failure> attempt(Puzzle puzzle) {
    try {
      Family family = start(puzzle);
      try {
        return watch(family, puzzle);
      } finally {
        family.kill();
        waitIfStopped();
      }
    } catch (IOException e) {
      throw noWorkspace(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SolveException("interrupted");
    }
  }

  private synchronized Family start(Puzzle puzzle) throws IOException, InterruptedException {
    waitIfStopped();
    // New files each time: a child that outlived its run keeps only the old ones.
    deleteStreams();
    try (OutputStream file = new BufferedOutputStream(new FileOutputStream(in))) {
      format.write(exercise, puzzle, file);
    }
    try {
      running = new Family(builder);
    } catch (IOException e) {
      String reason = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
      throw new SolveException(
          "cannot start "
              + builder.command().get(0)
              + " ("
              + reason.strip()
              + "); give the program and its arguments as separate words after --");
    }
    return running;
  }

  private Optional<Failure> watch(Family family, Puzzle puzzle)
      throws IOException, InterruptedException {
    long deadline = System.nanoTime() + timeout.toNanos();
    long mostOutput =
        MOST_BYTES + 2 * BYTES_PER_POINT * (puzzle.grid().rows() + puzzle.grid().cols());
    while (!family.head().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)
        && out.length() <= mostOutput) {
      if (System.nanoTime() - deadline > 0) {
        return fail(
            puzzle,
            Kind.TIME_OUT,
            List.of("it had not finished after " + timeout.toMillis() + " ms"));
      }
      if (err.length() > MOST_BYTES) {
        Files.write(err.toPath(), new byte[0]);
      }
      family.survey();
    }
    if (out.length() > mostOutput) {
      return fail(
          puzzle, Kind.WRONG_ANSWER, List.of("it printed more than " + (mostOutput >> 20) + " MB"));
    }
    if (family.head().exitValue() != 0) {
      return fail(puzzle, Kind.CRASH, describeCrash(family.head().exitValue()));
    }
    try (Reader output = reader(out)) {
      List<String> reasons = exercise.judge(puzzle, output);
      return reasons.isEmpty() ? Optional.empty() : fail(puzzle, Kind.WRONG_ANSWER, reasons);
    }
  }

  private Optional<Failure> fail(Puzzle puzzle, Kind kind, List<String> reasons)
      throws IOException {
    try (InputStream output = new FileInputStream(out)) {
      return Optional.of(
          new Failure(puzzle, kind, new String(output.readNBytes(SHOWN_BYTES), UTF_8), reasons));
    }
  }

  /** Java names the exception first and Python last, so both ends of standard error are shown. */
  private List<String> describeCrash(int exitCode) throws IOException {
    List<String> lines;
    try (InputStream errors = new FileInputStream(err)) {
      lines =
          new String(errors.readNBytes(1 << 20), UTF_8)
              .lines()
              .filter(line -> !line.isBlank())
              .toList();
    }
    List<String> reasons = new ArrayList<>();
    reasons.add(
        "it ended with exit code "
            + exitCode
            + (exitCode > 128 ? " (signal " + (exitCode - 128) + ")" : "")
            + (lines.isEmpty() ? "" : "; on standard error:"));
    for (int i = 0; i < lines.size(); i++) {
      if (i < SHOWN_ERROR_LINES || i >= lines.size() - SHOWN_ERROR_LINES) {
        reasons.add(
            "  " + Wording.escaped(Wording.clipped(lines.get(i).strip(), SHOWN_ERROR_WIDTH)));
      } else if (i == SHOWN_ERROR_LINES) {
        reasons.add("  ...");
      }
    }
    return reasons;
  }

  private static Reader reader(File file) throws IOException {
    return new BufferedReader(new InputStreamReader(new FileInputStream(file), UTF_8));
  }

  /** After Ctrl-C the JVM is on its way out, and the killed run must not be reported. */
  private synchronized void waitIfStopped() throws InterruptedException {
    while (stopped) {
      wait();
    }
  }

  private synchronized void stop() {
    stopped = true;
    if (running != null) {
      running.kill();
    }
    deleteStreams();
    folder.delete();
  }

  private void deleteStreams() {
    for (File file : List.of(in, out, err)) {
      file.delete();
    }
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
    stop();
  }
}
