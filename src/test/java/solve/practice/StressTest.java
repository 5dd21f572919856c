package solve.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.practice.Puzzles.maze;
import static solve.practice.Puzzles.openMaze;
import static solve.practice.Puzzles.text;
import static solve.practice.Scripted.CRASH;
import static solve.practice.Scripted.HANGS;
import static solve.practice.Scripted.RIGHT;
import static solve.practice.Scripted.STOPS;
import static solve.practice.Scripted.WRONG;
import static solve.practice.Scripted.takes;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.practice.Outcome.Counterexample;
import solve.practice.Timings.Timing;

class StressTest {
  /** Mazes of one row, from one cell wide up. */
  private static List<Puzzle> widths(int most) {
    return IntStream.rangeClosed(1, most).mapToObj(cols -> openMaze(1, cols)).toList();
  }

  private static int width(Puzzle puzzle) {
    return puzzle.grid().cols();
  }

  private static Outcome unshrunk(Scripted solution, int most) {
    return solution.stress(widths(most), Optional.empty());
  }

  @Test
  void aRightQuickSolutionPassesWithNothingToAdd() {
    Scripted right = Scripted.of(maze -> takes(width(maze) == 2 ? 7 : 1));
    Outcome outcome = unshrunk(right.checkedBy(right).withDefaultStack(right), 3);
    assertThat(outcome.runs()).isEqualTo(3);
    assertThat(outcome.timings().largest()).contains(new Size(1, 3));
    assertThat(outcome.timings().slowest())
        .contains(new Timing(new Size(1, 2), Duration.ofMillis(7)));
    assertThat(outcome.counterexample()).isEmpty();
    assertThat(outcome.notes()).isEmpty();
    assertThat(outcome.growth()).isEmpty();
  }

  @Test
  void aProcessGetsAsManyPuzzlesAsItTakesAndProgressSaysWhich() {
    Scripted solution = Scripted.of(maze -> width(maze) == 5 ? WRONG : RIGHT).inBatchesOf(2);
    List<String> stages = new ArrayList<>();
    new Stress(MazeExercise.INSTANCE, solution, Scripted.LIMIT, stages::add)
        .run(widths(5).iterator(), run -> true, Optional.empty());
    assertThat(stages)
        .containsExactly("runs 1 to 2", "runs 3 to 4", "run 5: 1x5", "failed; trying 1x5");
  }

  @Test
  void progressGoesOnAfterAPassAndAfterATimeOut() {
    List<String> stages = new ArrayList<>();
    for (Scripted.Reply reply : List.of(RIGHT, HANGS)) {
      new Stress(MazeExercise.INSTANCE, Scripted.of(maze -> reply), Scripted.LIMIT, stages::add)
          .run(List.of(openMaze(1, 2)).iterator(), run -> true, Optional.of(new Dice(1)));
    }
    assertThat(stages)
        .containsSubsequence("passed; trying it as a judge would", "timed out; trying 1x1");
  }

  @Test
  void largeBoardsAreSpreadOverProcesses() {
    Scripted solution = Scripted.of(maze -> RIGHT);
    solution.stress(openMaze(750, 1000), openMaze(750, 1000), openMaze(1, 1));
    assertThat(solution.attempts()).map(each -> each.puzzles().size()).containsExactly(2, 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 1000})
  void theFirstFailureIsShrunkAndExamined(int batch) {
    Scripted solution = Scripted.of(maze -> text(maze).contains("U") ? WRONG : RIGHT);
    Outcome outcome = solution.inBatchesOf(batch).stress(maze("O."), maze("O.RU"), maze("OU"));
    Counterexample found = outcome.counterexample().orElseThrow();
    assertThat(outcome.runs()).isEqualTo(2);
    assertThat(outcome.growth()).isEmpty();
    assertThat(found.found()).isEqualTo(new Size(1, 4));
    assertThat(text(found.failure().puzzle())).isEqualTo("OU");
    assertThat(found.failure().reasons()).containsExactly("why", "examined");
    assertThat(found.failure().printed()).containsExactly("given 1");
    assertThat(found.shrinkRuns()).isPositive();
    assertThat(found.spent()).isFalse();
  }

  @Test
  void aProgramIsNotRunAgainOnAPuzzleThatItHadAlone() {
    Scripted solution = Scripted.of(maze -> WRONG).inBatchesOf(1);
    unshrunk(solution, 1);
    assertThat(solution.attempts()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 12, 19})
  void leftOverStateIsTracedToTheOnePuzzleThatLeftIt(int culprit) {
    Scripted solution =
        Scripted.remembering(
            (earlier, maze) ->
                width(maze) == 20 && earlier.stream().anyMatch(other -> width(other) == culprit)
                    ? WRONG
                    : RIGHT);
    Counterexample found = unshrunk(solution, 20).counterexample().orElseThrow();
    assertThat(found.after()).map(StressTest::width).containsExactly(culprit);
    assertThat(found.failure().reasons().get(0)).contains("left over", "after 1 earlier puzzle;");
  }

  /** The second puzzle needs the table that the first one fills, and the third both of them. */
  @Test
  void anEarlierPuzzleThatFailsWithoutAnotherIsNotTakenForTheFailure() {
    Scripted solution =
        Scripted.remembering(
            (earlier, maze) -> {
              boolean lacksTable = width(maze) == 2 && earlier.isEmpty();
              return lacksTable || earlier.size() == 2 ? WRONG : RIGHT;
            });
    Counterexample found = unshrunk(solution, 3).counterexample().orElseThrow();
    assertThat(found.after()).map(StressTest::width).containsExactly(1, 2);
    assertThat(width(found.failure().puzzle())).isEqualTo(3);
  }

  @Test
  void leftOverStateMayTakeSeveralPuzzlesAndIsShrunkWithThem() {
    Scripted solution =
        Scripted.remembering(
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
    Outcome outcome = unshrunk(Scripted.of(maze -> ++calls[0] == run ? CRASH : RIGHT), 3);
    Counterexample found = outcome.counterexample().orElseThrow();
    assertThat(found.after()).isEmpty();
    assertThat(found.failure().reasons().get(0)).contains("did not fail when run again");
  }

  @Test
  void aBadAccessFailsARightAnswerAndIsShrunkInTheBuildThatSeesIt() {
    Scripted checked = Scripted.of(maze -> text(maze).contains("U") ? CRASH : takes(900));
    Outcome outcome =
        Scripted.of(maze -> RIGHT).checkedBy(checked).stress(maze("O"), maze("O.U"), maze("O..."));
    Failure failure = outcome.counterexample().orElseThrow().failure();
    assertThat(outcome.runs()).isEqualTo(2);
    assertThat(failure.kind()).isEqualTo(Failure.Kind.CRASH);
    assertThat(text(failure.puzzle())).isEqualTo("OU");
    assertThat(outcome.timings().slowest()).map(Timing::time).contains(Duration.ofMillis(1));
  }

  @Test
  void aBadAccessIsReportedInPlaceOfTheWrongAnswerThatItCauses() {
    Scripted plain = Scripted.of(maze -> WRONG);
    assertThat(List.of(CRASH, RIGHT, STOPS))
        .map(reply -> unshrunk(plain.checkedBy(Scripted.of(maze -> reply)), 1))
        .map(outcome -> outcome.counterexample().orElseThrow().failure().kind())
        .containsExactly(Failure.Kind.CRASH, Failure.Kind.WRONG_ANSWER, Failure.Kind.WRONG_ANSWER);
  }

  @Test
  void theCheckedBuildIsSparedWhatIsSlowWithoutIt() {
    List<Scripted.Reply> replies = List.of(takes(1000), takes(1001), RIGHT);
    Scripted checked = Scripted.of(maze -> RIGHT);
    Scripted plain = Scripted.of(maze -> replies.get(width(maze) - 1)).checkedBy(checked);
    Outcome outcome = unshrunk(plain, 3);
    assertThat(checked.attempts())
        .flatMap(Scripted.Attempt::puzzles)
        .map(StressTest::width)
        .containsExactly(1, 3);
    assertThat(outcome.notes())
        .containsExactly(
            new Note(
                Note.Kind.UNCHECKED,
                "1 puzzle could not be run in the slower build that finds bad memory accesses"));
  }

  @Test
  void aBadAccessOnARandomBoardIsReportedWithItsRun() {
    Scripted checked = Scripted.of(maze -> width(maze) == 3 ? CRASH : RIGHT);
    Outcome outcome =
        new Stress(
                MazeExercise.INSTANCE,
                Scripted.of(maze -> RIGHT).checkedBy(checked),
                Scripted.LIMIT,
                stage -> {})
            .run(widths(5).iterator(), run -> run == 0, Optional.empty());
    assertThat(outcome.runs()).isEqualTo(3);
    assertThat(outcome.counterexample()).map(Counterexample::found).contains(new Size(1, 3));
  }

  @Test
  void aTimeOutIsNotCheckedAsWell() {
    Scripted checked = Scripted.of(maze -> CRASH);
    unshrunk(Scripted.of(maze -> width(maze) == 2 ? HANGS : RIGHT).checkedBy(checked), 2);
    assertThat(checked.attempts()).isEmpty();
  }

  /** The first and the last of 1200 puzzles are curated, and the others get 100 ms in all. */
  @ParameterizedTest
  @CsvSource({"0, 1000", "2, 50", "20, 5", "5000, 1"})
  void theCheckTakesEveryCuratedPuzzleAndTheOthersThatItCanAfford(long millis, int others) {
    Scripted checked = Scripted.of(maze -> takes(width(maze) == 1 ? millis : 9000)).inBatchesOf(7);
    new Stress(
            MazeExercise.INSTANCE,
            Scripted.of(maze -> RIGHT).checkedBy(checked),
            Scripted.LIMIT,
            stage -> {})
        .run(widths(1200).iterator(), run -> run % 1199 == 0, Optional.empty());
    assertThat(checked.attempts())
        .allMatch(attempt -> attempt.puzzles().size() <= 7)
        .flatMap(Scripted.Attempt::puzzles)
        .map(StressTest::width)
        .hasSize(2 + others)
        .startsWith(1, 1200, 2)
        .endsWith(1 + others);
  }

  @Test
  void theCheckGoesOnAfterAPuzzleThatItCannotFinish() {
    List<Scripted.Reply> replies = List.of(RIGHT, STOPS, CRASH);
    Scripted solution =
        Scripted.of(maze -> RIGHT).checkedBy(Scripted.of(maze -> replies.get(width(maze) - 1)));
    assertThat(unshrunk(solution, 2).counterexample()).isEmpty();
    assertThat(unshrunk(solution, 2).notes()).map(Note::kind).containsExactly(Note.Kind.UNCHECKED);
    assertThat(unshrunk(solution, 3).counterexample()).isPresent();
  }

  @Test
  void aCheckThatNeverWorksIsGivenUp() {
    Scripted checked = Scripted.of(maze -> STOPS);
    Outcome outcome = unshrunk(Scripted.of(maze -> RIGHT).checkedBy(checked), 30);
    assertThat(checked.attempts()).hasSize(10);
    assertThat(outcome.notes().get(0).text()).startsWith("30 puzzles could not be run");
  }

  @Test
  void overTwoSecondsIsSlow() {
    assertThat(unshrunk(Scripted.of(maze -> takes(2000)), 3).notes()).isEmpty();
    Outcome outcome = unshrunk(Scripted.of(maze -> takes(width(maze) == 2 ? 6000 : 2001)), 3);
    assertThat(outcome.counterexample()).isEmpty();
    assertThat(outcome.growth()).hasSize(3);
    assertThat(outcome.notes()).map(Note::kind).containsExactly(Note.Kind.SLOW);
    assertThat(outcome.notes().get(0).text()).contains("6000 ms of wall-clock", "the 1x2 maze");
  }

  @ParameterizedTest
  @CsvSource({"1, 4", "4, 1"})
  void onlyTheDeepestBoardsAreTriedWithTheDefaultStack(int batch, int processes) {
    Scripted usual = Scripted.of(maze -> RIGHT);
    List<Puzzle> puzzles = new ArrayList<>(widths(6));
    puzzles.add(maze("ORRRRRRRR"));
    Scripted.of(maze -> RIGHT)
        .inBatchesOf(batch)
        .withDefaultStack(usual)
        .stress(puzzles, Optional.empty());
    assertThat(usual.attempts())
        .hasSize(processes)
        .flatMap(Scripted.Attempt::puzzles)
        .map(StressTest::width)
        .containsExactly(6, 5, 4, 3);
  }

  @Test
  void aFailureWithTheDefaultStackIsANote() {
    Scripted usual = Scripted.of(maze -> width(maze) == 2 ? CRASH : RIGHT);
    Outcome outcome = unshrunk(Scripted.of(maze -> RIGHT).withDefaultStack(usual), 3);
    assertThat(outcome.counterexample()).isEmpty();
    assertThat(outcome.notes()).map(Note::kind).containsExactly(Note.Kind.STACK);
    assertThat(outcome.notes().get(0).text()).contains("the 1x2 maze");
    assertThat(outcome.growth()).isEmpty();
  }

  @Test
  void theStackIsNotBlamedForTimeNorForWhatFailsWithALargeOneToo() {
    Scripted right = Scripted.of(maze -> RIGHT);
    assertThat(unshrunk(right.withDefaultStack(Scripted.of(maze -> HANGS)), 3).notes()).isEmpty();
    Scripted needsAnEarlierCall =
        Scripted.remembering(
            (earlier, maze) -> width(maze) > 1 && earlier.isEmpty() ? CRASH : RIGHT);
    assertThat(unshrunk(needsAnEarlierCall.withDefaultStack(needsAnEarlierCall), 3).notes())
        .isEmpty();
  }
}
