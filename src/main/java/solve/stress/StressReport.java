package solve.stress;

import java.io.File;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.output.Format;
import solve.output.Printer;
import solve.output.Screen;
import solve.output.picture.Scene;
import solve.output.picture.TerminalDrawing;
import solve.stress.Findings.Counterexample;
import solve.stress.Timings.Timing;
import solve.stress.process.Failure;
import solve.support.Host;
import solve.support.Wording;

/**
 * The report on one solution. On a small board it leaves out what would scroll the verdict away.
 */
final class StressReport {
  private static final int SCREEN_LINES = 23;
  private static final int SCREEN_COLUMNS = 80;
  private static final int MOST_ROWS_ON_SCREEN = 4;
  private static final int LONGEST_ANSWER = 140;

  /** The parts that are dropped to make a report fit the screen, in the order in which they go. */
  private enum Extra {
    WHOLE_TRACE,
    EMPTY_LINES,
    LATER_REASONS,
    SECOND_REASON,
    CALL,
    DRAWING
  }

  private final StressResult result;
  private final Findings findings;
  private final Format format;
  private final Screen screen;

  StressReport(StressResult result, Format format, Screen screen) {
    this.result = result;
    this.format = format;
    this.screen = screen;
    findings = result.findings();
  }

  /** The whole report, for a file. {@code repeat} is the command that repeats the run. */
  List<String> whole(String repeat) {
    return findings
        .counterexample()
        .map(found -> failed(found, EnumSet.allOf(Extra.class), repeat))
        .orElseGet(this::passed);
  }

  /** The report for a terminal, cut to fit one screen where that is possible. */
  List<String> lines(String repeat) {
    if (findings.counterexample().isEmpty()) {
      return passed();
    }
    Counterexample found = findings.counterexample().get();
    Failure failure = found.failure();
    // The table of sizes and the solution's prints are worth scrolling for.
    int unbounded = height(growth()) + height(prints(failure));
    Set<Extra> extras = EnumSet.complementOf(EnumSet.of(Extra.WHOLE_TRACE));
    List<String> lines = failed(found, extras, repeat);
    for (Extra extra : Extra.values()) {
      // One line is kept for the name of a saved input.
      if (height(lines) - unbounded >= SCREEN_LINES
          && failure.puzzle().grid().rows() <= MOST_ROWS_ON_SCREEN) {
        extras.remove(extra);
        lines = failed(found, extras, repeat);
      }
    }
    return lines;
  }

  static String savedLine(String file) {
    return "Input saved:  " + Host.THIS.commandLine(List.of(file));
  }

  private static int height(List<String> lines) {
    return lines.stream()
        .mapToInt(
            line ->
                1 + (Wording.width(line.replaceAll("\033\\[[\\d;]*m", "")) - 1) / SCREEN_COLUMNS)
        .sum();
  }

  private List<String> passed() {
    Timing slowest = findings.timings().slowest().orElseThrow();
    List<String> lines = new ArrayList<>();
    lines.add(
        "passed: %s of the %s up to %s, seed %s"
            .formatted(
                Wording.count(findings.runs(), "run"),
                result.tested(),
                findings.timings().largest().orElseThrow(),
                result.seed()));
    findings.score().ifPresent(score -> lines.add(score.toString()));
    lines.add("slowest: " + slowest.size() + " in " + slowest.time().toMillis() + " ms");
    lines.addAll(notes());
    lines.addAll(growth());
    return lines;
  }

  private List<String> failed(Counterexample found, Set<Extra> extras, String repeat) {
    Failure failure = found.failure();
    Puzzle puzzle = failure.puzzle();
    List<String> gap = extras.contains(Extra.EMPTY_LINES) ? List.of("") : List.of();
    List<Puzzle> earlier = found.after().size() == 1 ? found.after() : List.of();
    List<String> lines = new ArrayList<>(List.of(heading(found)));
    findings.score().ifPresent(score -> lines.add(score.toString()));
    result
        .origin()
        .ifPresent(at -> lines.add("from " + Wording.escaped(at.source()) + ":" + at.line()));
    lines.addAll(gap);
    earlier.forEach(other -> lines.addAll(input("Earlier input:", other, gap)));
    lines.addAll(input("Input:", puzzle, gap));
    if (StressResult.isPrintable(puzzle) && extras.contains(Extra.DRAWING)) {
      Scene scene = result.game().solver().apply(puzzle).scene(Optional.empty());
      Printer.text(out -> TerminalDrawing.drawCompactly(scene, out, screen))
          .lines()
          .forEach(lines::add);
      lines.addAll(gap);
    }
    lines.add("Right answer: " + oneLine(result.game().answer(puzzle)));
    lines.add(
        "Your answer:  "
            + (failure.answer().isBlank() ? "(no output)" : oneLine(failure.answer())));
    lines.addAll(reasons(failure, extras));
    lines.addAll(growth());
    lines.addAll(prints(failure));
    if (extras.contains(Extra.CALL) && StressResult.isPrintable(puzzle)) {
      Stream<Puzzle> both = Stream.concat(earlier.stream(), Stream.of(puzzle));
      lines.addAll(
          section(
              "To call it yourself:", both.flatMap(each -> result.callOn(each).stream()).toList()));
    }
    lines.addAll(notes());
    lines.add("Repeat with:  " + repeat);
    return lines;
  }

  private String heading(Counterexample found) {
    Size size = found.failure().puzzle().size();
    return "%s on run %s of the %s (%s)%s%s"
        .formatted(
            found.failure().kind().words(),
            findings.runs(),
            result.tested(),
            found.found(),
            size.equals(found.found()) ? "" : ", shrunk to " + size,
            found.spent() ? "; the budget for shrinking ran out" : "");
  }

  private List<String> input(String title, Puzzle puzzle, List<String> gap) {
    if (!StressResult.isPrintable(puzzle)) {
      return List.of();
    }
    return Stream.concat(
            Printer.text(out -> format.write(puzzle, out.line(title))).lines(), gap.stream())
        .toList();
  }

  /** A wrong answer may have a reason for each of many points. */
  private List<String> reasons(Failure failure, Set<Extra> extras) {
    List<String> all = failure.reasons();
    if (failure.kind() == Failure.Kind.CRASH && !extras.contains(Extra.WHOLE_TRACE)) {
      return section(
          "Reason:", ShortTrace.of(all, Wording.escaped(new File(result.file()).getName())));
    }
    int most = extras.contains(Extra.SECOND_REASON) ? 2 : 1;
    if (failure.kind() != Failure.Kind.WRONG_ANSWER
        || extras.contains(Extra.LATER_REASONS)
        || all.size() <= most) {
      return section("Reason:", all);
    }
    return section("Reason (--json has " + (all.size() - most) + " more):", all.subList(0, most));
  }

  private static List<String> prints(Failure failure) {
    return section("Your solution also printed:", failure.printed());
  }

  private List<String> notes() {
    return findings.notes().stream()
        .map(note -> "note (" + Wording.label(note.kind()) + "): " + Wording.escaped(note.text()))
        .toList();
  }

  private List<String> growth() {
    boolean endless = result.hasDiagnosis(Counterexample.Diagnosis.NEVER_ENDS);
    List<Timing> growth = endless ? List.of() : findings.growth();
    List<String> lines = new ArrayList<>();
    for (Timing row : growth) {
      lines.add("%9s %6s ms".formatted(row.size(), row.time().toMillis()));
    }
    if (Timings.outgrowsSquare(growth)) {
      lines.add("the time grows faster than the square of the number of cells");
    } else if (Timings.growsAsSquare(growth)) {
      lines.add("the time of the last three grows about as the square of the number of cells");
    }
    return section("The slowest puzzles that passed, by size:", lines);
  }

  private static List<String> section(String title, List<String> lines) {
    return lines.isEmpty()
        ? List.of()
        : Stream.concat(Stream.of(title), lines.stream().map(line -> "  " + line)).toList();
  }

  private static String oneLine(String text) {
    return Wording.escaped(Wording.clipped(text.strip(), LONGEST_ANSWER));
  }
}
