package solve.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.input.FoundPuzzle;
import solve.output.picture.TerminalDrawing;
import solve.practice.Failure;
import solve.practice.Format;
import solve.practice.Note;
import solve.practice.Outcome;
import solve.practice.Outcome.Counterexample;
import solve.practice.Timings;
import solve.practice.Timings.Timing;
import solve.support.Wording;

/**
 * Prints what {@code stress} came to.
 *
 * @param origin where the last puzzle tried was read, if it was given in a file
 * @param solver gives the right answer
 * @param call gives the code that calls the solution on a puzzle, if it is a function
 * @param repeat the command that repeats the run
 */
public record StressReport(
    String game,
    long seed,
    Outcome outcome,
    Optional<FoundPuzzle> origin,
    Function<Puzzle, Report> solver,
    Function<Puzzle, Optional<String>> call,
    String repeat) {
  private static final int LONGEST_DRAWN_SIDE = 24;
  private static final int LONGEST_ANSWER = 200;

  /** Whether a puzzle is small enough to be printed. */
  public static boolean isSmall(Puzzle puzzle) {
    return Math.max(puzzle.grid().rows(), puzzle.grid().cols()) <= LONGEST_DRAWN_SIDE;
  }

  public void print(Printer out, Format format, Screen screen) {
    if (outcome.counterexample().isPresent()) {
      printFailure(out, outcome.counterexample().get(), format, screen);
      return;
    }
    Timing slowest = outcome.timings().slowest().orElseThrow();
    Size largest = outcome.timings().largest().orElseThrow();
    out.line(
        "passed: " + Wording.count(outcome.runs(), "run") + " up to " + largest + ", seed " + seed);
    out.line("slowest: " + slowest.size() + " in " + slowest.time().toMillis() + " ms");
    printNotes(out);
    printGrowth(out);
  }

  private void printFailure(Printer out, Counterexample found, Format format, Screen screen) {
    Failure failure = found.failure();
    Puzzle puzzle = failure.puzzle();
    out.line(heading(found));
    origin.ifPresent(
        place -> out.line("from " + Wording.escaped(place.source()) + ":" + place.line()));
    out.line("");
    boolean pair = found.after().size() == 1 && isSmall(found.after().get(0));
    if (pair) {
      format.write(found.after().get(0), out.line("Earlier input:"));
      out.line("");
    }
    if (isSmall(puzzle)) {
      format.write(puzzle, out.line("Input:"));
      TerminalDrawing.draw(solver.apply(puzzle).scene(Optional.empty()), out.line(""), screen);
    }
    out.line("Right answer: " + oneLine(rightAnswer(puzzle)));
    out.line(
        "Your answer:  "
            + (failure.answer().isBlank() ? "(no output)" : oneLine(failure.answer())));
    section(out, "Reason:", failure.reasons());
    printGrowth(out);
    section(out, "Your solution also printed:", failure.printed());
    section(out, "To call it yourself:", calls(pair ? found.after() : List.of(), puzzle));
    printNotes(out);
    out.line("Repeat with:  " + repeat);
  }

  private void printNotes(Printer out) {
    for (Note note : outcome.notes()) {
      out.line("note (" + Wording.label(note.kind()) + "): " + Wording.escaped(note.text()));
    }
  }

  private void printGrowth(Printer out) {
    List<Timing> growth = outcome.growth();
    List<String> lines = new ArrayList<>();
    for (Timing row : growth) {
      lines.add("%9s %6s ms".formatted(row.size(), row.time().toMillis()));
    }
    if (Timings.growsAsPower(growth, 2)) {
      lines.add("the time of the last three grows about as the square of the number of cells");
    }
    section(out, "The slowest puzzles that passed, by size:", lines);
  }

  private String heading(Counterexample found) {
    Failure.Kind kind = found.failure().kind();
    String verdict = kind == Failure.Kind.WRONG_ANSWER ? "wrong answer" : Wording.label(kind);
    String shrunk =
        ", shrunk to "
            + found.failure().puzzle().size()
            + " in "
            + Wording.count(found.shrinkRuns(), "more run")
            + (found.spent() ? "; the budget for shrinking ran out" : "");
    return verdict
        + " on run "
        + outcome.runs()
        + " ("
        + found.found()
        + ")"
        + (found.shrinkRuns() == 0 ? "" : shrunk);
  }

  private static void section(Printer out, String title, List<String> lines) {
    if (!lines.isEmpty()) {
      out.line(title);
      lines.forEach(line -> out.line("  " + line));
    }
  }

  /** The code that calls the solution on these puzzles, if the last is small enough to print. */
  List<String> calls(List<Puzzle> earlier, Puzzle puzzle) {
    if (!isSmall(puzzle)) {
      return List.of();
    }
    return Stream.concat(earlier.stream(), Stream.of(puzzle))
        .map(call)
        .flatMap(Optional::stream)
        .toList();
  }

  String rightAnswer(Puzzle puzzle) {
    return Printer.text(solver.apply(puzzle)::answer).strip();
  }

  private static String oneLine(String text) {
    return Wording.escaped(Wording.clipped(text.strip(), LONGEST_ANSWER));
  }

  public void printJson(Printer out) {
    JsonLines.write(out, new StressJson(this));
  }
}
