package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.Puzzles.maze;
import static solve.Puzzles.openMaze;
import static solve.Puzzles.plate;
import static solve.Puzzles.text;
import static solve.stress.ScriptedSolution.HANGS;
import static solve.stress.ScriptedSolution.RIGHT;
import static solve.stress.ScriptedSolution.WRONG;
import static solve.stress.ScriptedSolution.takes;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Puzzles;
import solve.generate.MazeGenerator;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.maze.MazeOutcome;
import solve.maze.MazeSolver;
import solve.stress.Findings.Counterexample;
import solve.stress.ScriptedSolution.Reply;
import solve.stress.Timings.Timing;
import solve.stress.process.Failure;
import solve.stress.process.Solution;

class OverLimitShrinkerTest {
  private static final String ENDLESS = "on a board this small, it probably never ends";
  private static final String EXAMPLE = "..... .RRD. .U.DR .ULL. ....O";

  private static ScriptedSolution hangsOnRings() {
    return ScriptedSolution.of(
        maze -> MazeSolver.solve(maze.grid()).causes().count(MazeOutcome.LOOP) > 0 ? HANGS : RIGHT);
  }

  private static Failure failure(Findings findings) {
    return findings.counterexample().orElseThrow().failure();
  }

  @Test
  void aHangIsShownOnATinyBoardAfterTwoFullWaits() {
    ScriptedSolution solution = hangsOnRings();
    Counterexample found = solution.stress(maze(EXAMPLE)).counterexample().orElseThrow();
    assertThat(text(found.failure().puzzle())).isEqualTo("RLO");
    assertThat(found.found()).isEqualTo(new Size(5, 5));
    assertThat(found.spent()).isFalse();
    assertThat(found.failure().reasons())
        .startsWith("it had not finished after 10000 ms of wall-clock time", ENDLESS);
    assertThat(solution.timesTheLimitRanOut()).isEqualTo(2);
  }

  @Test
  void aHangOnABoardThatCannotShrinkTakesOneWait() {
    ScriptedSolution solution = hangsOnRings();
    Failure failure = failure(solution.stress(maze("O."), maze("O.."), maze("ORL")));
    assertThat(failure.reasons()).contains(ENDLESS);
    assertThat(failure.printed()).containsExactly("given 1");
    assertThat(solution.timesTheLimitRanOut()).isOne();
  }

  @Test
  void aTinyBoardSuggestsAHangEvenIfItIsNotShrunk() {
    Failure failure =
        failure(hangsOnRings().stress(List.of(maze("O"), maze("O.RL")), Optional.empty()));
    assertThat(text(failure.puzzle())).isEqualTo("O.RL");
    assertThat(failure.reasons()).contains(ENDLESS).last().asString().startsWith("the 1x4 maze");
  }

  @ParameterizedTest
  @CsvSource({"9, 10000, true", "10, 10000, false", "9, 500, true", "9, 499, false"})
  void onlyALongWaitOnATinyBoardSuggestsAHang(int cells, long limit, boolean endless) {
    ScriptedSolution solution =
        ScriptedSolution.of(maze -> maze.grid().cells() >= cells ? HANGS : RIGHT);
    Failure failure = failure(solution.within(Duration.ofMillis(limit)).stress(openMaze(1, 20)));
    assertThat(failure.puzzle().size()).isEqualTo(new Size(1, cells));
    assertThat(failure.reasons().contains(ENDLESS)).isEqualTo(endless);
  }

  @Test
  void shrinkingKeepsTheKindOfLimit() {
    Reply full = new Reply(1, Optional.of(Failure.Kind.OUT_OF_MEMORY));
    Findings findings =
        ScriptedSolution.of(maze -> maze.size().cells() < 4 ? HANGS : full).stress(openMaze(5, 5));
    assertThat(failure(findings).kind()).isEqualTo(Failure.Kind.OUT_OF_MEMORY);
    assertThat(failure(findings).puzzle().size().cells()).isEqualTo(4);
  }

  @Test
  void aFirstCallKeepsNoMemoryFromAnother() {
    Iterator<Reply> replies =
        List.of(new Reply(1, Optional.of(Failure.Kind.OUT_OF_MEMORY)), ScriptedSolution.RIGHT)
            .iterator();
    Findings findings = ScriptedSolution.of(maze -> replies.next()).stress(openMaze(5, 5));
    assertThat(failure(findings).reasons().get(0)).startsWith("it did not fail when run again");
  }

  @Test
  void aSolutionThatFinishesNothingMayOnlyBeSlowToStart() {
    Findings findings = ScriptedSolution.of(maze -> HANGS).stress(maze(EXAMPLE));
    assertThat(failure(findings).reasons().get(1)).contains("or need longer than this to start");
    assertThat(findings.growth()).isEmpty();
  }

  @Test
  void aSlowSolutionKeepsTheBoardOnWhichTheFullLimitRanOut() {
    ScriptedSolution solution = ScriptedSolution.of(maze -> takes(1L << maze.grid().cells()));
    Puzzle large = openMaze(1, 20);
    Findings findings = solution.stress(openMaze(1, 2), large);
    assertThat(failure(findings).puzzle()).isSameAs(large);
    assertThat(failure(findings).reasons()).doesNotContain(ENDLESS);
    assertThat(findings.growth())
        .last()
        .isEqualTo(new Timing(new Size(1, 8), Duration.ofMillis(256)));
    assertThat(solution.timesTheLimitRanOut()).isOne();
  }

  @Test
  void aSmallBoardThatEndsInAWrongAnswerConfirmsNoTimeOut() {
    ScriptedSolution.Reply slowAndWrong = new ScriptedSolution.Reply(3000, WRONG.failure());
    Puzzle large = openMaze(1, 20);
    Failure failure =
        failure(ScriptedSolution.of(maze -> maze == large ? HANGS : slowAndWrong).stress(large));
    assertThat(failure.puzzle()).isSameAs(large);
  }

  @Test
  void aLargeBoardThatIsLeftHalfShrunkIsNotWaitedFor() {
    Puzzle large = MazeGenerator.INSTANCE.generate("snake", new Size(30, 30), new SeededRandom(1));
    ScriptedSolution solution =
        ScriptedSolution.of(
            maze -> text(maze).replaceAll("[. ]", "").length() > 860 ? HANGS : RIGHT);
    assertThat(failure(solution.stress(large)).puzzle()).isSameAs(large);
    assertThat(solution.timesTheLimitRanOut()).isOne();
  }

  /** One board of the first number of cells has passed, in the time that follows. */
  @ParameterizedTest
  @CsvSource({
    "25, 1, 3, 10000, 250",
    "25, 100, 3, 10000, 400",
    "26, 100, 3, 10000, 500",
    "26, 100, 26, 10000, 400",
    "25, 900, 3, 10000, 1000",
    "25, 100, 3, 300, 300"
  })
  void theShortLimitFollowsTheBoardsThatAreNoLarger(
      int passedCells, long passedMillis, int cells, long limit, long shortLimit) {
    Timings timings = new Timings();
    timings.add(new Size(1, passedCells), Duration.ofMillis(passedMillis));
    Solution hurried =
        new OverLimitShrinker(
                Puzzles.MAZE, hangsOnRings(), Duration.ofMillis(limit), timings, stage -> {})
            .withShortTimeout(openMaze(1, cells));
    assertThat(((ScriptedSolution) hurried).limit()).hasMillis(shortLimit);
  }

  @Test
  void aTimeOutFromLeftOverStateIsReportedAsThat() {
    ScriptedSolution solution =
        ScriptedSolution.remembering((earlier, maze) -> earlier.isEmpty() ? RIGHT : HANGS);
    Findings findings = solution.stress(maze("O"), maze("O..."));
    assertThat(findings.counterexample().orElseThrow().after()).hasSize(1);
    assertThat(failure(findings).reasons().get(0)).contains("is state left over");
    assertThat(failure(findings).reasons().get(1)).contains("10000 ms");
    assertThat(solution.timesTheLimitRanOut()).isEqualTo(2);
  }

  @Test
  void timeThatFollowsNumIsNoHang() {
    ScriptedSolution solution =
        ScriptedSolution.of(plate -> plate.num() >= 1000 ? HANGS : takes(3));
    assertThat(failure(solution.stress(plate("WOW W.W", 1_000_000))).reasons())
        .doesNotContain(ENDLESS)
        .endsWith("with num 1 it ends in 3 ms, so its time follows num");
  }

  @Test
  void aPlateThatHangsWhateverNumIsGetsNumOne() {
    ScriptedSolution solution =
        ScriptedSolution.of(plate -> text(plate).startsWith("WOW W.W") ? HANGS : RIGHT);
    Failure failure = failure(solution.stress(plate("WOW W.W", 1_000_000)));
    assertThat(failure.puzzle().num()).isOne();
    assertThat(failure.reasons()).contains(ENDLESS);
  }

  @ParameterizedTest
  @CsvSource({
    "1000, 2000, 'with num 1 it ends in 2000 ms, so its time follows num'",
    "1000, 2001, even with num 1 it takes over 2000 ms",
    "999, 1, the 1x1 plate has num 999"
  })
  void aLargeNumIsTriedAsOne(long num, long millis, String last) {
    ScriptedSolution solution =
        ScriptedSolution.of(plate -> plate.num() == 1 ? takes(millis) : HANGS);
    Failure failure = failure(solution.stress(List.of(plate("O", num)), Optional.empty()));
    assertThat(failure.reasons()).last().asString().startsWith(last);
  }

  @Test
  void aWrongAnswerWithNumOneSaysNothingOfTime() {
    ScriptedSolution solution = ScriptedSolution.of(plate -> plate.num() == 1 ? WRONG : HANGS);
    assertThat(failure(solution.stress(List.of(plate("O", 5000)), Optional.empty())).reasons())
        .noneMatch(line -> line.contains("with num 1"));
  }
}
