package solve.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solve.grid.Puzzle;

@Tag("slow")
class MistakesTest {
  private static final Map<Exercise, List<Puzzle>> SETS =
      Stream.of(MarbleExercise.INSTANCE, MazeExercise.INSTANCE)
          .collect(
              Collectors.toMap(
                  exercise -> exercise,
                  exercise -> Puzzles.all(exercise.tests(exercise.judgeSize()))));

  static Stream<Enum<?>> solutions() {
    return Stream.concat(Stream.of(MarbleMistake.values()), Stream.of(MazeMistake.values()));
  }

  @ParameterizedTest
  @MethodSource("solutions")
  void theCuratedSetFailsEveryMistakeAndNoRightSolution(Enum<?> mistake) {
    InProcess solution = InProcess.of(mistake);
    List<Puzzle> set = SETS.get(solution.exercise());
    assertThat(set).hasSizeBetween(40, 60);
    assertThat(set.stream().anyMatch(puzzle -> solution.failureOn(puzzle).isPresent()))
        .isEqualTo(!mistake.name().equals("NONE"));
  }
}
