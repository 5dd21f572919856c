package solve.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import solve.grid.Size;
import solve.input.FoundPuzzle;
import solve.maze.MazeSolver;
import solve.output.MazeReport;
import solve.output.Printer;
import solve.output.Screen;
import solve.output.StressReport;
import solve.practice.Outcome.Counterexample;

/** How an outcome is printed. */
class ReportTest {
  private static final Screen SCREEN = new Screen(80, false, true);

  private static StressReport report(List<Note> notes, Optional<Failure> failure) {
    Timings timings = new Timings();
    timings.add(new Size(40, 25), Duration.ofMillis(3000));
    timings.add(new Size(10, 10), Duration.ofMillis(30));
    timings.add(new Size(15, 20), Duration.ofMillis(270));
    return new StressReport(
        "maze",
        1,
        new Outcome(
            3, timings, notes, failure.map(each -> Counterexample.asFound(each, List.of()))),
        failure.map(each -> new FoundPuzzle(each.puzzle(), "a\"\n.in", 2)),
        maze -> new MazeReport(MazeSolver.solve(maze.grid()), false),
        maze -> Optional.empty(),
        "again");
  }

  private static String text(StressReport report) {
    return Printer.text(out -> report.print(out, Format.ROWS, SCREEN));
  }

  @Test
  void aPlainPassHasNeitherNotesNorGrowth() {
    StressReport report = report(List.of(), Optional.empty());
    assertThat(text(report))
        .isEqualTo("passed: 3 runs up to 40x25, seed 1\nslowest: 40x25 in 3000 ms\n");
    assertThat(Printer.text(report::printJson)).doesNotContain("notes", "growth", "failure");
  }

  @Test
  void aSlowPassHasItsNoteAndHowTheTimeGrew() {
    StressReport report = report(List.of(new Note(Note.Kind.SLOW, "a \"b\"\n")), Optional.empty());
    assertThat(text(report))
        .endsWith(
            """
            note (slow): a "b"\\n
            The slowest puzzles that passed, by size:
                  10x10     30 ms
                  15x20    270 ms
                  40x25   3000 ms
              the time of the last three grows about as the square of the number of cells
            """);
    assertThat(Printer.text(report::printJson))
        .contains(
            "\"notes\":[{\"kind\":\"slow\",\"text\":\"a \\\"b\\\"\\n\"}]",
            "\"growth\":[{\"rows\":10,\"cols\":10,\"ms\":30},{\"rows\":15,");
  }

  @Test
  void aTimeOutHasItsFileItsGrowthAndItsNotes() {
    Failure failure = Failure.timeOut(Puzzles.maze("RLO"), Duration.ofSeconds(4), List.of());
    StressReport report = report(List.of(new Note(Note.Kind.MENDED, "how")), Optional.of(failure));
    assertThat(text(report))
        .startsWith("time-out on run 3 (1x3)\nfrom a\"\\n.in:2\n")
        .contains("4000 ms of wall-clock time\nThe slowest puzzles", "note (mended): how\n");
    assertThat(Printer.text(report::printJson))
        .contains("\"source\":\"a\\\"\\n.in\",\"line\":2}", "\"kind\":\"mended\"", "\"growth\":");
  }
}
