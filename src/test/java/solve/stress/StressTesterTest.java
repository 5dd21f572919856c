package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.Puzzles.maze;
import static solve.Puzzles.openMaze;
import static solve.Puzzles.text;
import static solve.stress.ScriptedSolution.CRASH;
import static solve.stress.ScriptedSolution.HANGS;
import static solve.stress.ScriptedSolution.RIGHT;
import static solve.stress.ScriptedSolution.STOPS;
import static solve.stress.ScriptedSolution.WRONG;
import static solve.stress.ScriptedSolution.takes;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.Puzzles;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.stress.Findings.Counterexample;
import solve.stress.Timings.Timing;
import solve.stress.process.Failure;
import solve.stress.process.Note;

class StressTesterTest {
  /** Mazes of one row, from one cell wide up. */
  private static List<Puzzle> widths(int most) {
    return IntStream.rangeClosed(1, most).mapToObj(cols -> openMaze(1, cols)).toList();
  }

  private static int width(Puzzle puzzle) {
    return puzzle.grid().cols();
  }

  private static Findings unshrunk(ScriptedSolution solution, int most) {
    return solution.stress(widths(most), Optional.empty());
  }

  @Test
  void aRightQuickSolutionPassesWithNothingToAdd() {
    ScriptedSolution right = ScriptedSolution.of(maze -> takes(width(maze) == 2 ? 7 : 1));
    Findings findings = unshrunk(right.withSanitized(right).withDefaultStack(right), 3);
    assertThat(findings.runs()).isEqualTo(3);
    assertThat(findings.timings().largest()).contains(new Size(1, 3));
    assertThat(findings.timings().slowest())
        .contains(new Timing(new Size(1, 2), Duration.ofMillis(7)));
    assertThat(findings.counterexample()).isEmpty();
    assertThat(findings.notes()).isEmpty();
    assertThat(findings.growth()).isEmpty();
  }

  @Test
  void aProcessGetsAsManyPuzzlesAsItTakesAndProgressSaysWhich() {
    ScriptedSolution solution =
        ScriptedSolution.of(maze -> width(maze) == 5 ? WRONG : RIGHT).inBatchesOf(2);
    List<String> stages = new ArrayList<>();
    new StressTester(Puzzles.MAZE, solution, ScriptedSolution.LIMIT, false, stages::add)
        .run(widths(5).iterator(), run -> true, Optional.empty());
    assertThat(stages)
        .containsExactly("runs 1 to 2", "runs 3 to 4", "run 5: 1x5", "failed; trying 1x5");
  }

  @Test
  void progressGoesOnAfterAPassAndAfterATimeOut() {
    List<String> stages = new ArrayList<>();
    for (ScriptedSolution.Reply reply : List.of(RIGHT, HANGS)) {
      new StressTester(
              Puzzles.MAZE,
              ScriptedSolution.of(maze -> reply),
              ScriptedSolution.LIMIT,
              false,
              stages::add)
          .run(List.of(openMaze(1, 2)).iterator(), run -> true, Optional.of(new SeededRandom(1)));
    }
    assertThat(stages)
        .containsSubsequence("trying it as a judge would", "over a limit; trying 1x1");
  }

  @Test
  void largeBoardsAreSpreadOverProcesses() {
    ScriptedSolution solution = ScriptedSolution.of(maze -> RIGHT);
    solution.stress(openMaze(750, 1000), openMaze(750, 1000), openMaze(1, 1));
    assertThat(solution.attempts()).map(each -> each.puzzles().size()).containsExactly(2, 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 1000})
  void theFirstFailureIsShrunkAndExamined(int batch) {
    ScriptedSolution solution =
        ScriptedSolution.of(maze -> text(maze).contains("U") ? WRONG : RIGHT);
    Findings findings = solution.inBatchesOf(batch).stress(maze("O."), maze("O.RU"), maze("OU"));
    Counterexample found = findings.counterexample().orElseThrow();
    assertThat(findings.runs()).isEqualTo(2);
    assertThat(findings.growth()).isEmpty();
    assertThat(found.found()).isEqualTo(new Size(1, 4));
    assertThat(text(found.failure().puzzle())).isEqualTo("OU");
    assertThat(found.failure().reasons()).containsExactly("why", "examined");
    assertThat(found.failure().printed()).containsExactly("given 1");
    assertThat(found.spent()).isFalse();
  }

  @Test
  void aProgramIsNotRunAgainOnAPuzzleThatItHadAlone() {
    ScriptedSolution solution = ScriptedSolution.of(maze -> WRONG).inBatchesOf(1);
    unshrunk(solution, 1);
    assertThat(solution.attempts()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 12, 19})
  void leftOverStateIsTracedToTheOnePuzzleThatLeftIt(int culprit) {
    ScriptedSolution solution =
        ScriptedSolution.remembering(
            (earlier, maze) ->
                width(maze) == 20 && earlier.stream().anyMatch(other -> width(other) == culprit)
                    ? WRONG
                    : RIGHT);
    Counterexample found = unshrunk(solution, 20).counterexample().orElseThrow();
    assertThat(found.after()).map(StressTesterTest::width).containsExactly(culprit);
    assertThat(found.failure().reasons().get(0)).contains("left over", "after 1 earlier puzzle;");
  }

  /** The second puzzle needs the table that the first one fills, and the third both of them. */
  @Test
  void anEarlierPuzzleThatFailsWithoutAnotherIsNotTakenForTheFailure() {
    ScriptedSolution solution =
        ScriptedSolution.remembering(
            (earlier, maze) -> {
              boolean lacksTable = width(maze) == 2 && earlier.isEmpty();
              return lacksTable || earlier.size() == 2 ? WRONG : RIGHT;
            });
    Counterexample found = unshrunk(solution, 3).counterexample().orElseThrow();
    assertThat(found.after()).map(StressTesterTest::width).containsExactly(1, 2);
    assertThat(width(found.failure().puzzle())).isEqualTo(3);
  }

  @Test
  void leftOverStateMayTakeSeveralPuzzlesAndIsShrunkWithThem() {
    ScriptedSolution solution =
        ScriptedSolution.remembering(
            (earlier, maze) -> {
              boolean wrongAlone = text(maze).equals("O");
              return wrongAlone || earlier.size() >= 3 ? WRONG : RIGHT;
            });
    Counterexample found =
        solution
            .stress(maze("O."), maze("O.."), maze("O..."), maze("O...."))
            .counterexample()
            .orElseThrow();
    assertThat(found.after()).hasSize(3);
    assertThat(found.failure().puzzle().size().cells()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aFailureThatDoesNotComeAgainIsSaidToBeChance(int run) {
    int[] calls = {0};
    Findings findings = unshrunk(ScriptedSolution.of(maze -> ++calls[0] == run ? CRASH : RIGHT), 3);
    Counterexample found = findings.counterexample().orElseThrow();
    assertThat(found.after()).isEmpty();
    assertThat(found.failure().reasons().get(0)).contains("did not fail when run again");
  }

  @Test
  void aBadAccessFailsARightAnswerAndIsShrunkInTheBuildThatSeesIt() {
    ScriptedSolution sanitized =
        ScriptedSolution.of(maze -> text(maze).contains("U") ? CRASH : takes(900));
    Findings findings =
        ScriptedSolution.of(maze -> RIGHT)
            .withSanitized(sanitized)
            .stress(maze("O"), maze("O.U"), maze("O..."));
    Failure failure = findings.counterexample().orElseThrow().failure();
    assertThat(findings.runs()).isEqualTo(2);
    assertThat(failure.kind()).isEqualTo(Failure.Kind.CRASH);
    assertThat(text(failure.puzzle())).isEqualTo("OU");
    assertThat(findings.timings().slowest()).map(Timing::time).contains(Duration.ofMillis(1));
  }

  @Test
  void aBadAccessIsReportedInPlaceOfTheWrongAnswerThatItCauses() {
    ScriptedSolution plain = ScriptedSolution.of(maze -> WRONG);
    assertThat(List.of(CRASH, RIGHT, STOPS))
        .map(reply -> unshrunk(plain.withSanitized(ScriptedSolution.of(maze -> reply)), 1))
        .map(findings -> findings.counterexample().orElseThrow().failure().kind())
        .containsExactly(Failure.Kind.CRASH, Failure.Kind.WRONG_ANSWER, Failure.Kind.WRONG_ANSWER);
  }

  @Test
  void theCheckedBuildIsSparedWhatIsSlowWithoutIt() {
    List<ScriptedSolution.Reply> replies = List.of(takes(1000), takes(1001), RIGHT);
    ScriptedSolution sanitized = ScriptedSolution.of(maze -> RIGHT);
    ScriptedSolution plain =
        ScriptedSolution.of(maze -> replies.get(width(maze) - 1)).withSanitized(sanitized);
    Findings findings = unshrunk(plain, 3);
    assertThat(sanitized.attempts())
        .flatMap(ScriptedSolution.Attempt::puzzles)
        .map(StressTesterTest::width)
        .containsExactly(1, 3);
    assertThat(findings.notes())
        .containsExactly(
            new Note(
                Note.Kind.UNCHECKED,
                "1 puzzle could not be run in the slower build that has the sanitizers"));
  }

  @Test
  void aBadAccessOnARandomBoardIsReportedWithItsRun() {
    ScriptedSolution sanitized = ScriptedSolution.of(maze -> width(maze) == 3 ? CRASH : RIGHT);
    Findings findings =
        new StressTester(
                Puzzles.MAZE,
                ScriptedSolution.of(maze -> RIGHT).withSanitized(sanitized),
                ScriptedSolution.LIMIT,
                false,
                stage -> {})
            .run(widths(5).iterator(), run -> run == 0, Optional.empty());
    assertThat(findings.runs()).isEqualTo(3);
    assertThat(findings.counterexample()).map(Counterexample::found).contains(new Size(1, 3));
  }

  @Test
  void keepingGoingCountsTheFailuresOfBothBuildsAndReportsTheFirst() {
    List<ScriptedSolution.Reply> replies = List.of(RIGHT, RIGHT, HANGS, RIGHT, CRASH, RIGHT, RIGHT);
    ScriptedSolution sanitized =
        ScriptedSolution.of(maze -> width(maze) == 2 || width(maze) == 6 ? CRASH : RIGHT);
    ScriptedSolution plain =
        ScriptedSolution.of(maze -> replies.get(width(maze) - 1)).withSanitized(sanitized);
    Findings findings =
        new StressTester(Puzzles.MAZE, plain, ScriptedSolution.LIMIT, true, stage -> {})
            .run(widths(7).iterator(), run -> true, Optional.empty());
    assertThat(findings.score()).contains(new Findings.Score(3, 7));
    assertThat(findings.counterexample()).map(Counterexample::found).contains(new Size(1, 2));
    assertThat(plain.attempts()).map(each -> each.puzzles().size()).containsExactly(7, 4, 2);
  }

  @Test
  void aTimeOutIsNotCheckedAsWell() {
    ScriptedSolution sanitized = ScriptedSolution.of(maze -> CRASH);
    unshrunk(
        ScriptedSolution.of(maze -> width(maze) == 2 ? HANGS : RIGHT).withSanitized(sanitized), 2);
    assertThat(sanitized.attempts()).isEmpty();
  }

  /** The first and the last of 1200 puzzles are curated, and the others get 100 ms in all. */
  @ParameterizedTest
  @CsvSource({"0, 1000", "2, 50", "20, 5", "5000, 1"})
  void theCheckTakesEveryCuratedPuzzleAndTheOthersThatItCanAfford(long millis, int others) {
    ScriptedSolution sanitized =
        ScriptedSolution.of(maze -> takes(width(maze) == 1 ? millis : 9000)).inBatchesOf(7);
    new StressTester(
            Puzzles.MAZE,
            ScriptedSolution.of(maze -> RIGHT).withSanitized(sanitized),
            ScriptedSolution.LIMIT,
            false,
            stage -> {})
        .run(widths(1200).iterator(), run -> run % 1199 == 0, Optional.empty());
    assertThat(sanitized.attempts())
        .allMatch(attempt -> attempt.puzzles().size() <= 7)
        .flatMap(ScriptedSolution.Attempt::puzzles)
        .map(StressTesterTest::width)
        .hasSize(2 + others)
        .startsWith(1, 1200, 2)
        .endsWith(1 + others);
  }

  @Test
  void theCheckGoesOnAfterAPuzzleThatItCannotFinish() {
    List<ScriptedSolution.Reply> replies = List.of(RIGHT, STOPS, CRASH);
    ScriptedSolution solution =
        ScriptedSolution.of(maze -> RIGHT)
            .withSanitized(ScriptedSolution.of(maze -> replies.get(width(maze) - 1)));
    assertThat(unshrunk(solution, 2).counterexample()).isEmpty();
    assertThat(unshrunk(solution, 2).notes()).map(Note::kind).containsExactly(Note.Kind.UNCHECKED);
    assertThat(unshrunk(solution, 3).counterexample()).isPresent();
  }

  @Test
  void aCheckThatNeverWorksIsGivenUp() {
    ScriptedSolution sanitized = ScriptedSolution.of(maze -> STOPS);
    Findings findings = unshrunk(ScriptedSolution.of(maze -> RIGHT).withSanitized(sanitized), 30);
    assertThat(sanitized.attempts()).hasSize(10);
    assertThat(findings.notes().get(0).text()).startsWith("30 puzzles could not be run");
  }

  @Test
  void overTwoSecondsIsSlow() {
    assertThat(unshrunk(ScriptedSolution.of(maze -> takes(2000)), 3).notes()).isEmpty();
    Findings findings =
        unshrunk(ScriptedSolution.of(maze -> takes(width(maze) == 2 ? 6000 : 2001)), 3);
    assertThat(findings.counterexample()).isEmpty();
    assertThat(findings.growth()).hasSize(2);
    assertThat(findings.notes()).map(Note::kind).containsExactly(Note.Kind.SLOW);
    assertThat(findings.notes().get(0).text()).contains("6000 ms of wall-clock", "the 1x2 maze");
  }

  @ParameterizedTest
  @CsvSource({"1, 4", "4, 1"})
  void onlyTheDeepestBoardsAreTriedWithTheDefaultStack(int batch, int processes) {
    ScriptedSolution usual = ScriptedSolution.of(maze -> RIGHT);
    List<Puzzle> puzzles = new ArrayList<>(widths(6));
    puzzles.add(maze("ORRRRRRRR"));
    ScriptedSolution.of(maze -> RIGHT)
        .inBatchesOf(batch)
        .withDefaultStack(usual)
        .stress(puzzles, Optional.empty());
    assertThat(usual.attempts())
        .hasSize(processes)
        .flatMap(ScriptedSolution.Attempt::puzzles)
        .map(StressTesterTest::width)
        .containsExactly(6, 5, 4, 3);
  }

  @Test
  void aFailureWithTheDefaultStackIsANote() {
    ScriptedSolution usual = ScriptedSolution.of(maze -> width(maze) == 2 ? CRASH : RIGHT);
    Findings findings = unshrunk(ScriptedSolution.of(maze -> RIGHT).withDefaultStack(usual), 3);
    assertThat(findings.counterexample()).isEmpty();
    assertThat(findings.notes()).map(Note::kind).containsExactly(Note.Kind.STACK);
    assertThat(findings.notes().get(0).text()).contains("the 1x2 maze");
    assertThat(findings.growth()).isEmpty();
  }

  @Test
  void theStackIsNotBlamedForTimeNorForWhatFailsWithALargeOneToo() {
    ScriptedSolution right = ScriptedSolution.of(maze -> RIGHT);
    assertThat(unshrunk(right.withDefaultStack(ScriptedSolution.of(maze -> HANGS)), 3).notes())
        .map(Note::kind)
        .containsExactly(Note.Kind.UNCHECKED);
    ScriptedSolution needsAnEarlierCall =
        ScriptedSolution.remembering(
            (earlier, maze) -> width(maze) > 1 && earlier.isEmpty() ? CRASH : RIGHT);
    assertThat(unshrunk(needsAnEarlierCall.withDefaultStack(needsAnEarlierCall), 3).notes())
        .isEmpty();
  }
}
