package solve.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.grid.Wording;
import solve.output.picture.TerminalDrawing;
import solve.practice.Failure;
import solve.practice.Format;
import solve.practice.Outcome;
import solve.practice.Outcome.Counterexample;

/**
 * Prints what {@code stress} came to.
 *
 * @param solver gives the right answer
 * @param call gives the code that calls the solution on a puzzle, if it is a function
 * @param repeat the command that repeats the run
 */
public record StressReport(
    String game,
    long seed,
    Outcome outcome,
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
    if (outcome.counterexample().isEmpty()) {
      Outcome.Timing slowest = outcome.slowest().orElseThrow();
      out.line(
          "passed: "
              + Wording.count(outcome.runs(), "run")
              + " up to "
              + outcome.largest().orElseThrow()
              + ", seed "
              + seed);
      out.line("slowest: " + slowest.size() + " in " + slowest.time().toMillis() + " ms");
      return;
    }
    Counterexample found = outcome.counterexample().get();
    Failure failure = found.failure();
    Puzzle puzzle = failure.puzzle();
    out.line(heading(found)).line("");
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
    section(out, "Reason:", reasons(failure));
    section(out, "Your solution also printed:", failure.printed());
    section(
        out,
        "To call it yourself:",
        isSmall(puzzle) ? calls(pair ? found.after() : List.of(), puzzle) : List.of());
    out.line("Repeat with:  " + repeat);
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

  private List<String> reasons(Failure failure) {
    List<String> reasons = new ArrayList<>(failure.reasons());
    if (failure.kind() == Failure.Kind.TIME_OUT) {
      reasons.add(
          outcome
              .largest()
              .map(size -> "the largest puzzle that passed was " + size)
              .orElse("no puzzle passed"));
    }
    return reasons;
  }

  private List<String> calls(List<Puzzle> earlier, Puzzle puzzle) {
    return Stream.concat(earlier.stream(), Stream.of(puzzle))
        .map(call)
        .flatMap(Optional::stream)
        .toList();
  }

  private String rightAnswer(Puzzle puzzle) {
    return Printer.text(solver.apply(puzzle)::answer).strip();
  }

  private static String oneLine(String text) {
    return Wording.escaped(Wording.clipped(text.strip(), LONGEST_ANSWER));
  }

  public void printJson(Printer out) {
    JsonLines.write(
        out,
        json -> {
          json.writeStringField("puzzle", game);
          json.writeStringField(
              "verdict",
              outcome
                  .counterexample()
                  .map(found -> Wording.label(found.failure().kind()))
                  .orElse("passed"));
          json.writeNumberField("seed", seed);
          json.writeNumberField("runs", outcome.runs());
          json.writeFieldName("slowest");
          writeSlowest(json);
          if (outcome.counterexample().isPresent()) {
            json.writeObjectFieldStart("failure");
            writeFailure(json, outcome.counterexample().get());
            json.writeEndObject();
          }
        });
  }

  private void writeSlowest(JsonGenerator json) throws IOException {
    if (outcome.slowest().isEmpty()) {
      json.writeNull();
      return;
    }
    Outcome.Timing slowest = outcome.slowest().get();
    json.writeStartObject();
    json.writeNumberField("rows", slowest.size().rows());
    json.writeNumberField("cols", slowest.size().cols());
    json.writeNumberField("ms", slowest.time().toMillis());
    json.writeEndObject();
  }

  private void writeFailure(JsonGenerator json, Counterexample found) throws IOException {
    Failure failure = found.failure();
    json.writeStringField("input", rows(failure.puzzle()));
    json.writeStringField("expected", rightAnswer(failure.puzzle()));
    json.writeStringField("got", failure.answer().strip());
    writeStrings(json, "reasons", reasons(failure));
    writeStrings(json, "printed", failure.printed());
    if (!found.after().isEmpty()) {
      writeStrings(json, "after", found.after().stream().map(StressReport::rows).toList());
    }
    for (String code :
        isSmall(failure.puzzle()) ? calls(List.of(), failure.puzzle()) : List.<String>of()) {
      json.writeStringField("call", code);
    }
  }

  private static String rows(Puzzle puzzle) {
    return Printer.text(out -> Format.ROWS.write(puzzle, out));
  }

  private static void writeStrings(JsonGenerator json, String name, List<String> lines)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(lines.toArray(new String[0]), 0, lines.size());
  }
}
