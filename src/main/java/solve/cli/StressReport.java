package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.grid.Wording;
import solve.output.Printer;
import solve.output.Report;
import solve.output.picture.TerminalDrawing;
import solve.practice.Failure;
import solve.practice.Format;
import solve.practice.Shrinker;

/** Prints the counter-example that {@code stress} found. */
final class StressReport {
  private static final int LONGEST_DRAWN_SIDE = 24;
  private static final int LONGEST_ANSWER = 200;

  private final Game game;
  private final Format format;
  private final Failure failure;
  private final Puzzle puzzle;
  private final Console console;
  private final Printer out;

  StressReport(Game game, Format format, Failure failure, Console console) {
    this.game = game;
    this.format = format;
    this.failure = failure;
    this.puzzle = failure.puzzle();
    this.console = console;
    this.out = console.out();
  }

  void printHeading(int run, Size original, Shrinker shrinker) {
    String kind =
        switch (failure.kind()) {
          case WRONG_ANSWER -> "wrong answer";
          case CRASH -> "crash";
          case TIME_OUT -> "time-out";
        };
    out.line(
        kind
            + " on run "
            + run
            + " ("
            + original
            + "), shrunk to "
            + puzzle.size()
            + " in "
            + Wording.count(shrinker.runs(), "more run")
            + (shrinker.isSpent() ? "; the budget for shrinking ran out" : ""));
    out.line("");
  }

  void print(Optional<OutputFile> save, long seed, List<String> repeat) {
    Report report = game.report(puzzle.grid(), puzzle.num());
    boolean small = Math.max(puzzle.grid().rows(), puzzle.grid().cols()) <= LONGEST_DRAWN_SIDE;
    if (small) {
      out.line("Input:");
      try {
        writeInput(out);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      out.line("");
      Terminal terminal = console.terminal();
      TerminalDrawing.draw(
          report.scene(Optional.empty()), out, terminal.showsColour(), terminal.columns());
    }
    out.line("Right answer: " + oneLine(answer(report)));
    out.line(
        "Your answer:  "
            + (failure.output().isBlank() ? "(no output)" : oneLine(failure.output())));
    out.line("Reason:");
    failure.reasons().forEach(reason -> out.line("  " + reason));
    out.line(
        "Repeat with:  " + repeat.stream().map(Shell::quoted).collect(Collectors.joining(" ")));
    if (save.isPresent() || !small) {
      OutputFile file = save.orElseGet(() -> newFile(seed));
      file.write(this::writeInput);
      out.line("Input saved:  " + Shell.quoted(file.name()));
    }
  }

  private void writeInput(OutputStream stream) throws IOException {
    format.write(game.exercise(), puzzle, stream);
  }

  private static String answer(Report report) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Printer printer = new Printer(bytes);
    report.answer(printer);
    printer.flush();
    return bytes.toString(UTF_8);
  }

  private static String oneLine(String text) {
    return Wording.escaped(Wording.clipped(text.strip(), LONGEST_ANSWER));
  }

  private OutputFile newFile(long seed) {
    String stem = "stress-" + Wording.label(game) + "-" + seed;
    String name = stem + ".txt";
    for (int copy = 2; new File(name).exists(); copy++) {
      name = stem + "-" + copy + ".txt";
    }
    return new OutputFile(name, List.of());
  }
}
