package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Golden;
import solve.Puzzles;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.input.FoundPuzzle;
import solve.output.Format;
import solve.output.JsonLines;
import solve.output.Printer;
import solve.output.Screen;
import solve.stress.Findings.Counterexample;
import solve.stress.Findings.Counterexample.Diagnosis;
import solve.stress.process.Failure;
import solve.stress.process.Note;

class StressReportTest {
  private static final Screen SCREEN = new Screen(80, false, true);
  private static final String REPEAT = "solve stress marble --seed 1234567890 my_solution.py";

  private static StressResult result(
      List<Note> notes, Optional<Counterexample> found, Optional<FoundPuzzle> origin) {
    Timings timings = new Timings();
    timings.add(new Size(40, 25), Duration.ofMillis(3000));
    timings.add(new Size(10, 10), Duration.ofMillis(30));
    timings.add(new Size(15, 20), Duration.ofMillis(270));
    StressGame game =
        found.map(each -> Puzzles.gameOf(each.failure().puzzle())).orElse(Puzzles.MAZE);
    return new StressResult(
        game,
        "mine.py",
        1,
        new Findings(3, Optional.empty(), timings, notes, found),
        origin,
        Optional.of(puzzle -> "call(" + Puzzles.text(puzzle) + ")"));
  }

  private static StressResult passed(Note... notes) {
    return result(List.of(notes), Optional.empty(), Optional.empty());
  }

  private static StressResult failed(Failure failure, Puzzle... after) {
    return result(
        List.of(),
        Optional.of(
            new Counterexample(
                failure,
                failure.puzzle().size(),
                List.of(after),
                false,
                after.length == 0 ? Diagnosis.NONE : Diagnosis.KEEPS_STATE)),
        Optional.empty());
  }

  private static Failure wrong(Puzzle puzzle, String answer) {
    return Failure.wrong(
        puzzle, answer, Puzzles.gameOf(puzzle).judge().check(puzzle, answer), List.of());
  }

  private static String text(StressResult result) {
    return String.join("\n", new StressReport(result, Format.ROWS, SCREEN).lines(REPEAT)) + "\n";
  }

  private static String json(StressResult result) {
    return Printer.text(out -> JsonLines.write(out, new StressJson(result)));
  }

  @Test
  void aPlainPassHasNeitherNotesNorGrowth() {
    assertThat(text(passed()))
        .isEqualTo(
            "passed: 3 runs of the function up to 40x25, seed 1\nslowest: 40x25 in 3000 ms\n");
    assertThat(json(passed()))
        .isEqualTo(
            """
        {"file":"mine.py","puzzle":"maze","tested":"function","verdict":"passed","seed":1,"runs":3,\
        "slowest":{"rows":40,"cols":25,"ms":3000}}
        """);
    assertThat(passed().summary()).isEqualTo("passed");
  }

  @Test
  void aSlowPassHasItsNoteAndHowTheTimeGrew() {
    StressResult result = passed(new Note(Note.Kind.SLOW, "a \"b\"\n"));
    assertThat(text(result))
        .endsWith(
            """
            note (slow): a "b"\\n
            The slowest puzzles that passed, by size:
                  10x10     30 ms
                  15x20    270 ms
                  40x25   3000 ms
              the time of the last three grows about as the square of the number of cells
            """);
    assertThat(json(result))
        .contains(
            "\"notes\":[{\"kind\":\"slow\",\"text\":\"a \\\"b\\\"\\n\"}]",
            "\"growth\":[{\"rows\":10,\"cols\":10,\"ms\":30},{\"rows\":15,");
    assertThat(result.summary()).isEqualTo("passed (slow)");
  }

  @Test
  void aTimeOutHasItsFileItsGrowthAndItsNotes() {
    Puzzle maze = Puzzles.maze("RLO");
    Failure failure = Failure.timeOut(maze, Duration.ofSeconds(4), List.of());
    StressResult result =
        result(
            List.of(new Note(Note.Kind.MENDED, "how")),
            Optional.of(Counterexample.asFound(failure, Diagnosis.NONE)),
            Optional.of(new FoundPuzzle(maze, "a\"\n.in", 2)));
    assertThat(text(result))
        .startsWith("time-out on run 3 of the function (1x3)\nfrom a\"\\n.in:2\n")
        .contains("4000 ms of wall-clock time\nThe slowest puzzles", "note (mended): how\n");
    assertThat(json(result))
        .contains("\"source\":\"a\\\"\\n.in\",\"line\":2}", "\"kind\":\"mended\"", "\"growth\":");
    assertThat(result.summary()).isEqualTo("time-out on 1x3 (mended)");
  }

  @Test
  void aWrongAnswerHasItsInputItsDrawingAndItsCall() throws IOException {
    Failure failure = wrong(Puzzles.maze("OD"), "0").withOutput("0\n", List.of("debug"));
    StressResult result =
        result(
            List.of(),
            Optional.of(
                new Counterexample(failure, new Size(5, 5), List.of(), true, Diagnosis.NONE)),
            Optional.empty());
    Golden.assertMatches("report-wrong-answer.txt", text(result) + json(result));
  }

  @Test
  void leftOverStateHasBothInputs() {
    StressResult result = failed(wrong(Puzzles.maze("O"), "1"), Puzzles.maze("OR"));
    assertThat(text(result))
        .containsSubsequence(
            "Earlier input:\n1 2\nOR\n", "Input:\n1 1\nO\n", "call(OR)\n  call(O)\n");
    assertThat(json(result)).contains("\"after\":[\"1 2\\nOR\\n\"]");
  }

  @ParameterizedTest
  @CsvSource({"24, true", "25, false"})
  void aLargeBoardIsNotPrinted(int cols, boolean printed) {
    StressResult result = failed(wrong(Puzzles.openMaze(1, cols), "1"));
    assertThat(List.of("Input:", "O....", "call("))
        .allMatch(part -> text(result).contains(part) == printed);
    assertThat(json(result).contains("\"call\"")).isEqualTo(printed);
  }

  @Test
  void aReportOnUpToFourRowsFitsAnEightyByTwentyFourScreen() {
    SeededRandom random = new SeededRandom(1);
    for (int round = 0; round < 200; round++) {
      StressGame game = round % 2 == 0 ? Puzzles.MARBLE : Puzzles.MAZE;
      Size size = new Size(random.between(1, 4), random.between(1, 24));
      Puzzle puzzle = game.generator().generate("random", size, random);
      String text = text(failed(wrong(puzzle, "0 0 0 1 0 2 0 3 1 0 1 1")));
      assertThat(text.lines().mapToInt(line -> 1 + Math.max(0, line.length() - 1) / 80).sum())
          .as(text)
          .isLessThanOrEqualTo(23);
      assertThat(text).contains("Input:", "Right answer:", "Your answer:", "Reason", REPEAT);
    }
  }

  @Test
  void aTallerBoardKeepsEveryPart() {
    Puzzle plate = Puzzles.plate("..... ..O.. ..... ..... .....", 9);
    assertThat(text(failed(wrong(plate, ""))))
        .contains("Reason:", "missing [4,2]", "call(", "\n\n");
  }

  @Test
  void reasonsThatDoNotFitAreCounted() {
    Puzzle plate = Puzzles.plate("..... .OOO. .OOO. .....", 9);
    assertThat(text(failed(wrong(plate, ""))))
        .contains("Reason (--json has 5 more):\n  missing [0,1]");
  }

  private static Failure crash(Puzzle puzzle, String trace, List<String> printed) {
    List<String> reasons = ("it ended:\n" + trace.indent(2)).lines().toList();
    return new Failure(puzzle, Failure.Kind.CRASH, List.of("any"), "", reasons, printed);
  }

  @Test
  void theSolutionsPrintsCostNoOtherPart() {
    Failure crash = crash(Puzzles.maze("O"), "Error", Collections.nCopies(30, "a line"));
    assertThat(text(failed(crash))).contains("call(O)", "(no output)", "\n\n", "exit");
  }

  @Test
  void aTracebackIsCutToTheInnermostFramesOfTheUsersFileOnlyOnTheScreen() {
    String trace =
        """
        Traceback (most recent call last):
          File "mine.py", line 9, in solution
            return outer(data)
                   ^^^^^^^^^^^
          File "mine.py", line 6, in outer
            return inner(data)
                   ^^^^^^^^^^^
          File "mine.py", line 3, in inner
            return heapq.nsmallest(1, data, key=len)
                   ~~~~~~~~~~~~~~~^^^
          File "/lib/heapq.py", line 472, in nsmallest
            result = min(it)
        IndexError: list index out of range""";
    StressResult result = failed(crash(Puzzles.maze("R O"), trace, List.of()));
    assertThat(text(result).lines()).hasSizeLessThan(24);
    assertThat(text(result))
        .contains(
            """
              it ended:
                  File "mine.py", line 6, in outer
                    return inner(data)
                  File "mine.py", line 3, in inner
                    return heapq.nsmallest(1, data, key=len)
                IndexError: list index out of range
            """);
    assertThat(json(result)).contains("line 9", "^^^", "heapq.py");
    assertThat(new StressReport(result, Format.ROWS, SCREEN).whole(REPEAT))
        .anyMatch(line -> line.contains("heapq.py"));
  }

  @Test
  void aTraceThatStartsWithItsErrorKeepsThatAndTheFirstFrameOfTheUsersFile() {
    String trace =
        "IndexOutOfBoundsException: 5\n"
            + "    at Library.get\n".repeat(4)
            + "    at inner(mine.py:3)\n"
            + "    at outer(mine.py:6)\n".repeat(30);
    String text = text(failed(crash(Puzzles.maze("R O"), trace, List.of())));
    assertThat(text.lines()).hasSizeLessThan(24);
    assertThat(text).containsSubsequence("IndexOutOfBoundsException: 5", "inner(", "outer(");
  }

  @Test
  void whatProbablyNeverEndsHasNoTableOfSizes() {
    Failure late = Failure.timeOut(Puzzles.maze("RLO"), Duration.ofSeconds(4), List.of());
    assertThat(text(failed(late))).contains("by size");
    Counterexample endless = Counterexample.asFound(late, Diagnosis.NEVER_ENDS);
    assertThat(text(result(List.of(), Optional.of(endless), Optional.empty())))
        .doesNotContain("by size");
  }
}
