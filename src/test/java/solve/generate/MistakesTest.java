package solve.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solve.Puzzles;
import solve.grid.Puzzle;

@Tag("slow")
class MistakesTest {
  private static final Map<Generator, List<Puzzle>> SETS =
      Stream.of(MarbleGenerator.INSTANCE, MazeGenerator.INSTANCE)
          .collect(
              Collectors.toMap(
                  generator -> generator,
                  generator -> Puzzles.all(generator.tests(generator.judgeSize(), 0))));

  static Stream<Mistake> solutions() {
    return Stream.concat(Stream.of(MarbleMistake.values()), Stream.of(MazeMistake.values()));
  }

  @ParameterizedTest
  @MethodSource("solutions")
  void theCuratedSetFailsEveryMistakeAndNoRightSolution(Mistake mistake) {
    List<Puzzle> set =
        SETS.get(
            mistake instanceof MarbleMistake ? MarbleGenerator.INSTANCE : MazeGenerator.INSTANCE);
    assertThat(set).hasSizeBetween(40, 60);
    assertThat(set.stream().anyMatch(puzzle -> !mistake.reasonsOn(puzzle).isEmpty()))
        .isEqualTo(!mistake.toString().equals("NONE"));
  }
}
