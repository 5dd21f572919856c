package solve.practice.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import solve.grid.Puzzle;
import solve.practice.Exercise;
import solve.practice.Failure;
import solve.practice.Format;
import solve.practice.Reason;
import solve.practice.Solution.Trial;

/** Calls a solution that gets one puzzle on standard input and prints the answer. */
public record Program(Workspace workspace, Exercise exercise, Format format) implements Caller {
  private static final long BYTES_PER_POINT = 64;

  @Override
  public int puzzlesPerProcess() {
    return 1;
  }

  @Override
  public Trial attempt(
      Build build, ProcessBuilder command, List<Puzzle> puzzles, Duration timeout) {
    Puzzle puzzle = puzzles.get(0);
    try {
      try (OutputStream in = workspace.create("in")) {
        format.write(puzzle, in);
      }
      File out = workspace.write("out", "");
      File err = workspace.write("err", "");
      command
          .redirectInput(workspace.folder().resolve("in").toFile())
          .redirectOutput(out)
          .redirectError(Redirect.appendTo(err));
      long start = System.nanoTime();
      OptionalInt exitCode =
          workspace.run(
              command,
              () -> {
                Transcript.limit(err);
                return System.nanoTime() - start < timeout.toNanos() && !isFlood(out, puzzle);
              });
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      String errors = build.restoreNames(Transcript.read(err));
      Optional<Failure> failure = judge(puzzle, exitCode, out, errors, timeout);
      return new Trial(failure.isEmpty() ? List.of(time) : List.of(), failure);
    } catch (UncheckedIOException e) {
      throw Workspace.unusable(e.getCause());
    } catch (IOException e) {
      throw Workspace.unusable(e);
    }
  }

  /** Whether it ends well, and so without reading, on an input that never comes. */
  public boolean ignoresInput(ProcessBuilder command, Duration patience) {
    long start = System.nanoTime();
    command.redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
    return workspace
        .run(command, () -> System.nanoTime() - start < patience.toNanos())
        .equals(OptionalInt.of(0));
  }

  private static boolean isFlood(File out, Puzzle puzzle) {
    long points = 2L * (puzzle.grid().rows() + puzzle.grid().cols());
    return out.length() > Transcript.MOST_BYTES + BYTES_PER_POINT * points;
  }

  private Optional<Failure> judge(
      Puzzle puzzle, OptionalInt exitCode, File out, String errors, Duration timeout)
      throws IOException {
    List<Reason> reasons = new ArrayList<>();
    if (isFlood(out, puzzle)) {
      reasons.add(
          new Reason("flood", "it printed more than " + (Transcript.MOST_BYTES >> 20) + " MB"));
    } else if (exitCode.orElse(1) == 0) {
      try (Reader output =
          new BufferedReader(new InputStreamReader(new FileInputStream(out), UTF_8))) {
        reasons.addAll(exercise.judge(puzzle, output));
      }
      if (reasons.isEmpty()) {
        return Optional.empty();
      }
    }
    String answer = Transcript.read(out);
    // Java and Python exit with 0 when a thread other than the main one has crashed.
    if (!reasons.isEmpty() && errors.contains("Exception in thread ")) {
      return Optional.of(Transcript.crash(puzzle, exitCode.orElse(0), errors, answer, List.of()));
    }
    if (!reasons.isEmpty()) {
      if (endsInAnswer(puzzle, answer)) {
        reasons.add(
            new Reason(
                "stray",
                "hint: its last line is the right answer; print all else to standard error"));
      }
      return Optional.of(Failure.wrong(puzzle, answer, reasons, Transcript.lines(errors)));
    }
    return Optional.of(
        exitCode.isEmpty()
            ? Failure.timeOut(puzzle, timeout, Transcript.lines(errors))
            : Transcript.crash(puzzle, exitCode.getAsInt(), errors, answer, List.of()));
  }

  /** Whether the output would be right without all but its last line, or its words. */
  private boolean endsInAnswer(Puzzle puzzle, String output) throws IOException {
    String last = output.strip().substring(output.strip().lastIndexOf('\n') + 1);
    String bare = last.substring(Math.max(last.lastIndexOf(':'), last.lastIndexOf('=')) + 1);
    boolean points = exercise.signature().givesPoints() && !bare.contains("[");
    return !points && !bare.isBlank() && exercise.judge(puzzle, new StringReader(bare)).isEmpty();
  }
}
