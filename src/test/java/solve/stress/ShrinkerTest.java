package solve.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Puzzles;
import solve.generate.Generator;
import solve.generate.MarbleGenerator;
import solve.generate.MarbleMistake;
import solve.generate.MazeGenerator;
import solve.generate.SeededRandom;
import solve.grid.Puzzle;
import solve.grid.Size;
import solve.stress.process.Failure;

class ShrinkerTest {
  private static Failure failure(Puzzle puzzle, Failure.Kind kind) {
    return new Failure(puzzle, kind, List.of("any"), "", List.of(), List.of());
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "STEP_TOO_MANY, but num is",
    "STEP_TOO_FEW, missing",
    "LAUNCHES_FROM_TURNER, 'not an empty cell.'",
    "LAUNCHES_FROM_CORNER, it is a corner"
  })
  void aRandomFailureShrinksToTwelveCellsAndKeepsItsCause(MarbleMistake mistake, String reason) {
    InProcessSolution solution = new InProcessSolution(mistake);
    for (int seed = 0; seed < 60; seed++) {
      SeededRandom random = new SeededRandom(seed);
      Size size = seed == 0 ? new Size(120, 90) : new Size(8, 7);
      Findings findings =
          new StressTester(Puzzles.MARBLE, solution, Duration.ofSeconds(10), false, stage -> {})
              .run(
                  Stream.generate(() -> MarbleGenerator.INSTANCE.generate("random", size, random))
                      .iterator(),
                  run -> true,
                  Optional.of(random));
      Failure shrunk = findings.counterexample().orElseThrow().failure();
      assertThat(shrunk.puzzle().grid().cells()).as("seed %d", seed).isLessThanOrEqualTo(12);
      assertThat(String.join("\n", shrunk.reasons())).as("seed %d", seed).contains(reason);
    }
  }

  @Test
  void keepsTheKindOfFailure() {
    Generator generator = MazeGenerator.INSTANCE;
    Function<Puzzle, Optional<Failure>> solution =
        puzzle ->
            Optional.of(
                failure(
                    puzzle,
                    puzzle.grid().rows() >= 7 ? Failure.Kind.CRASH : Failure.Kind.WRONG_ANSWER));
    Failure found =
        solution
            .apply(generator.generate("random", new Size(50, 40), new SeededRandom(1)))
            .orElseThrow();
    assertThat(
            new Shrinker(generator, solution, found, Shrinker.MOST_TIME)
                .shrink(new SeededRandom(1))
                .puzzle()
                .size())
        .isEqualTo(new Size(7, 1));
  }

  private static Shrinker shrinker(Puzzle puzzle, Predicate<Puzzle> fails, Duration time) {
    return new Shrinker(
        Puzzles.gameOf(puzzle).generator(),
        other -> Optional.of(failure(other, Failure.Kind.CRASH)).filter(any -> fails.test(other)),
        failure(puzzle, Failure.Kind.CRASH),
        time);
  }

  private static String shrunk(Puzzle puzzle, Predicate<Puzzle> fails) {
    return Puzzles.text(
        shrinker(puzzle, fails, Shrinker.MOST_TIME).shrink(new SeededRandom(1)).puzzle());
  }

  /** The solution fails wherever the rows, with spaces between, match the pattern. */
  @ParameterizedTest
  @CsvSource({
    "UUUUU DDODD RRRRL, RL.*O|O.*RL, O. RL",
    "ORUDDDDDDDDDL, ^O.*R.*U.*L, ORUL",
    "O R U D D D D D D D L, ^O.*R.*U.*L, O R U L",
    "ORRRRRRU, O.{6}U, O......U",
    "RRRO, ^[RO]+$, O"
  })
  void dropsAndClearsAllThatAFailureDoesNotNeed(String rows, String pattern, String smallest) {
    Predicate<String> matches = Pattern.compile(pattern).asPredicate();
    Predicate<Puzzle> fails =
        maze ->
            matches.test(Puzzles.text(maze)) && (maze.grid().rows() > 1) == smallest.contains(" ");
    assertThat(shrunk(Puzzles.maze(rows), fails)).isEqualTo(smallest);
  }

  @ParameterizedTest
  @CsvSource({"1", "2", "777", "999999", "1000000"})
  void findsTheLeastNum(long least) {
    assertThat(shrunk(Puzzles.plate("... .O. ...", 1_000_000), plate -> plate.num() >= least))
        .isEqualTo(". num " + least);
  }

  @Test
  void clearsTheCellsOfAPlateThatMustKeepItsSize() {
    Predicate<Puzzle> fails = plate -> Puzzles.text(plate).matches(".W. ... num 1");
    assertThat(shrunk(Puzzles.plate("EWO OEW", 1), fails)).isEqualTo(".W. ... num 1");
  }

  /** The solution fails on these mazes only, so each step has to wait for the one before. */
  @ParameterizedTest
  @CsvSource({"OUD OU. OU", "ODU O.U OU", "OUDL OUD OD", "OUD OU. O.."})
  void goesRoundAgainWhileAStepOpensTheWayToAnother(String chain) {
    List<String> mazes = List.of(chain.split(" ", -1));
    assertThat(shrunk(Puzzles.maze(mazes.get(0)), maze -> mazes.contains(Puzzles.text(maze))))
        .isEqualTo(mazes.get(2));
  }

  @Test
  void aBoardThatIsStuckGivesWayToAFreshSmallOne() {
    Puzzle stuck = Puzzles.maze("O.... ..... .....");
    Predicate<Puzzle> fails = maze -> maze == stuck || Puzzles.text(maze).matches("O[UDLR]+");
    assertThat(shrunk(stuck, fails)).matches("O[UDLR]");
  }

  @Test
  void aBoardOfTwelveCellsIsSmallEnough() {
    Puzzle stuck = Puzzles.maze("O... .... ....");
    Predicate<Puzzle> fails = maze -> maze == stuck || Puzzles.text(maze).matches("O[UDLR]+");
    assertThat(shrunk(stuck, fails)).isEqualTo("O... .... ....");
  }

  @Test
  void neverGrowsABoardNorTriesOneTwice() {
    List<Puzzle> tried = new ArrayList<>();
    shrunk(Puzzles.maze("O............. RRRRRRRRRRRRRR"), maze -> !tried.add(maze));
    assertThat(tried).allMatch(maze -> maze.grid().rows() <= 2 && maze.grid().cols() <= 14);
    assertThat(tried).map(Puzzles::text).isNotEmpty().doesNotHaveDuplicates();
  }

  @Test
  void aTiniestBoardIsTakenOnlyIfItIsSmaller() {
    Predicate<Puzzle> fails = maze -> Puzzles.text(maze).matches("RLO|ORL|O\\.RL");
    assertThat(Stream.of("O.RL", "ORL").map(Puzzles::maze))
        .map(maze -> shrinker(maze, fails, Shrinker.MOST_TIME).shrinkFromTiniest().puzzle())
        .map(Puzzles::text)
        .containsExactly("RLO", "ORL");
  }

  @Test
  void startsNoRunOnceItsTimeIsUp() {
    Puzzle puzzle = Puzzles.maze("O.. ...");
    Shrinker shrinker = shrinker(puzzle, any -> true, Duration.ofDays(-1));
    assertThat(shrinker.shrink(new SeededRandom(1)).puzzle()).isSameAs(puzzle);
    assertThat(shrinker.runs()).isZero();
  }

  @Test
  void stopsAtItsBudget() {
    Puzzle puzzle =
        MazeGenerator.INSTANCE.generate("random", new Size(60, 60), new SeededRandom(1));
    Shrinker shrinker =
        new Shrinker(
            MazeGenerator.INSTANCE,
            other -> Optional.empty(),
            failure(puzzle, Failure.Kind.CRASH),
            Shrinker.MOST_TIME);
    assertThat(shrinker.shrink(new SeededRandom(1)).puzzle()).isSameAs(puzzle);
    assertThat(shrinker.runs()).isEqualTo(Shrinker.MOST_RUNS);
  }
}
